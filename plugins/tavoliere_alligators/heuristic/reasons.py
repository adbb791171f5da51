"""Why a walk is good, in a sentence for a hint."""

from tavoliere import Match
from tavoliere_damabianca import CENTRE

from ..notation import JUMP, _, ngettext
from .planner import LONGEST_PLAN, Plan, Planner
from .stakes import moves_by, outcome, rehearsed

# A walk that is said to win must do so however the secrets and the luck are dealt.
_DEALS = 8
_WORTH_TELLING = 0.4


def tested_reason(match: Match, seat: int, planner: Planner, plan: Plan) -> str:
    """The reason for a plan under changed rules, if playing it out bears the reason out."""
    trials = [rehearsed(match.imagine(seat, deal), seat, plan.moves) for deal in range(_DEALS)]
    if all(outcome(trial, seat) > 0 for trial in trials):
        return _("This turn can win the game.")
    for trial in trials:
        played = moves_by(seat, trial.history)
        rescued = trial.state.players[seat].saved - planner.rescuer.saved
        if played[: len(plan.moves)] != list(plan.moves) or rescued < plan.rescued:
            return ""
        unhurt = trial.round > match.round and trial.state.players[seat].column
        if unhurt and plan.character in planner.swept:
            return ""
    return reason(planner, plan)


def reason(planner: Planner, plan: Plan) -> str:
    """The most telling thing that a plan does."""
    swept, before = planner.swept, planner.rescuer
    collected = [move.args[0] for move in plan.moves if move.kind is JUMP]
    whole = planner.town.steps <= LONGEST_PLAN
    certain = whole and planner.forecast.certain
    safe = certain and swept.isdisjoint(plan.column)
    carried = len(plan.column) - 1

    if planner.ends_game(plan.rescued) and planner.lead + plan.rescued > 0:
        return _("This turn can end the game with you in the lead.")
    if planner.gain(plan.touched, plan.rescued, plan.moves) > max(plan.rescued, _WORTH_TELLING):
        return _("This variant's own rules reward this way.")
    if plan.rescued:
        return ngettext(
            "This way you can rescue {count} citizen this turn.",
            "This way you can rescue {count} citizens this turn.",
            plan.rescued,
        ).format(count=plan.rescued)
    if safe and carried == planner.population == 1 and planner.lead < 0 and planner.ends_game(1):
        return _("It keeps the last citizen safe: a rescue would end the game before you lead.")
    if safe and (doomed := [cell for cell in collected if cell in swept]):
        message = _("This way you reach the citizen on {cell} before the alligator does.")
        return message.format(cell=doomed[0])
    if collected:
        return _("This way you can collect the citizen on {cell}.").format(cell=collected[0])
    if certain and plan.character in swept:
        return _("An alligator will wound you, but that takes you to the centre.")
    if safe and not swept.isdisjoint(before.column):
        return _("This way you end the turn out of the alligators' path.")
    home = planner.afterwards.home
    if carried > 0 and _nearest(home, plan.column) < _nearest(home, tuple(before.column)):
        return _("It brings your convoy nearer to the inner ring.")
    if target := planner.afterwards.target(plan.column[0] if plan.column else CENTRE):
        return _("It heads for the citizen on {cell}.").format(cell=target)
    return _("With nobody in reach, it finds a place to wait.")


def _nearest(steps: list[int], column: tuple[int, ...]) -> int:
    return min(steps[end] for end in column[:1] + column[-1:] or (CENTRE,))
