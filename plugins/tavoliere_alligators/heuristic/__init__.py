"""How `@smart` plays Alligators, and what it tells `@search`."""

from collections.abc import Sequence
from math import sqrt

from tavoliere import Match, Move
from tavoliere.bots import Heuristic

from ..notation import DONE, JUMP, PLAY, RESCUE, REVERSE, TO, _
from ..town import Town
from .outlook import Forecast, Outlook, Weights
from .planner import LONGEST_PLAN, Plan, Planner
from .reasons import reason

__all__ = ["AlligatorsHeuristic", "Weights"]

_STEPS = (TO, JUMP, RESCUE, REVERSE)


class AlligatorsHeuristic(Heuristic):
    """Plans the whole turn, and judges it by the board that the alligators will leave."""

    playouts = 48
    breadth = 3
    horizon = 2
    width = 40
    """The walks that a plan follows at each step."""
    quick_width = 4
    """The same, in a play-out."""
    doubt = 0.3
    """A walk that is worth this much less than the best does not deserve a search."""

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()

    def rank(self, match: Match, seat: int) -> Sequence[Move]:
        town, moves = match.state, match.moves(seat)
        if sets := [move for move in moves if move.kind is PLAY]:
            best = max(sets, key=lambda move: _pairs_kept(town, seat, move))
            return [best, *(move for move in moves if move.kind is not PLAY)]
        plans = self._plans(match, seat, self.width)
        if not plans:
            return ()
        if town.steps > LONGEST_PLAN:
            return plans[0].moves[:1]
        # Routes that come to the same thing leave nothing to choose between.
        first_steps: dict[object, Move] = {}
        for plan in plans:
            if plan.worth < plans[0].worth - self.doubt:
                break
            first_steps.setdefault(round(plan.worth, 9), plan.moves[0])
        added = [move for move in moves if move.kind not in _STEPS]
        best, *others = dict.fromkeys(first_steps.values())
        return [best, *added[:1], *others, *added[1:]]

    def play_out(self, match: Match, seat: int) -> Sequence[Move]:
        plans = self._plans(match, seat, self.quick_width)
        return plans[0].moves if plans else self.rank(match, seat)[:1]

    def evaluate(self, match: Match) -> Sequence[float]:
        town: Town = match.state
        chart, worth = Forecast(town).now, []
        for seat, (score, it) in enumerate(
            zip(match.score_sheet().scores, town.players, strict=True)
        ):
            outlook = Outlook(town, seat, self.weights, chart, town.citizens)
            worth.append(score + outlook.worth(it.column) - self.weights.wound * it.wounded)
        # Few cards or few citizens mean an early end, and so a safer lead.
        to_come = min(len(town.deck), 10 + 5 * town.population)
        return self.chances(worth, spread=0.3 + 0.25 * sqrt(to_come))

    def explain(self, match: Match, seat: int, move: Move) -> str:
        if move.kind is PLAY:
            return _("Another turn is worth more than the cards.")
        planner = Planner(match.state, seat, self.weights)
        plans = planner.plans(match.moves(seat), self.width)
        return next((reason(planner, plan) for plan in plans if plan.moves[0] == move), "")

    def _plans(self, match: Match, seat: int, width: int) -> list[Plan]:
        town, moves = match.state, match.moves(seat)
        if not town.steps or not any(move.kind in _STEPS for move in moves):
            return []
        return Planner(town, seat, self.weights).plans(moves, width)


def _pairs_kept(town: Town, seat: int, move: Move) -> int:
    """How near the rest of the hand comes to further sets."""
    rest = set(town.players[seat].hand).difference(*move.args)
    return sum(len(group) ** 2 for group in town.options.deck.alike(rest, 2))
