"""A variant's draft as a variant file, and back. A link holds such a file too."""

from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

import tomli_w

from tavoliere import BadData, BadFile, Game, TavoliereError
from tavoliere.errors import blaming
from tavoliere.files.reading import read_toml
from tavoliere.plugins.combining.combination import JOINT, combination
from tavoliere.plugins.registry import registry
from tavoliere.plugins.variants import VariantReader, is_path
from tavoliere.text import plain, quoted

from ...language import _
from ...table.messages import Json
from ...table.setup import GamesById
from .variant import Variant, VariantDraft, draft_text

# A link that was cut short could otherwise be a sound file, with fewer options.
_END = ".toml"


def link(variant: Variant) -> str:
    """What follows `#variant=` in an address. Its file may extend any of the site's games."""
    text = _text(variant, variant.draft.extends, variant.setup.values)
    return urlsafe_b64encode(text.encode()).decode().rstrip("=") + _END


def linked_file(link: str) -> bytes:
    contents, end, _rest = link.partition(_END)
    if end:
        padding = "=" * (-len(contents) % 4)
        with suppress(ValueError):
            return b64decode(contents + padding, "-_", validate=True)
    raise TavoliereError(_("The link is damaged. Ask for it again."))


def file_text(variant: Variant) -> str:
    """The file for a download. It extends only what is installed, and spells out the rest."""
    games = [game for name in variant.draft.extends for game in _shipped(variant.known[name])]
    usual = combination(games).defaults
    defaults = variant.setup.game.defaults
    inherited = {name: value for name, value in defaults.items() if usual.get(name) != value}
    extends = list(dict.fromkeys(game.id for game in games))
    return _text(variant, extends, inherited | variant.setup.values)


def _shipped(game: Game) -> list[Game]:
    """The games from plugins that a game is, or else is made of."""
    if registry().shipped_games().get(game.id) is game:
        return [game]
    if game.combined:
        return [part for member in game.combined for part in _shipped(member)]
    return _shipped(game.parent) if game.parent else []


def _text(variant: Variant, extends: list[str], values: Json) -> str:
    keys = {
        "id": variant.id,
        "title": variant.title,
        "extends": extends[0] if len(extends) == 1 else extends,
        "description": plain(variant.draft.description.strip()) or None,
    }
    return f"{_table(keys)}\n[options]\n{_table(values)}"


def _table(values: Json) -> str:
    lines = [f"{key} = {_inline(value)}\n" for key, value in values.items() if value is not None]
    return "".join(lines)


def _inline(value: object) -> str:
    """A value on one line: tomli-w would give each cell of a list its own."""
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, dict):
        pairs = [
            f"{_inline(key)} = {_inline(item)}" for key, item in value.items() if item is not None
        ]
        return "{" + ", ".join(pairs) + "}"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").strip()


def read_draft(path: Path, known: GamesById, root: Game) -> VariantDraft:
    """The variant of `root` in a file, which is checked as any is, and may name no other file."""
    table = read_toml(path)
    parents = _parent_names(table)
    values = table.get("options", {})
    with blaming(path):
        _refuse_parent_files(parents, path.parent, known)
        _refuse_option_files(values, known)
    game = VariantReader(known).read(path)
    if game.root is not root:
        cause = _("It is a variant of {game}, and this is the workshop of {own}.")
        raise BadFile(path, cause.format(game=game.root.name, own=root.name))
    members = [member for name in parents for member in name.split(JOINT)]
    declared = game.declared_options
    return VariantDraft(
        extends=list(dict.fromkeys(members)),
        id=game.id,
        title=game.title,
        description=game.description,
        options={name: draft_text(declared[name], value) for name, value in values.items()},
    )


def _parent_names(table: Json) -> list[str]:
    """The names in `extends`. The file's reader refuses anything else that is there."""
    extends = table.get("extends")
    entries = extends if isinstance(extends, list) else [extends]
    return [entry for entry in entries if isinstance(entry, str)]


def _refuse_parent_files(parents: list[str], folder: Path, known: GamesById) -> None:
    for parent in parents:
        for name in (parent, *parent.split(JOINT)):
            if name not in known and is_path(name, folder):
                raise _names_a_file("extends", name)


def _refuse_option_files(values: object, known: GamesById) -> None:
    if not isinstance(values, dict):
        return
    for game in known.values():
        for name, option in game.declared_options.items():
            if option.read and isinstance(values.get(name), str):
                raise _names_a_file(f"options.{name}", values[name])


def _names_a_file(field: str, name: str) -> BadData:
    cause = _("It names another file, {name}, which the workshop cannot open.")
    return BadData(field, cause.format(name=quoted(name)))
