"""A few random play-outs, which tell a search what kind of game it is in."""

from collections import Counter
from statistics import mean
from typing import NamedTuple

from ..rules.moves import MoveKind
from .base import Decision
from .playouts import MOST_MOVES, has_met_luck

# With fewer scoring moves than this in a turn, most turns would tell nothing.
_FEWEST_SCORES_PER_TURN = 0.2


class Survey(NamedTuple):
    """What the play-outs found. Lengths and costs are means, in moves."""

    probes: int
    length: float
    is_long: bool = False
    """Does it outlast a play-out?"""
    is_pure_contest: bool = False
    """Are there rivals, and neither luck nor a secret?"""
    scoring_kinds: frozenset[MoveKind] = frozenset()
    """The moves that score, if each player only piles up points, and the most points win."""
    turn_cost: float = 0
    """Of playing a turn out, and trying each of those moves once."""


class _Probe:
    """One random play-out, and how the scores changed in it."""

    def __init__(self, decision: Decision) -> None:
        self.match = decision.imagine()
        self.start = self.match.length
        self.length = 0
        self.turns = 0
        self._turn: tuple[int, int] | None = None  # its round and its seat
        self.scoring: Counter[MoveKind] = Counter()
        self.has_moved_a_rival = False
        self._scores = self.match.score_sheet().scores
        while self.match.to_move and self.length < MOST_MOVES:
            self._play(decision, self.match.to_move[0] if self.length else decision.seat)

    def _play(self, decision: Decision, seat: int) -> None:
        match = self.match
        move = decision.pick(match.moves(seat))
        if self._turn != (match.round, seat):
            self._turn = (match.round, seat)
            self.turns += 1
        length = match.length
        match.play(seat, move)
        self.length += 1
        if self.has_moved_a_rival:
            return
        before = self._scores
        self._scores = match.score_sheet().scores
        changed = {other for other, score in enumerate(self._scores) if score != before[other]}
        # A point that comes only with the end is the win itself, and tells nothing sooner.
        is_the_win = match.result is not None and len(before) > 1
        if changed - {seat}:
            self.has_moved_a_rival = True
        elif changed and not is_the_win:
            # It may be a forced move after this one that scored.
            played = [entry.value for entry in match.since(length) if entry.kind == "move"]
            self.scoring[played[-1].kind] += 1

    @property
    def is_race_for_points(self) -> bool:
        result = self.match.result
        is_won_on_points = result and result.winners == self.match.score_sheet().leaders
        return bool(is_won_on_points) and not self.has_moved_a_rival


def survey(decision: Decision, probes: int) -> Survey:
    """It makes at most so many play-outs, and only one if that settles the matter."""
    first = _Probe(decision)
    if first.match.result is None:
        return Survey(1, first.length, is_long=True)
    has_rivals = len(first.match.score_sheet().sides) > 1
    if has_rivals and not has_met_luck(first.match, first.start) and _is_open(decision):
        return Survey(1, first.length, is_pure_contest=True)

    played = [first, *(_Probe(decision) for _probe in range(probes - 1))]
    found = Survey(probes, mean(probe.length for probe in played))
    scoring = sum((probe.scoring for probe in played), Counter())
    turns = sum(probe.turns for probe in played)
    scores_often = scoring.total() >= _FEWEST_SCORES_PER_TURN * turns
    if not (scores_often and all(probe.is_race_for_points for probe in played)):
        return found
    tries = sum(move.kind in scoring for move in decision.moves)
    turn_cost = found.length * probes / turns + 2 * tries
    return found._replace(scoring_kinds=frozenset(scoring), turn_cost=turn_cost)


def _is_open(decision: Decision) -> bool:
    """Is the seat alone to move, and does it see the whole position?"""
    match = decision.imagine()
    is_secret = decision.prompt and decision.prompt.secret
    return match.to_move == [decision.seat] and not is_secret and decision.view() == match.view()
