"""Information-set Monte Carlo search, for any game: successive halving of a seat's moves.

The moves are played out side by side in the same imagined matches, so that luck cancels when two
are compared. After each stage the worse moves drop out, and the others share the remaining budget.
"""

from collections.abc import Sequence
from itertools import zip_longest
from math import sqrt

from ..match import Match
from ..rules.moves import Move, MoveKind
from .base import Decision
from .heuristic import Heuristic
from .playouts import LongGame, Playouts

_UNGUIDED_BUDGET = 160
_STAGES = 4
# A heuristic that does not understand the rules is put on trial with one play-out in so many.
_PLAYOUTS_PER_TRIAL = 3
_FEWEST_SAMPLES = 4
# Where play-outs are longer than this on average, fewer are made.
_MOVES_PER_PLAYOUT = 60
# In standard errors: how far behind a move drops out, and how far ahead of the heuristic's
# favourite another must be to take its place.
_DROP_MARGIN = 1.5
_SWITCH_MARGIN = 0.5
# A share of the win that is not worth more play-outs.
_NEGLIGIBLE = 0.005

# Each move's reward in each imagined match so far, in the order of the ranking.
Rewards = dict[Move, list[float]]


def search(decision: Decision, heuristic: Heuristic | None, budget: int | None) -> Move:
    """The move that does best in at most `budget` play-outs."""
    budget = budget or (heuristic.playouts if heuristic else _UNGUIDED_BUDGET)
    if heuristic is None:
        return _unguided(decision, budget)
    match = decision.imagine()
    seat = decision.seat
    if not heuristic.understands(match, seat):
        return _search_with_doubted_heuristic(decision, match, heuristic, budget)
    ranked = heuristic.rank(match, seat)
    moves = ranked[: min(heuristic.breadth, budget)] or _sample(decision, budget)
    favourite = moves[0] if ranked else None
    return _race(Playouts(decision, heuristic), moves, budget, favourite)


def _unguided(decision: Decision, budget: int) -> Move:
    try:
        moves = _sample(decision, budget)
        return _race(Playouts(decision, heuristic=None), moves, budget)
    except LongGame:
        moves = _of_every_kind(decision, budget // 2 + 1)
        return _race(Playouts(decision, heuristic=None, long=True), moves, budget - 1)


def _search_with_doubted_heuristic(
    decision: Decision, match: Match, heuristic: Heuristic, budget: int
) -> Move:
    """Judge by the game's own score sheet, and follow the heuristic only if it beats chance."""
    playouts = Playouts(decision, heuristic)
    seat = decision.seat
    # Later rounds, played for the wrong aim, would add only noise.
    playouts.last_round = decision.round
    # If it knows what the others play for, it can still tell how this seat stands against them.
    if not any(heuristic.understands(match, other) for other in range(len(match.players))):
        playouts.judge = Heuristic()
    ranked = heuristic.rank(match, seat)
    trials = budget // _PLAYOUTS_PER_TRIAL // 2 if ranked else 0
    gain = sum([playouts.gain_from_heuristic() for _trial in range(trials)])
    budget -= 2 * trials
    if gain < 0:
        playouts.unguided = {seat}
        ranked = ()
    moves = dict.fromkeys([*ranked[: heuristic.breadth], *_of_every_kind(decision, budget)])
    favourite = next(iter(ranked), None)
    return _race(playouts, list(moves)[: _room(budget)], budget, favourite)


def _race(
    playouts: Playouts, moves: Sequence[Move], budget: int, favourite: Move | None = None
) -> Move:
    rewards: Rewards = {move: [] for move in moves}
    left = budget
    for stages_left in range(_STAGES, 0, -1):
        if len(rewards) < 2 or len(rewards) > left:
            break
        for _world in range(max(1, left // stages_left // len(rewards))):
            if playouts.moves_played > budget * _MOVES_PER_PLAYOUT:
                break
            for move, reward in zip(rewards, playouts.compare(list(rewards)), strict=True):
                rewards[move].append(reward)
            left -= len(rewards)
        rewards = _survivors(rewards, favourite)
    return _best(rewards, favourite)


def _room(budget: int) -> int:
    """How many moves a budget can compare."""
    return max(budget // 2, min(budget, 2))


def _sample(decision: Decision, budget: int) -> list[Move]:
    """Some of the moves, shuffled so that ties fall at random."""
    moves = list(decision.moves)
    sample: list[Move] = []
    while moves and len(sample) < _room(budget):
        sample.append(moves.pop(decision.pick(range(len(moves)))))
    return sample


def _of_every_kind(decision: Decision, budget: int) -> list[Move]:
    """A sample in which hundreds of moves of one kind do not crowd out the only one of another."""
    by_kind: dict[MoveKind, list[Move]] = {}
    for move in _sample(decision, 2 * len(decision.moves)):
        by_kind.setdefault(move.kind, []).append(move)
    in_rotation = (move for row in zip_longest(*by_kind.values()) for move in row if move)
    return list(in_rotation)[: _room(budget)]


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
