"""The log of a match: its moves and its luck, in order."""

from typing import Any, Literal, NamedTuple

__all__ = ["Entry"]


class Entry(NamedTuple):
    """A move, a roll or a draw. It is `given` if a person or a bot supplied it.

    A move that is not given was forced, and luck that is not given came from the script or seed.
    """

    kind: Literal["move", "dice", "draw"]
    seat: int | None
    value: Any
    given: bool


# A linked list, newest first, that copies of a match share: (rest, length, *entry).
# Plain tuples, since one is made for every move.
Log = tuple[Any, ...]
EMPTY: Log = (None, 0)


def entries(log: Log, start: int = 0) -> list[Entry]:
    """The entries from number `start` on, oldest first."""
    found = []
    while log[1] > start:
        found.append(Entry(*log[2:]))
        log = log[0]
    found.reverse()
    return found


def before_last_given(log: Log) -> Log | None:
    """The log as it was before its last given entry."""
    while log is not EMPTY:
        rest: Log = log[0]
        if Entry(*log[2:]).given:
            return rest
        log = rest
    return None
