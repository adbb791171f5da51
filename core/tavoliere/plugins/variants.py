"""Variant files: a game with other options, and no Python."""

import os
from collections.abc import Callable, Container, Iterable, Mapping
from pathlib import Path
from typing import Any

from ..data import arguments
from ..data.limits import MEGABYTE
from ..errors import BadData, BadFile, TavoliereError, blaming, unknown_key
from ..files.reading import read_bundled_toml, read_toml
from ..language import Phrase, _
from ..rules.game import Game
from ..rules.options import read_files
from ..rules.written import KEYS as WRITTEN_KEYS
from ..text import quoted
from .combining.combination import JOINT, combination, defaults_refusal
from .ids import checked_id, unknown_game
from .open_scores import refuse_secret_scores

KEYS = ("id", "title", "extends", "description", "options", *WRITTEN_KEYS)
_LONGEST_CHAIN = 50


def is_path(name: str, folder: Path) -> bool:
    """Is this the path of a file, rather than the id of a game?"""
    return name.lower().endswith(".toml") or "/" in name or _is_file(folder / name)


def is_scenario(table: Mapping[str, Any]) -> bool:
    """Is this the table of a scenario file, rather than of a variant file?"""
    if "extends" in table or "id" in table:
        return False
    return any(key in table for key in ("game", "position", "moves", "dice", "draws"))


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (`Path.is_file` raises for a name that is too long)


def refuse_stray_keys(table: Mapping[str, Any], keys: Iterable[str], game: Game | None) -> None:
    """Raise an error for a key that a file may not have at its top level."""
    keys = list(keys)
    options = game.declared_options if game else {}
    for key in table:
        if key in keys:
            continue
        if key in options:
            raise BadData(key, _("This is an option: it belongs under a line [options]."))
        raise unknown_key(key, keys, also=options)


class VariantReader:
    """Reads variants that may extend known games or each other, in any order.

    `made` keeps the game of each file, so that a later reader gives the very same one.
    `bundled` has the files that come with Tavoliere.
    """

    def __init__(
        self,
        known: Mapping[str, Game],
        made: dict[Path, Game] | None = None,
        bundled: Container[Path] = (),
    ) -> None:
        self.known = known
        self.announced: dict[str, Path] = {}
        self._made = {} if made is None else made
        self._bundled = bundled
        self._tables: dict[Path, dict[str, Any]] = {}
        self._option_files: dict[object, Any] = {}  # decks and the like, each read only once

    def read_all(
        self,
        paths: Iterable[Path],
        left_out: Callable[[TavoliereError], None],
        replaceable: Container[str] = (),
    ) -> dict[str, Game]:
        """The known games, and the variants in those of these files that are sound."""
        for path in paths:
            try:
                self._announce(path, replaceable)
            except TavoliereError as error:
                left_out(error)
        found = dict(self.known)
        for name, path in self.announced.items():
            try:
                found[name] = self.read(path)
            except TavoliereError as error:
                left_out(error)
        return found

    def _announce(self, path: Path, replaceable: Container[str]) -> None:
        """Let other variants name this file by its id."""
        with blaming(path):
            name = _id(self._table(path), path)
            if name in self.announced or (name in self.known and name not in replaceable):
                raise BadData("id", _("{id} is already taken.").format(id=quoted(name)))
        self.announced[name] = path

    def read(self, path: Path, children: tuple[Path, ...] = ()) -> Game:
        """The variant in a file. `children` are the files that are waiting to extend it."""
        if path in self._made:
            return self._made[path]
        table = self._table(path)
        with blaming(path):
            if is_scenario(table):
                cause = _("This is a scenario. A game is needed here, or a variant with extends.")
                raise BadFile(path, cause)
            if "extends" not in table:
                refuse_stray_keys(table, KEYS, None)
                raise BadData("extends", _("This key is missing."))
            parent = self._parent(table, path, (*children, path.resolve()))
            refuse_stray_keys(table, KEYS, parent)
            values = table.get("options", {})
            if not isinstance(values, dict):
                raise BadData.wrong("options", values, _("a table"))
            for key in KEYS:
                if key in values and key not in parent.declared_options:
                    raise BadData(f"options.{key}", _("This key belongs above the line [options]."))
            name = _id(table, path)
            game = parent.extend(
                id=name,
                title=_words(table, "title") or name,
                description=_words(table, "description"),
                written=_written(table),
                defaults=read_files(parent.options, values, path.parent, self._option_files),
            )
            _check_options(game)
            refuse_secret_scores(game)
        self._made[path] = game
        return game

    def _table(self, path: Path) -> dict[str, Any]:
        if path not in self._tables:
            read = read_bundled_toml if path in self._bundled else read_toml
            self._tables[path] = read(path)
        return self._tables[path]

    def _parent(self, table: dict[str, Any], path: Path, children: tuple[Path, ...]) -> Game:
        names = _extended_names(table["extends"], path.parent)
        games = [self._named(name, table, path, children) for name in names]
        try:
            return combination(games)
        except TavoliereError as error:
            raise BadData("extends", str(error)) from None

    def _named(
        self, name: str, table: dict[str, Any], path: Path, children: tuple[Path, ...]
    ) -> Game:
        if name in self.known and self.announced.get(name, path) == path:
            return self.known[name]
        if name in self.announced:
            parent = self.announced[name]
        elif name == _id(table, path):
            parent = path
        elif is_path(name, path.parent):
            parent = path.parent / name
        else:
            raise BadData("extends", str(unknown_game(name, self.known)))
        chain_size = sum(map(_size, {*children, parent}))
        # A parent that is too large by itself is refused as it is read, under its own name.
        if chain_size > MEGABYTE and _size(parent) <= MEGABYTE:
            cause = _("With the variants that it extends, it is larger than the limit of 1 MB.")
            raise BadData("extends", cause)
        self._table(parent)  # a file that cannot be read is the first fault to report
        if parent.resolve() in children:
            chain = " → ".join(file.name for file in (*children, parent))
            raise BadData("extends", _("The variant extends itself: {chain}.").format(chain=chain))
        if len(children) > _LONGEST_CHAIN:
            message = _("More than {count} variants extend one another.")
            raise BadFile(path, message.format(count=_LONGEST_CHAIN))
        return self.read(parent, children)


def _extended_names(extends: Any, folder: Path) -> list[str]:
    """The ids and paths in a value of `extends`."""
    entries = extends if isinstance(extends, list) else [extends]
    if not 1 <= len(entries) <= _LONGEST_CHAIN:
        raise BadData.wrong("extends", entries, _("a game, or a short list of games"))
    names = []
    for entry in entries:
        name = arguments.text("extends", entry)
        if is_path(name, folder):
            names.append(name)
        else:
            names += name.split(JOINT)
    return names


def _check_options(variant: Game) -> None:
    """Raise an error for bad options, which names two of its parents if they are the cause."""
    try:
        variant.configure()
    except BadData as error:
        if variant.combination:
            try:
                variant.combination.configure()
            except BadData as inherited:
                if str(inherited) == str(error):
                    cause = defaults_refusal(variant.combination, error)
                    raise BadData("extends", str(cause)) from None
        raise


def _size(path: Path) -> int:
    return path.stat().st_size if _is_file(path) else 0


def _text(table: Mapping[str, Any], key: str, default: str) -> str:
    return arguments.text(key, table.get(key, default))


def _words(table: Mapping[str, Any], key: str) -> str:
    """A title or a description, which may be a table by language."""
    if not isinstance(table.get(key), dict):
        return _text(table, key, "").strip()
    texts = {code: arguments.text(f"{key}.{code}", text) for code, text in table[key].items()}
    given = {code: text.strip() for code, text in texts.items() if text.strip()}
    return Phrase.by_language(given) if given else ""


def _written(table: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
    written = {key: table[key] for key in WRITTEN_KEYS if table.get(key) not in (None, [], {})}
    if type(written.get("teams")) is int:  # as the house rule for partners has it
        cause = _("Give lists of seats, such as [[0, 1], [2]], or move it under [options].")
        raise BadData("teams", cause)
    return (written,) if written else ()


def _id(table: Mapping[str, Any], path: Path) -> str:
    return checked_id("id", _text(table, "id", path.stem))
