"""The bots that come with Tavoliere."""

from collections.abc import Sequence
from typing import NamedTuple

from ..language import _
from ..match import Match
from ..rules.moves import Move
from .base import Bot, Decision
from .heuristic import Heuristic, heuristic_of
from .plans import plan_of
from .search import search

_SMART_PLAYOUTS = 24
_EASY_PLAYOUTS = 8


class Advice(NamedTuple):
    """A hint: a move, and a sentence in the current language that says why."""

    move: Move
    reason: str


class Random(Bot):
    """Plays any legal move, all being equally likely."""

    name = "random"

    def choose(self, decision: Decision) -> Move:
        return decision.pick(decision.moves)


class _Guided(Bot):
    def __init__(self, budget: int | None = None, heuristic: Heuristic | None = None) -> None:
        super().__init__(budget)
        self.heuristic = heuristic

    def _heuristic(self, decision: Decision) -> Heuristic | None:
        return self.heuristic or heuristic_of(decision.game)


class Search(_Guided):
    """Tries moves in imagined matches, and plays the one that does best.

    Its budget counts play-outs. A `heuristic` takes the place of the game's own.
    """

    name = "search"

    def choose(self, decision: Decision) -> Move:
        return search(decision, self._heuristic(decision), self.budget, stretches=not self.budget)


class Easy(_Guided):
    """Makes a beginner's mistakes, for a child or a first game.

    Where the heuristic has no advice, it makes a very short search, of `budget` play-outs.
    """

    name = "easy"

    def choose(self, decision: Decision) -> Move:
        match = decision._sketch()
        heuristic = self._heuristic(decision)
        seat = decision.seat
        understood = heuristic and heuristic.understands(match, seat)
        if heuristic and understood and (moves := heuristic.beginner_moves(match, seat)):
            return decision.pick(moves)
        return search(decision, heuristic, self.budget or _EASY_PLAYOUTS)


class Smart(_Guided):
    """Plays by the game's heuristic, or by the `heuristic` given in its place.

    Where that ranks no move, or does not understand what wins, it makes a short search, of
    `budget` play-outs.
    """

    name = "smart"

    def choose(self, decision: Decision) -> Move:
        return self.plan_ahead(decision)[0]

    def plan_ahead(self, decision: Decision) -> Sequence[Move]:
        """The move of `choose`, and those that it means to play next."""
        return self._planned(decision, decision._sketch()) or [self._searched(decision)]

    def advise(self, decision: Decision) -> Advice:
        """The move of `choose`, with its reason."""
        match = decision._sketch()
        heuristic = self._heuristic(decision)
        if heuristic and (plan := self._planned(decision, match)):
            reason = heuristic.explain(match, decision.seat, plan[0])
            return Advice(plan[0], reason or _("It looks the best of the moves."))
        return Advice(self._searched(decision), _("It did best in a few imagined games."))

    def _planned(self, decision: Decision, match: Match) -> Sequence[Move]:
        heuristic = self._heuristic(decision)
        if not (heuristic and heuristic.understands(match, decision.seat)):
            return ()
        return plan_of(heuristic, match, decision.seat)

    def _searched(self, decision: Decision) -> Move:
        budget = self.budget or _SMART_PLAYOUTS
        return search(decision, self._heuristic(decision), budget, stretches=not self.budget)
