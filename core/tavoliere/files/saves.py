"""Saved games: one JSON object with the start, the history and the current state."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from ..data.reader import MEGABYTE
from ..data.writer import write_text
from ..errors import BadFile
from ..language import _
from ..match import Match
from ..match.history import Entry
from ..match.snapshots import archive
from ..rules.options import as_data

__all__ = ["FORMAT", "LARGEST", "save", "to_data"]

FORMAT = 1
LARGEST = 16  # megabytes


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write a match to a file, atomically."""
    lines = [f" {json.dumps(key)}: {_laid_out(value)}" for key, value in to_data(match).items()]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text.encode(errors="backslashreplace")) > LARGEST * MEGABYTE:
        raise BadFile(path, _("It is larger than the limit of {size} MB.").format(size=LARGEST))
    write_text(Path(path), text)


def _laid_out(value: Any) -> str:
    """One line for each item, which is easier to read, and quicker to write, than full indents."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    if value and isinstance(value, list):
        return "[\n  " + ",\n  ".join(map(encode, value)) + "\n ]"
    if value and isinstance(value, dict):
        return (
            "{\n  " + ",\n  ".join(f"{encode(k)}: {encode(v)}" for k, v in value.items()) + "\n }"
        )
    return encode(value)


def to_data(match: Match) -> dict[str, Any]:
    """A match as the JSON data of a save."""
    game, (origin, first, opening, current) = match.game, archive(match)
    earlier = origin.earlier_opening
    if earlier and (earlier["round"], earlier["phase"]) != (match.round, match.phase):
        earlier = None
    return {
        "format": FORMAT,
        "game": game.base.id,
        "variant": None if game is game.base else {"id": game.id, "title": game.title},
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
        "history": [_entry_data(entry) for entry in match.history],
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
