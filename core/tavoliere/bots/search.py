"""Information-set Monte Carlo search, for any game: a race between a seat's moves.

The moves are played out side by side in the same imagined matches, so that luck cancels when two
are compared. After each heat the laggards drop out, and the rest of the budget goes to the others.
"""

from collections.abc import Sequence
from math import sqrt

from ..rules.moves import Move
from .base import Decision
from .heuristic import Heuristic
from .playouts import Playouts

_UNGUIDED_BUDGET = 160
_HEATS = 4
_FEWEST_TO_JUDGE = 4
# Where play-outs are longer than this on average, fewer are made.
_MOVES_A_PLAYOUT = 60
# In standard errors: how far behind a move drops out, and how far ahead of the heuristic's
# favourite another must be to take its place.
_HOPELESS = 1.5
_CONVINCING = 0.5
# A share of the win that is not worth more play-outs.
_NEGLIGIBLE = 0.005

# What each move earned in each imagined match so far, in the order of the ranking.
Earnings = dict[Move, list[float]]


def search(decision: Decision, heuristic: Heuristic | None, budget: int | None) -> Move:
    """The move that does best in at most `budget` play-outs."""
    budget = budget or (heuristic.playouts if heuristic else _UNGUIDED_BUDGET)
    ranked = heuristic.rank(decision.imagine(), decision.seat) if heuristic else ()
    if heuristic and ranked:
        moves = list(ranked[: min(heuristic.breadth, budget)])
    else:
        moves = _sample(decision, max(budget // 2, min(budget, 2)))
    earnings: Earnings = {move: [] for move in moves}
    playouts, left = Playouts(decision, heuristic), budget

    for heats in range(_HEATS, 0, -1):
        if not 1 < len(earnings) <= left:
            break
        for _world in range(max(1, left // heats // len(earnings))):
            if playouts.moves_played > budget * _MOVES_A_PLAYOUT:
                break
            for move, earned in zip(earnings, playouts.compare(list(earnings)), strict=True):
                earnings[move].append(earned)
            left -= len(earnings)
        earnings = _survivors(earnings, moves[0] if ranked else None)
    return _leader(earnings, moves[0] if ranked else None)


def _sample(decision: Decision, most: int) -> list[Move]:
    """Some of the moves, shuffled so that ties fall at random."""
    moves, sample = list(decision.moves), list[Move]()
    while moves and len(sample) < most:
        sample.append(moves.pop(decision.pick(range(len(moves)))))
    return sample


def _leader(earnings: Earnings, favourite: Move | None) -> Move:
    if favourite not in earnings:
        return max(earnings, key=lambda move: sum(earnings[move]))

    def sure_gain(move: Move) -> float:
        gain, error = _gain(earnings[move], earnings[favourite])
        return gain - _CONVINCING * error

    return max(earnings, key=sure_gain)


def _survivors(earnings: Earnings, favourite: Move | None) -> Earnings:
    """The better half, without the hopeless. The favourite leaves only if it is hopeless."""
    order = sorted(earnings, key=lambda move: -sum(earnings[move]))
    kept = {*order[: max(2, (len(order) + 1) // 2)], favourite}

    def has_hope(move: Move) -> bool:
        # A few wins and losses prove little, but a heuristic's evaluations are finer.
        if favourite is None or move == order[0] or len(earnings[move]) < _FEWEST_TO_JUDGE:
            return True
        gain, error = _gain(earnings[move], earnings[order[0]])
        return gain + _HOPELESS * error > (0 if move == favourite else _NEGLIGIBLE)

    return {move: earned for move, earned in earnings.items() if move in kept and has_hope(move)}


def _gain(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """The mean of the paired differences, and its standard error."""
    gains = [this - that for this, that in zip(these, those, strict=True)]
    count = max(1, len(gains))
    mean = sum(gains) / count
    return mean, sqrt(sum((gain - mean) ** 2 for gain in gains) / max(1, count - 1) / count)
