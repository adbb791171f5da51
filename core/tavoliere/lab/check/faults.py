"""What every test needs: a fault to raise, and ways to tell two matches apart."""

import json
import traceback
from pathlib import Path
from typing import Any

from ...language import _
from ...match import Match
from ...match.snapshots import snapshot
from ...text import quoted

_ENGINE = Path(__file__).parents[2]


class Fault(Exception):
    """A broken promise. `moves` says how many moves into the game it shows."""

    def __init__(self, message: str, moves: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.moves = moves


def crashed(error: Exception) -> str:
    """An exception, with the last line of the game's own code that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if _ENGINE not in Path(frame.filename).parents]
    frame = (own or frames)[-1]
    return _("{error} (in {function}, {file}, line {line})").format(
        error=f"{type(error).__name__}: {error}",
        function=frame.name,
        file=Path(frame.filename).name,
        line=frame.lineno,
    )


def frozen(data: Any) -> Any:
    """A copy that later play cannot change, as it would come back from a file."""
    return json.loads(json.dumps(data, default=repr))


def outside(match: Match) -> Any:
    """All that shows from outside."""
    moves = {seat: match.moves(seat) for seat in match.to_move}
    return frozen({"view": match.view(), "moves": moves, "result": match.result})


def whole(match: Match) -> Any:
    """All that decides what happens next."""
    stored = snapshot(match)
    if match.result:
        del stored["block"]  # a finished game does not keep its place
    return outside(match) | frozen(stored)


def require_same(expected: Any, found: Any, message: str) -> None:
    """Raise a fault that names the first difference, if there is one."""
    if expected != found:
        raise Fault(f"{message} {_difference(expected, found, '')}")


def _difference(one: Any, other: Any, place: str) -> str:
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return _difference(one[key], other[key], f"{place}.{key}".lstrip("."))
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        index = next(index for index, item in enumerate(one) if item != other[index])
        return _difference(one[index], other[index], f"{place}[{index}]")
    message = _("At {place}, {one} became {other}.") if place else _("{one} became {other}.")
    return message.format(place=place, one=quoted(one), other=quoted(other))
