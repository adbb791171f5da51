"""The log of a match: its moves and its luck, in order."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple


class Entry(NamedTuple):
    """A move, a roll or a draw. It is `given` if a person or a bot supplied it.

    A move that is not given was forced, and luck that is not given came from the script or seed.
    """

    kind: Literal["move", "dice", "draw"]
    seat: int | None
    value: Any
    given: bool


# A linked list, newest first, that copies of a match share: the rest, and then an entry's fields.
# They are plain tuples, since one is made for every move.
Log = tuple[Any, ...] | None


def newest_first(log: Log) -> Iterator[Entry]:
    while log is not None:
        log, kind, seat, value, given = log
        yield Entry(kind, seat, value, given)


def latest(log: Log, count: int) -> list[Entry]:
    """The last so many entries, oldest first."""
    return list(islice(newest_first(log), max(count, 0)))[::-1]


def earlier(log: Log, count: int) -> Log:
    """The log without its last so many entries."""
    while log is not None and count > 0:
        log = log[0]
        count -= 1
    return log
