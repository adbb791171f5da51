"""`Codec`: scenes, events and scores as JSON. `{"$": TAG, "of": […]}` is what JSON lacks."""

import sys
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

import attrs

from tavoliere import Event, Game, Move, ScoreSheet
from tavoliere.components import Result, ScoreLine
from tavoliere.display import Scene
from tavoliere.rules.state import Prompt
from tavoliere.text import plain

from .identity import packages
from .standing import Consent, Standing

_RECORDS = {it.__name__: it for it in (Consent, Event, Prompt, Result, Scene, ScoreLine, Standing)}
_COLLECTIONS: dict[str, Callable[[list[Any]], Any]] = {
    it.__name__: it for it in (tuple, set, frozenset, dict)
}
_SHEET = ("seats", "teams", "unranked", "lines", "tie_breaks", "is_partial")


class NotPlain(TypeError):
    """A value that cannot be written."""


class Codec:
    """It reads only the engine's records and the game's own plain classes, and imports nothing."""

    def __init__(self, game: Game) -> None:
        self._kinds = {kind.notation: kind for kind in game.table.moves}
        self._packages = packages(game)

    def write(self, value: Any) -> Any:
        if isinstance(value, Move):
            return self._tagged("move", [value.kind.notation, *value.args])
        if isinstance(value, Enum):
            return self._tagged(_name(value), [value.value])
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, list):
            return [*map(self.write, value)]
        if isinstance(value, Mapping):
            if all(type(key) is str and key != "$" for key in value):
                return {key: self.write(it) for key, it in value.items()}
            return self._tagged("dict", map(list, value.items()))
        if isinstance(value, set | frozenset):
            return self._tagged(type(value).__name__, sorted(value, key=repr))
        if isinstance(value, tuple):
            return self._tagged("tuple" if type(value) is tuple else _name(value), value[:])
        if isinstance(value, ScoreSheet):
            return self._tagged("scores", [getattr(value, it) for it in _SHEET])
        if attrs.has(type(value)):
            fields = (it.name for it in attrs.fields(type(value)) if it.init)
            return self._tagged(_name(value), [getattr(value, it) for it in fields])
        raise NotPlain(type(value).__name__)

    def _tagged(self, tag: str, items: Any) -> dict[str, Any]:
        return {"$": tag, "of": [*map(self.write, items)]}

    def read(self, data: Any) -> Any:
        """The value that was written. Data that nobody wrote may raise any error."""
        if isinstance(data, list):
            return [*map(self.read, data)]
        if not isinstance(data, dict):
            return data
        if "$" not in data:
            return {key: self.read(it) for key, it in data.items()}
        tag, items = data["$"], self.read(data["of"])
        if tag == "move":
            notation, *args = items
            return self._kinds[notation][args[0] if len(args) == 1 else tuple(args)]
        if tag == "scores":
            vars(sheet := ScoreSheet(0)).update(zip(_SHEET, items, strict=True))
            return sheet
        if tag in _COLLECTIONS:
            return _COLLECTIONS[tag](items)
        return _RECORDS[tag](*items) if tag in _RECORDS else self._own(tag, items)

    def _own(self, tag: str, items: list[Any]) -> Any:
        module, _colon, name = tag.partition(":")
        kind = vars(sys.modules[module])[name]
        if isinstance(kind, type) and kind.__module__.partition(".")[0] in self._packages:
            if attrs.has(kind):
                names = (it.alias for it in attrs.fields(kind) if it.init)
                return kind(**dict(zip(names, items, strict=True)))
            if issubclass(kind, Enum | tuple):
                return kind(*items)
        raise TypeError(f"{tag} is not one of the game's plain classes")


def _name(value: object) -> str:
    kind = type(value)
    return kind.__name__ if kind in _RECORDS.values() else f"{kind.__module__}:{kind.__name__}"


def harmless(data: Any) -> Any:
    """JSON data in which no text can steer a terminal. Only the ends of lines are kept."""
    if isinstance(data, str):
        return data if data.isprintable() else "\n".join(map(plain, data.split("\n")))
    if isinstance(data, list):
        return [*map(harmless, data)]
    if isinstance(data, dict):
        return {harmless(key): harmless(it) for key, it in data.items()}
    return data
