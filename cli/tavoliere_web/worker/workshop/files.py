"""A draft as a variant file, and back. A link holds such a file too."""

from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

import tomli_w

from tavoliere import BadData, Game, TavoliereError
from tavoliere.errors import blaming
from tavoliere.files.reading import read_toml
from tavoliere.plugins.combining.combination import JOINT, combination
from tavoliere.plugins.registry import registry
from tavoliere.plugins.variants import VariantReader, is_path
from tavoliere.text import plain, quoted

from ...language import _
from ...table.messages import Json
from .draft import Draft, Known, Variant, typed

# A link that was cut short could otherwise be a sound file, with fewer options.
_END = ".toml"


def link(variant: Variant) -> str:
    """What follows `#variant=` in an address. Its file may extend any of the site's games."""
    text = _text(variant, variant.draft.extends, variant.values)
    return urlsafe_b64encode(text.encode()).decode().rstrip("=") + _END


def linked_file(link: str) -> bytes:
    contents, end, _rest = link.partition(_END)
    with suppress(ValueError):
        if end:
            return b64decode(contents + "=" * (-len(contents) % 4), "-_", validate=True)
    raise TavoliereError(_("The link is damaged. Ask for it again."))


def file_text(variant: Variant) -> str:
    """The file for a download. It extends only what is installed, and spells out the rest."""
    games = [it for name in variant.draft.extends for it in _shipped(variant.known[name])]
    usual = combination(games).defaults
    inherited = {k: it for k, it in variant.beneath.defaults.items() if usual.get(k) != it}
    return _text(variant, [*dict.fromkeys(it.id for it in games)], inherited | variant.values)


def _shipped(game: Game) -> list[Game]:
    if registry().shipped_games().get(game.id) is game:
        return [game]
    beneath = game.combined or ([game.parent] if game.parent else [])
    return [it for member in beneath for it in _shipped(member)]


def _text(variant: Variant, extends: list[str], values: Json) -> str:
    keys = {
        "id": variant.id,
        "title": variant.title,
        "extends": extends[0] if len(extends) == 1 else extends,
        "description": plain(variant.draft.description.strip()) or None,
    }
    return f"{_table(keys)}\n[options]\n{_table(values)}"


def _table(values: Json) -> str:
    return "".join(f"{key} = {_inline(it)}\n" for key, it in values.items() if it is not None)


def _inline(value: object) -> str:
    """A value on one line: tomli-w would give each cell of a list its own."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        pairs = (f"{_inline(key)} = {_inline(it)}" for key, it in value.items() if it is not None)
        return f"{{{', '.join(pairs)}}}"
    return tomli_w.dumps({"it": value}).removeprefix("it = ").strip()


def read_draft(path: Path, known: Known, root: Game) -> Draft:
    """The variant of `root` in a file, which is checked as any is, and may name no other file."""
    table = read_toml(path)
    extends = table.get("extends")
    names = [it for it in (extends if isinstance(extends, list) else [extends]) if type(it) is str]
    with blaming(path):
        _refuse_paths(names, table.get("options"), path.parent, known)
    game = VariantReader(known).read(path)
    if game.root is not root:
        cause = _("It is a variant of {game}, and this is the workshop of {own}.")
        with blaming(path):
            raise TavoliereError(cause.format(game=game.root.name, own=root.name))
    declared, values = game.declared_options, table.get("options", {})
    return Draft(
        extends=[*dict.fromkeys(it for name in names for it in name.split(JOINT))],
        id=game.id,
        title=game.title,
        description=game.description,
        options={name: typed(declared[name], it) for name, it in values.items()},
    )


def _refuse_paths(extends: list[str], options: object, folder: Path, known: Known) -> None:
    from_files = {
        n for game in known.values() for n, it in game.declared_options.items() if it.read
    }
    parents = [it for name in extends for it in (name, *name.split(JOINT))]
    named = [("extends", it) for it in parents if it not in known and is_path(it, folder)]
    if isinstance(options, dict):
        texts = ((name, it) for name, it in options.items() if isinstance(it, str))
        named += [(f"options.{name}", it) for name, it in texts if name in from_files]
    for field, name in named:
        cause = _("It names another file, {name}, which the workshop cannot open.")
        raise BadData(field, cause.format(name=quoted(name)))
