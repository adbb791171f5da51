"""Saved games: one JSON object with the start, the history and the current state."""

import json
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from ..data.limits import MEGABYTE, check_json
from ..data.writer import write_text
from ..errors import BadFile, blaming
from ..language import _
from ..match import Match
from ..match.history import Entry
from ..match.snapshots import Bookmark, archive
from ..plugins.registry import packages_of
from ..rules.options import as_data

FORMAT = 1
LARGEST = 16  # megabytes

_encode = json.JSONEncoder(ensure_ascii=False).encode


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write a match to a file, atomically."""
    SaveWriter().write(match, Path(path))


class SaveWriter:
    """Writes one match again and again, and encodes each entry of its history only once."""

    def __init__(self) -> None:
        self._bookmark: Bookmark | None = None
        self._history = self._earlier_history = ""

    def write(self, match: Match, path: Path) -> bytes:
        """Replace the file, and return its new contents."""
        return write_save(path, self.text(match))

    def text(self, match: Match) -> str:
        data = _without_history(match)
        added = self._bookmark.entries_since(match) if self._bookmark else None
        if added is None:
            added, self._history = match.history, ""
            self._earlier_history = _lines(data["earlier_history"])
        self._history = ",\n  ".join(filter(None, [self._history, _lines(map(_entry_data, added))]))
        self._bookmark = Bookmark(match)
        encoded = {"history": self._history, "earlier_history": self._earlier_history}
        values = (
            _list(encoded[key]) if key in encoded else _laid_out(it) for key, it in data.items()
        )
        return (
            "{\n"
            + ",\n".join(f' "{key}": {it}' for key, it in zip(data, values, strict=True))
            + "\n}\n"
        )


def write_save(path: Path, text: str) -> bytes:
    """Replace a file with the text of a save, unless that could not be opened again."""
    contents = text.encode(errors="backslashreplace")
    if len(contents) > LARGEST * MEGABYTE:
        cause = _("The save would be larger than the limit of {size} MB, so the file is unchanged.")
        raise BadFile(path, cause.format(size=LARGEST))
    with blaming(path):
        check_json(text, LARGEST)
    write_text(path, text)
    return contents


def _laid_out(value: Any) -> str:
    """One line for each item, which is easier to read, and quicker to write, than full indents."""
    if isinstance(value, list):
        return _list(_lines(value))
    if value and isinstance(value, dict):
        pairs = (f"{_encode(key)}: {_encode(item)}" for key, item in value.items())
        return "{\n  " + ",\n  ".join(pairs) + "\n }"
    return _encode(value)


def _lines(items: Iterable[Any]) -> str:
    return ",\n  ".join(map(_encode, items))


def _list(lines: str) -> str:
    return f"[\n  {lines}\n ]" if lines else "[]"


def to_data(match: Match) -> dict[str, Any]:
    """A match as the JSON data of a save."""
    return _without_history(match) | {"history": [_entry_data(entry) for entry in match.history]}


def _without_history(match: Match) -> dict[str, Any]:
    game, (origin, first, opening, current) = match.game, archive(match)
    earlier = origin.earlier_opening
    if earlier and (earlier["round"], earlier["phase"]) != (match.round, match.phase):
        earlier = None
    return {
        "format": FORMAT,
        "game": game.base.id,
        "variant": None if game is game.base else {"id": game.id, "title": game.title},
        **({"plugins": packages} if (packages := packages_of(game.base)) else {}),
        "players": [player._asdict() for player in match.players],
        "options": as_data(match.options),
        "start": {
            "seed": origin.seed,
            "referee": origin.referee,
            "position": origin.position,
            "dice": list(origin.dice),
            "draws": list(origin.draws),
            "until": origin.until,
            "state": first,
        },
        "history": [],
        "state": current,
        "opening": opening or earlier,
        "earlier_history": list(origin.earlier_history),
    }


def _entry_data(entry: Entry) -> dict[str, Any]:
    kind, seat, value, given = entry
    if kind == "move":
        return {"seat": seat, "move": str(value)} | ({} if given else {"forced": True})
    outcome = list(value) if kind == "dice" else value
    return {"seat": seat, kind: outcome} | ({"entered": True} if given else {})
