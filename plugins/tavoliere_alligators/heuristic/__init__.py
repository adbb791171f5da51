"""How `@smart` and `@easy` play Alligators, and what they tell `@search`."""

from collections.abc import Sequence
from operator import add
from typing import cast

from tavoliere import Match, Move
from tavoliere.bots import Heuristic

from ..notation import PLAY, REVERSE, STEPS, _
from ..state.town import Town
from .appraisal import TownAppraisal
from .evaluation import spread, standings, survival
from .maps import Forecast, Ground
from .outlook import Weights
from .planner import LONGEST_PLAN, WIN, Plan, Planner
from .reasons import reason, tested_reason
from .rewards import planner_for
from .stakes import at_the_beasts, is_predictable, outcome, rehearsed, rescues_win

# The walks that a plan follows at each step: for a move that counts, and where speed does.
_WIDE = 30
_NARROW = 4
# A walk that is worth this much less than the best does not deserve a search.
_MARGIN = 0.3
# To a beginner, a step that is worth this much less than the best looks as good.
_CARELESS = 0.04
# With fewer citizens out of the alligators' path, a beginner stops and thinks.
_ENOUGH_CITIZENS = 3


class AlligatorsHeuristic(Heuristic):
    """Plans the whole turn, and judges it by the board that the alligators will leave."""

    playouts = 144
    reads_files = True

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()
        # Every play-out of a search starts with the rest of the turn that was last ranked.
        self._turn = (0, 0)
        self._rests: dict[object, Sequence[Move]] = {}

    def understands(self, match: Match, seat: int) -> bool:
        return super().understands(match, seat) or rescues_win(_as_coded(match), seat)

    def rank(self, match: Match, seat: int) -> Sequence[Move]:
        self._turn = (match.round, seat)
        self._rests = {}
        town = match.state
        moves = match.moves(seat)
        plans = self._plans(match, seat, _WIDE)
        if not plans:
            return _other_moves(match, seat)
        if town.steps > LONGEST_PLAN:
            return plans[0].moves[:1]
        # Walks of the same worth nearly always come to the same thing.
        first_steps: dict[float, Move] = {}
        for plan in plans:
            if plan.worth >= plans[0].worth - _MARGIN:
                first_steps.setdefault(round(plan.worth, 9), plan.moves[0])
        best, *others = dict.fromkeys(first_steps.values())
        unknown = [move for move in moves if move.kind not in STEPS]
        return [best, *unknown[:1], *others, *unknown[1:]]

    def plan_ahead(self, match: Match, seat: int) -> Sequence[Move]:
        town = match.state
        moves = self._turn_of(match, seat, _WIDE)
        # It looks again after each step if it saw only a stretch, or if steps have new effects.
        whole = town.steps <= LONGEST_PLAN and is_predictable(town, self.changed_rules(match))
        return moves if whole else moves[:1]

    def beginner_moves(self, match: Match, seat: int) -> Sequence[Move]:
        """A step at a time, forgetting the alligators until the town is in danger."""
        moves = match.moves(seat)
        if _has_steps(moves):
            planner = self._planner(match, seat)
            if not _calls_for_care(planner):
                return _tempting_steps(planner, moves)
        return AlligatorsHeuristic(_protective(self.weights)).plan_ahead(match, seat)[:1]

    def play_out(self, match: Match, seat: int) -> Sequence[Move]:
        town: Town = match.state
        if (match.round, seat) != self._turn:
            return self._turn_of(match, seat, _NARROW)
        rescuer = town.players[seat]
        board = frozenset(town.touched), frozenset(town.citizens)
        place = (*board, town.steps, rescuer.character, *rescuer.column, *match.moves(seat))
        if place not in self._rests:
            self._rests[place] = self._turn_of(match, seat, _WIDE)
        return self._rests[place]

    def evaluate(self, match: Match) -> Sequence[float]:
        town: Town = match.state
        sheet = match.score_sheet()
        mover = min(match.to_move, default=0)
        routes = Ground(town, unchanged=not self.changed_rules(match)).now
        gains = standings(town, routes, mover, self.turns_to_come(match))
        worth = list(map(add, sheet.scores, gains))
        chances = self.side_chances(sheet, worth, spread(town))
        winners_if_eaten = at_the_beasts(town)
        if winners_if_eaten is None:
            return chances
        alive = survival(town)
        shares_if_eaten = sheet.shares(winners_if_eaten)
        return [
            alive * chance + (1 - alive) * share
            for chance, share in zip(chances, shares_if_eaten, strict=True)
        ]

    def explain(self, match: Match, seat: int, move: Move) -> str:
        if _answers(match, seat):
            return _("By this variant's own rules, it is worth the most just now.")
        if move.kind is PLAY:
            usual = self.changed_rules(match).isdisjoint({"again", "play_set"})
            return _("Another turn is worth more than the cards.") if usual else ""
        plans = self._plans(match, seat, _WIDE)
        plan = next((plan for plan in plans if plan.moves[0] == move), None)
        if plan is None:
            return ""
        planner = self._planner(match, seat)
        if planner.usual_endings and not match.state.table.written:
            return reason(planner, plan)
        return tested_reason(match, seat, planner, plan)

    def _turn_of(self, match: Match, seat: int, width: int) -> Sequence[Move]:
        town = match.state
        moves = match.moves(seat)
        if not _has_steps(moves):
            return _other_moves(match, seat)[:1]
        planner = self._planner(match, seat)
        if planner.usual_endings:
            return planner.best(moves, _beam(town, width))
        plans = _tried_out(match, seat, planner.plans(moves, _beam(town, width)))
        return plans[0].moves if plans else ()

    def _plans(self, match: Match, seat: int, width: int) -> list[Plan]:
        moves = match.moves(seat)
        if not _has_steps(moves):
            return []
        planner = self._planner(match, seat)
        plans = planner.plans(moves, _beam(match.state, width))
        return plans if planner.usual_endings else _tried_out(match, seat, plans)

    def _planner(self, match: Match, seat: int) -> Planner:
        town, weights = match.state, self.weights
        changed = self.changed_rules(match)
        usual = is_predictable(town, changed)
        if not usual:
            winners = at_the_beasts(town)
            if winners is None or seat in winners:  # it has nothing to fear from the beasts
                weights = weights._replace(doom=0, thin=0)
        forecast = Forecast(town, unchanged=not changed)
        later = self.turns_to_come(match)
        if town.table.written:
            return planner_for(TownAppraisal(town, seat), weights, later, usual, forecast)
        return Planner(town, seat, weights, later, usual, forecast)


def _as_coded(match: Match) -> Town:
    """The town without the rules in variant files, which the planner prices for itself."""
    town = match.state
    if town.table.written:
        town = town.copy()
        town.table = match.game.without_written.table
    return cast(Town, town)


def _answers(match: Match, seat: int) -> list[Move]:
    town = match.state
    return TownAppraisal(town, seat).answers(match) if town.table.written else []


def _other_moves(match: Match, seat: int) -> list[Move]:
    return _answers(match, seat) or _card_moves(match.state, seat, match.moves(seat))


def _has_steps(moves: list[Move]) -> bool:
    return any(move.kind in STEPS for move in moves)


def _beam(town: Town, width: int) -> int:
    return width if town.steps <= LONGEST_PLAN else _NARROW


def _tried_out(match: Match, seat: int, plans: list[Plan]) -> list[Plan]:
    """The best walk for each first step and number of rescues, judged by how the game then ends."""
    best: dict[tuple[Move, int], Plan] = {}
    for plan in plans:
        best.setdefault((plan.moves[0], plan.rescued), plan)
    tried = [
        plan._replace(worth=plan.worth + WIN * outcome(rehearsed(match, seat, plan.moves), seat))
        for plan in best.values()
    ]
    return sorted(tried, key=lambda plan: -plan.worth)


def _card_moves(town: Town, seat: int, moves: list[Move]) -> list[Move]:
    """If a set can be played: the one that leaves the most promising hand, and then the rest."""

    def promise(move: Move) -> int:
        kept = set(town.players[seat].hand).difference(*move.args)
        return sum(len(group) ** 2 for group in town.options.deck.alike(kept, 2))

    sets = [move for move in moves if move.kind is PLAY]
    if not sets:
        return []
    return [max(sets, key=promise), *(move for move in moves if move.kind is not PLAY)]


def _tempting_steps(planner: Planner, legal: list[Move]) -> list[Move]:
    """The steps that look best to somebody who sees no further, and forgets about reversing."""
    steps = planner.glances([move for move in legal if move.kind is not REVERSE] or legal)
    tempting = [step.moves[0] for step in steps if step.worth >= steps[0].worth - _CARELESS]
    return list(dict.fromkeys(tempting))


def _calls_for_care(planner: Planner) -> bool:
    """Are the beasts near to winning, or could this player's convoy end the game?"""
    safe_citizens = planner.safe.bit_count() + planner.safe_with_rivals
    if planner.weights.doom and safe_citizens < _ENOUGH_CITIZENS:
        return True
    return planner.ends_game(max(0, len(planner.rescuer.column) - 1))


def _protective(weights: Weights) -> Weights:
    """Weights that put the last citizens before one's own score and safety."""
    return weights._replace(
        wound=0, contested=1, second=0, thin=8 * weights.thin, doom=3 * weights.doom
    )
