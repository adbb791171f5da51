"""Information-set Monte Carlo search, for any game: which kind of search suits a decision."""

from itertools import zip_longest

from ..match import Match
from ..rules.moves import Move, MoveKind
from .base import Decision
from .heuristic import Heuristic
from .playouts import Playouts
from .points import TurnPlayouts
from .race import Budget, race
from .survey import survey
from .tree import Node

_UNGUIDED_BUDGET = 160
# A heuristic that does not understand the rules is put on trial with one play-out in so many.
_PLAYOUTS_PER_TRIAL = 3
# Without a heuristic, one play-out in so many finds out what kind of game it is.
_PLAYOUTS_PER_PROBE = 12
_MOST_PROBES = 4
# Where play-outs are longer than this on average, fewer are made.
_MOVES_PER_PLAYOUT = 60
# Starting and judging a play-out costs about as much as this many moves.
_OVERHEAD_MOVES = 3
_MOST_STRETCH = 8
# Of the moves that score at once, only the best few are compared.
_SCORING_MOVES = 3


def search(
    decision: Decision, heuristic: Heuristic | None, budget: int | None, *, stretches: bool = False
) -> Move:
    """The move that does best in `budget` play-outs.

    A budget that `stretches` buys more of them in a game with no heuristic, if they are short.
    """
    budget = budget or (heuristic.playouts if heuristic else _UNGUIDED_BUDGET)
    if heuristic is None:
        return _unguided(decision, budget, stretches)
    match = decision.imagine()
    seat = decision.seat
    if not heuristic.understands(match, seat):
        return _search_with_doubted_heuristic(decision, match, heuristic, budget)
    ranked = heuristic.rank(match, seat)
    moves = ranked[: min(heuristic.breadth, budget)] or _sample(decision, budget)
    favourite = moves[0] if ranked else None
    return race(Playouts(decision, heuristic), moves, _fixed(budget), favourite)


def _unguided(decision: Decision, budget: int, stretches: bool) -> Move:
    found = survey(decision, probes=min(budget // _PLAYOUTS_PER_PROBE + 1, _MOST_PROBES))
    budget -= found.probes

    def allowance(moves_per_playout: float) -> Budget:
        fixed = _fixed(budget)
        affordable = int(fixed.moves / (moves_per_playout + _OVERHEAD_MOVES))
        stretched = min(max(budget, affordable), _MOST_STRETCH * budget)
        return fixed._replace(playouts=stretched) if stretches else fixed

    if not budget:
        return decision.pick(decision.moves)
    if found.is_long:
        playouts = Playouts(decision, heuristic=None, long=True)
        return race(playouts, _of_every_kind(decision, budget // 2 + 1), _fixed(budget))
    if found.is_pure_contest:
        return _search_the_tree(decision, allowance(found.length))
    if found.scoring_kinds:
        return _play_for_points(decision, found.scoring_kinds, allowance(found.turn_cost))
    allowed = allowance(found.length)
    return race(Playouts(decision, heuristic=None), _sample(decision, allowed.playouts), allowed)


def _play_for_points(
    decision: Decision, scoring_kinds: frozenset[MoveKind], budget: Budget
) -> Move:
    """The points at hand are taken, unless another move promises more by the end of the turn."""
    playouts = TurnPlayouts(decision, scoring_kinds)
    at_hand = playouts.scoring_moves()[:_SCORING_MOVES]
    shuffled = _sample(decision, 2 * len(decision.moves))
    others = [move for move in shuffled if move.kind not in scoring_kinds]
    moves = [*at_hand, *others][: _room(budget.playouts)]
    return race(playouts, moves, budget, favourite=next(iter(at_hand), None))


def _search_the_tree(decision: Decision, budget: Budget) -> Move:
    playouts = Playouts(decision, heuristic=None)
    world = decision.imagine()
    root = Node()
    for _playout in range(budget.playouts):
        playouts.grow(root, world)
        if root.proved or playouts.moves_played > budget.moves:
            break
    return root.best_move()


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
    return race(playouts, list(moves)[: _room(budget)], _fixed(budget), favourite)


def _fixed(playouts: int) -> Budget:
    return Budget(playouts, moves=playouts * _MOVES_PER_PLAYOUT)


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
