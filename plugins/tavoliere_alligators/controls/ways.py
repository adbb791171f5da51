"""The shortest way on from a half-made walk to a cell."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from tavoliere import Move

from ..notation import JUMP, RESCUE, REVERSE
from .walks import Walk


def shortest_way(start: Walk, cell: int, first_steps: Sequence[Move]) -> tuple[Move, ...]:
    """The moves that bring the head to a cell, or else that end by jumping the citizen on it.

    It starts with one of the `first_steps`, and is empty if the roll does not reach. It rescues
    nobody, and neither jumps nor turns round unless that makes it shorter.
    """
    order = count()
    waiting = [((0, 0, False), next(order), start)]
    visited: set[int] = set()
    while waiting:
        _cost, _order, walk = heappop(waiting)
        moves = walk.moves[len(start.moves) :]
        if cell in walk.trail[len(start.trail) :]:
            return moves
        if walk.match is None or walk.head in visited:
            continue
        visited.add(walk.head)
        for move in first_steps if walk is start else walk.steps():
            if move.kind is JUMP and move.args[0] == cell:
                return (*moves, move)
            if _is_worth_trying(move, walk, cell, visited):
                after = walk.after(move)
                heappush(waiting, (_cost_of(after), next(order), after))
    return ()


def _is_worth_trying(move: Move, walk: Walk, goal: int, visited: set[int]) -> bool:
    if move.kind in (REVERSE, RESCUE):
        return move.kind is REVERSE
    landing: int = move.args[-1]
    return landing == goal or (walk.steps_left > 1 and landing not in visited)


def _cost_of(walk: Walk) -> tuple[int, int, bool]:
    return -walk.steps_left, len(walk.jumped), walk.has_reversed
