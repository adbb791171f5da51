"""Which gaps of a move are cells. Both a cell and a count are declared as `int`."""

from collections.abc import Sequence
from itertools import combinations

from tavoliere import Move
from tavoliere.display import is_count

from .board import Board
from .language import _

_STARTS = frozenset({"from", "origin", "source", "src", "start"})
_ENDS = frozenset({"dest", "destination", "dst", "end", "target", "to"})


def cell_gaps(board: Board, moves: Sequence[Move]) -> list[str]:
    """The gaps that are cells in these moves, which are of one kind."""
    gaps = moves[0].kind.gaps
    numbers = {gap: [move.fields[gap] for move in moves] for gap in gaps if gaps[gap] is int}
    found = {gap for gap in numbers if gap.rpartition("_")[2] == "cell"}
    possible = {
        gap: values
        for gap, values in numbers.items()
        if not is_count(gap) and set(values) <= set(board.cells)
    }
    for gap, values in possible.items():
        # A `target` that is only ever 1, 2 or 3 is more likely a seat.
        counts_up = max(values) == len(set(values)) < len(board.cells)
        if gap in _STARTS | _ENDS and not counts_up:
            found.add(gap)
    for one, other in combinations(possible, 2):
        pairs = set(zip(possible[one], possible[other], strict=True))
        # A single pair may touch by chance.
        is_telling = len(pairs) > 1 or {one, other} <= _STARTS | _ENDS
        if is_telling and all(b in board.neighbours[a] for a, b in pairs):
            found |= {one, other}
    return [gap for gap in gaps if gap in found]


def where(gap: str, cells: Sequence[str]) -> str:
    """The question for one of a move's `cells`, by its name or else by its place among them."""
    words = set(gap.split("_"))
    if words & _STARTS or (gap == cells[0] != cells[-1] and not words & _ENDS):
        return _("From where?")
    return _("To where?") if words & _ENDS or gap == cells[-1] != cells[0] else _("Where?")
