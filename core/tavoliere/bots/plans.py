"""Plans: runs of moves that a bot thinks out once, and follows while nothing unforeseen happens.

No plan outlives the loop that follows it. `suggest` plans afresh at every call, so its move, and
with it a resumed or undone game, never depends on what was asked before.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from ..match import Match
from ..rules.moves import Move
from .heuristic import Heuristic


def plan_of(heuristic: Heuristic, match: Match, seat: int) -> Sequence[Move]:
    """The heuristic's plan; but only its favourite, if it inherits a plan for another `rank`."""
    kind: type = type(heuristic)
    if _plans_as_it_ranks(kind):
        return heuristic.plan_ahead(match, seat)
    return list(islice(heuristic.rank(match, seat), 1))


@cache
def _plans_as_it_ranks(kind: type) -> bool:
    """Is `plan_ahead` defined by the class that defines `rank`, or by a subclass of that?"""
    for ancestor in kind.__mro__:
        if "plan_ahead" in vars(ancestor):
            return True
        if "rank" in vars(ancestor):
            return False
    return False


def follow(match: Match, seat: int, plan: Sequence[Move]) -> Iterator[Move]:
    """The moves of a plan as they fall due. The caller plays each before it asks for the next."""
    start = match.length
    stage = (match.round, match.phase)
    done = 0
    while True:
        yield plan[done]
        played = done + 1
        done = match.length - start
        if done >= len(plan) or (match.round, match.phase) != stage:
            return
        # A move that had no alternative has played itself. Anything else is a surprise.
        if done > played:
            forced = [("move", seat, move) for move in plan[played:done]]
            if [entry[:3] for entry in match.since(start + played)] != forced:
                return
        if plan[done] not in match.moves(seat):
            return
