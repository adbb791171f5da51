"""Galaxy's `@smart`. It prices everything in victory points, and knows no tile by name."""

from collections.abc import Callable, Sequence

from tavoliere import Match, Move
from tavoliere.bots import Heuristic

from ..notation import _
from ..state.galaxy import Galaxy
from ..terms import PHASES
from . import assign, explore, work
from .appraisal import Appraisal
from .clock import rounds_to_come
from .evaluation import standing
from .reasons import reason
from .weights import TUNED, Weights

# By the name of the choice. Each is given an appraisal, and then the choice's own arguments, and
# returns plans, best first.
_CHOICES: dict[str, Callable[..., list[list[Move]]]] = {
    "start_stacks": explore.start_stacks,
    "place_wilds": assign.select,
    "select": assign.select,
    "reassign": assign.reassign,
    "move_dictated": assign.move_dictated,
    "explore": explore.explore,
    "place_tile": explore.place_tile,
    "offer_rearrange": explore.offer_rearrange,
    "remove_die": work.remove_die,
    "produce": work.produce,
    "ship": work.ship,
    "recall": work.recall,
}
# These are given the legal moves instead, and return one plan.
_CHOICES_OF_DIE = {
    "spend": work.worst_die,
    "keep": work.keep,
    "keep_more": work.keep,
    "pick_recruit": work.recruit,
}


class GalaxyHeuristic(Heuristic):
    """Plans a round, and judges what it leaves by prices that were fitted to self-play."""

    playouts = 80
    reads_files = True

    def __init__(self, weights: Weights = TUNED) -> None:
        self.weights = weights

    def appraise(self, match: Match, seat: int) -> Appraisal:
        """What things are worth to a seat."""
        appraisal = Appraisal(match.state, seat, self.weights)
        if match.phase == "assign":
            appraisal.plays_alone = "score" not in self.changed_rules(match) and not _has_teams(
                match
            )
        return appraisal

    def understands(self, match: Match, seat: int) -> bool:
        if super().understands(match, seat):
            return True
        if not self.changed_rules(match) <= {"score"}:
            return False
        # Teams change little for it: its own points are what it can add to its team's.
        table = match.game.table
        sheet = table.coded_score(match.state) if table.written else match.score_sheet()
        usual = Galaxy.score(match.state)
        same_points = (sheet.lines, sheet.tie_breaks) == (usual.lines, usual.tie_breaks)
        return same_points and seat not in sheet.unranked

    def plans(self, match: Match, seat: int) -> list[list[Move]]:
        """The runs of moves that deserve thought, best first."""
        prompt = match.prompt(seat)
        legal = match.moves(seat)
        if prompt is None:
            return []
        if prompt.name in _CHOICES_OF_DIE:
            plan = _CHOICES_OF_DIE[prompt.name](self.appraise(match, seat), legal)
            return [plan] if plan else []
        if prompt.name not in _CHOICES:
            return [[move] for move in self._answers(match, seat)]
        plans = _CHOICES[prompt.name](self.appraise(match, seat), **prompt.args)
        return [plan for plan in plans if plan[0] in legal]

    def _answers(self, match: Match, seat: int) -> list[Move]:
        """The moves at a question that a rule in a file asks, best first; or none."""
        rules = self.appraise(match, seat).rules if match.game.table.written else None
        return rules.answers(match) if rules else []

    def rank(self, match: Match, seat: int) -> Sequence[Move]:
        return list(dict.fromkeys(plan[0] for plan in self.plans(match, seat)))

    def plan_ahead(self, match: Match, seat: int) -> Sequence[Move]:
        plans = self.plans(match, seat)
        return plans[0] if plans else ()

    def beginner_moves(self, match: Match, seat: int) -> Sequence[Move]:
        return _Beginner(self.weights).rank(match, seat)

    def play_out(self, match: Match, seat: int) -> Sequence[Move]:
        return self.plan_ahead(match, seat)

    def explain(self, match: Match, seat: int, move: Move) -> str:
        if self._answers(match, seat):
            return _("By this variant's own rules, it is worth the most just now.")
        # Its reasons quote the usual costs, pay and phases.
        phases = match.game.flow.by_name.keys()
        if self.changed_rules(match) - {"score"} or not phases >= set(PHASES):
            return ""
        appraisal = self.appraise(match, seat)
        if appraisal.rules and appraisal.rules.may_decide(move):
            return _("By this variant's own rules, it is worth the most just now.")
        return reason(appraisal, move)

    def evaluate(self, match: Match) -> Sequence[float]:
        sheet = match.score_sheet()
        galaxy = match.state
        left = rounds_to_come(match.state, self.weights)
        appraisals = [Appraisal(galaxy, seat, self.weights, left) for seat in range(sheet.seats)]
        standings = list(map(standing, appraisals, sheet.scores))
        return self.side_chances(sheet, standings, self.weights.spread * max(1, left) ** 0.5)


def _has_teams(match: Match) -> bool:
    written = match.game.table.written
    return bool(written and written.writing.teams)


class _Beginner(GalaxyHeuristic):
    """Prices things as if the game were to end soon, and so invests too little."""

    SIGHT = 7  # rounds

    def appraise(self, match: Match, seat: int) -> Appraisal:
        usual = super().appraise(match, seat)
        if usual.left <= self.SIGHT:
            return usual
        return Appraisal(match.state, seat, self.weights, self.SIGHT)
