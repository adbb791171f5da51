"""Galaxy's `@smart`. It prices everything in victory points, and knows no tile by name."""

from collections.abc import Callable, Sequence

from tavoliere import Match, Move
from tavoliere.bots import Heuristic

from ..notation import DONE
from ..state.galaxy import Galaxy
from ..terms import PHASES
from . import assign, explore, work
from .appraisal import Appraisal
from .evaluation import standing
from .reasons import reason
from .weights import SPREAD, TUNED, Weights

__all__ = ["GalaxyHeuristic"]

# By the name of the choice. Each is given an appraisal, and then the choice's own arguments.
_CHOICES: dict[str, Callable[..., list[Move]]] = {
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
_CHOICES_OF_DIE = {
    "spend": work.worst_die,
    "keep": work.keep,
    "keep_more": work.keep,
    "pick_recruit": work.best_die,
}


class GalaxyHeuristic(Heuristic):
    """Plans one round at a time, by weights that were tuned in self-play."""

    playouts = 80

    def __init__(self, weights: Weights = TUNED) -> None:
        self.weights = weights

    def appraise(self, match: Match, seat: int) -> Appraisal:
        """What things are worth to a seat."""
        return Appraisal(match.state, seat, self.weights)

    def understands(self, match: Match, seat: int) -> bool:
        if super().understands(match, seat):
            return True
        if not self.changed_rules(match) <= {"score"}:
            return False
        # Teams change nothing for it: its own points are what it can add to its team's.
        sheet, usual = match.score_sheet(), Galaxy.score(match.state)
        same_points = (sheet.lines, sheet.tie_breaks) == (usual.lines, usual.tie_breaks)
        return same_points and seat not in sheet.unranked

    def rank(self, match: Match, seat: int) -> Sequence[Move]:
        prompt, legal = match.prompt(seat), match.moves(seat)
        if prompt is None:
            return ()
        if prompt.name in _CHOICES_OF_DIE:
            return _CHOICES_OF_DIE[prompt.name](self.appraise(match, seat), legal)
        if prompt.name not in _CHOICES:
            return ()
        ranked = _CHOICES[prompt.name](self.appraise(match, seat), **prompt.args)
        return [move for move in ranked if move in legal]

    def play_out(self, match: Match, seat: int) -> Sequence[Move]:
        prompt = match.prompt(seat)
        name = prompt and prompt.name
        if name in ("place_wilds", "select"):
            return [*assign.plans(self.appraise(match, seat))[0].moves, DONE[()]]
        if name == "reassign":
            return [*assign.reassignments(self.appraise(match, seat)), DONE[()]]
        return self.rank(match, seat)[:1]

    def explain(self, match: Match, seat: int, move: Move) -> str:
        # Its reasons quote the usual costs, pay and phases.
        phases = match.game.flow.by_name.keys()
        if self.changed_rules(match) - {"score"} or not phases >= set(PHASES):
            return ""
        return reason(self.appraise(match, seat), move)

    def evaluate(self, match: Match) -> Sequence[float]:
        sheet = match.score_sheet()
        appraisals = [self.appraise(match, seat) for seat in range(sheet.seats)]
        standings = list(map(standing, appraisals, sheet.scores))
        return self.side_chances(sheet, standings, SPREAD * (appraisals[0].left + 1) ** 0.5)
