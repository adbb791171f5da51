"""Successive halving of a seat's moves.

The moves are played out side by side in the same imagined matches, so that luck cancels when two
are compared. After each stage the worse moves drop out, and the others share the remaining budget.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, Protocol

from ..rules.moves import Move

_STAGES = 4
_FEWEST_SAMPLES = 4
# In standard errors: how far behind a move drops out, and how far ahead of the heuristic's
# favourite another must be to take its place.
_DROP_MARGIN = 1.5
_SWITCH_MARGIN = 0.5
# A share of the win that is not worth more play-outs.
_NEGLIGIBLE = 0.005

# Each move's reward in each imagined match so far, in the order of the ranking.
Rewards = dict[Move, list[float]]


class Budget(NamedTuple):
    """A search stops when either is spent. It counts no time, so that a seed gives one move."""

    playouts: int
    moves: int


class Track(Protocol):
    """Where moves are played out."""

    moves_played: int

    def compare(self, moves: Sequence[Move]) -> list[float]:
        """Each move's reward in one more imagined match."""


def race(
    playouts: Track, moves: Sequence[Move], budget: Budget, favourite: Move | None = None
) -> Move:
    """The move that does best. A `favourite` is kept unless another does clearly better."""
    rewards: Rewards = {move: [] for move in moves}
    left = budget.playouts
    for stages_left in range(_STAGES, 0, -1):
        if len(rewards) < 2 or len(rewards) > left:
            break
        for _world in range(max(1, left // stages_left // len(rewards))):
            if playouts.moves_played > budget.moves:
                break
            for move, reward in zip(rewards, playouts.compare(list(rewards)), strict=True):
                rewards[move].append(reward)
            left -= len(rewards)
        rewards = _survivors(rewards, favourite)
    return _best(rewards, favourite)


def _best(rewards: Rewards, favourite: Move | None) -> Move:
    if favourite not in rewards:
        return max(rewards, key=lambda move: sum(rewards[move]))

    def sure_gain(move: Move) -> float:
        gain, error = _gain(rewards[move], rewards[favourite])
        return gain - _SWITCH_MARGIN * error

    return max(rewards, key=sure_gain)


def _survivors(rewards: Rewards, favourite: Move | None) -> Rewards:
    """The better half, less any far behind. The favourite drops out only if it is far behind."""
    order = sorted(rewards, key=lambda move: -sum(rewards[move]))
    kept = {*order[: max(2, (len(order) + 1) // 2)], favourite}

    def may_be_best(move: Move) -> bool:
        # A few wins and losses prove little, but a heuristic's evaluations are finer.
        if favourite is None or move == order[0] or len(rewards[move]) < _FEWEST_SAMPLES:
            return True
        gain, error = _gain(rewards[move], rewards[order[0]])
        return gain + _DROP_MARGIN * error > (0 if move == favourite else _NEGLIGIBLE)

    return {move: values for move, values in rewards.items() if move in kept and may_be_best(move)}


def _gain(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """The mean of the paired differences, and its standard error."""
    gains = [this - that for this, that in zip(these, those, strict=True)]
    count = max(1, len(gains))
    mean = sum(gains) / count
    return mean, sqrt(sum((gain - mean) ** 2 for gain in gains) / max(1, count - 1) / count)
