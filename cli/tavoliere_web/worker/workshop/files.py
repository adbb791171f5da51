"""A variant's draft as a variant file, and back. A link holds such a file too."""

from base64 import b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs

from tavoliere import BadData, BadFile, Game, TavoliereError
from tavoliere.errors import blaming
from tavoliere.files.reading import read_toml
from tavoliere.files.variant_text import variant_text
from tavoliere.plugins.combining.combination import JOINT, combination
from tavoliere.plugins.combining.lineage import own_written
from tavoliere.plugins.registry import registry
from tavoliere.plugins.variants import VariantReader, is_path
from tavoliere.rules.written import merged
from tavoliere.text import plain, quoted

from ...language import _
from ...table.messages import Json
from ...table.setup import GamesById
from .titles import Title
from .variant import Variant, VariantDraft, draft_text

# A link that was cut short could otherwise be a sound file, with fewer options.
_END = ".toml"
# Well within what every browser takes, and many times what a variant needs.
_LONGEST_LINK = 60_000


def link(variant: Variant) -> str | None:
    """What follows `#variant=` in an address, unless that would be too long.

    Its file may extend any of the site's games.
    """
    text = _text(variant, variant.draft.extends, variant.setup.values, variant.draft.written)
    contents = urlsafe_b64encode(text.encode()).decode().rstrip("=") + _END
    return contents if len(contents) <= _LONGEST_LINK else None


def linked_file(link: str) -> bytes:
    contents, end, _rest = link.partition(_END)
    if end:
        padding = "=" * (-len(contents) % 4)
        with suppress(ValueError):
            return b64decode(contents + padding, "-_", validate=True)
    raise TavoliereError(_("The link is damaged. Ask for it again."))


def file_text(variant: Variant) -> str:
    """The file for a download. It extends only what is installed, and spells out the rest."""
    shipped = registry().shipped_games()
    games = _made_of(variant, lambda game: shipped.get(game.id) is game)
    options, written = _inherited(variant, games)
    extends = [game.id for game in games]
    return _text(variant, extends, options | variant.setup.values, written)


def with_parents_rules(variant: Variant) -> VariantDraft:
    """The same variant, based on games that have no rules in files: those become its own."""
    names = {game: name for name, game in variant.known.items()}
    games = _made_of(
        variant, lambda game: game in names and (game.base is game or not game.written)
    )
    options, written = _inherited(variant, games)
    declared = variant.setup.game.declared_options
    texts = {name: draft_text(declared[name], value) for name, value in options.items()}
    return attrs.evolve(
        variant.draft,
        extends=[names[game] for game in games],
        options=texts | variant.draft.options,
        written=written,
    )


def _made_of(variant: Variant, is_kept: Callable[[Game], bool]) -> list[Game]:
    """The games that it extends, each one that is not kept giving way to those that it does."""

    def parts(game: Game) -> list[Game]:
        if is_kept(game):
            return [game]
        if game.combined:
            return [part for member in game.combined for part in parts(member)]
        return parts(game.parent) if game.parent else []

    extended = [variant.known[name] for name in variant.draft.extends]
    return list(dict.fromkeys(part for game in extended for part in parts(game)))


def _inherited(variant: Variant, games: list[Game]) -> tuple[Json, Json]:
    """The options that it inherits from anywhere but these games; and such rules, with its own."""
    usual, game = combination(games), variant.setup.game
    options = {
        name: value for name, value in game.defaults.items() if usual.defaults.get(name) != value
    }
    tables = [table for table in game.written if table not in usual.written]
    return options, merged([*tables, variant.draft.written])


def _text(variant: Variant, extends: list[str], options: Json, written: Json) -> str:
    heading = {
        "id": variant.id,
        "title": _title(variant.draft.title) or variant.title,
        "extends": extends[0] if len(extends) == 1 else extends,
        "description": _title(variant.draft.description) or None,
    }
    return variant_text(heading, options, written)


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
        title=_title(table.get("title")) or game.title,
        description=_title(table.get("description")),
        options={name: draft_text(declared[name], value) for name, value in values.items()},
        written=merged(own_written(game)),
    )


def _title(value: Any) -> Title:
    """One that the file's reader has taken, with all its languages."""
    if isinstance(value, dict):
        return {code: _title_text(text) for code, text in value.items() if text.strip()} or ""
    return _title_text(value or "")


def _title_text(text: str) -> str:
    return plain(text.strip())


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
