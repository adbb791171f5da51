"""Information-set Monte Carlo search, for any game."""

from typing import TYPE_CHECKING

from ..moves import Move
from .base import Decision
from .heuristic import Heuristic

if TYPE_CHECKING:
    from ..match import Match

_LONGEST_PLAYOUT = 200


def search(decision: Decision, heuristic: Heuristic | None, budget: int | None) -> Move:
    """The move that does best over `budget` play-outs."""
    seat = decision.seat
    ranked = heuristic.rank(decision.imagine(), seat)[: heuristic.breadth] if heuristic else ()
    totals = dict.fromkeys(ranked or decision.moves, 0.0)
    if len(totals) > 1:
        budget = budget or (heuristic or Heuristic).playouts
        for _world in range(max(1, budget // len(totals))):
            world = decision.imagine()
            for move in totals:
                match = world.copy()
                match.play(seat, move)
                totals[move] += _play_out(match, decision, heuristic)
    return max(totals, key=totals.__getitem__)


def _play_out(match: "Match", decision: Decision, heuristic: Heuristic | None) -> float:
    for _move in range(_LONGEST_PLAYOUT):
        if not match.to_move or (heuristic and match.round >= decision.round + heuristic.horizon):
            break
        seat = match.to_move[0]
        move = heuristic and heuristic.play_out(match, seat)
        match.play(seat, move or decision.pick(match.moves(seat)))
    if result := match.result:
        return 1 / len(result.winners) if decision.seat in result.winners else 0
    return (heuristic or Heuristic()).evaluate(match)[decision.seat]
