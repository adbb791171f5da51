"""Why a walk is good, in a sentence for a hint."""

from tavoliere_damabianca import CENTRE

from ..notation import JUMP, _, ngettext
from .planner import LONGEST_PLAN, Plan, Planner


def reason(planner: Planner, plan: Plan) -> str:
    """The most telling thing that a plan does."""
    swept, before = planner.swept, planner.rescuer
    collected = [move.args[0] for move in plan.moves if move.kind is JUMP]
    whole = planner.town.steps <= LONGEST_PLAN
    safe = whole and swept.isdisjoint(plan.column)
    carried = len(plan.column) - 1

    if planner.ends_game(plan.rescued) and planner.lead + plan.rescued > 0:
        return _("This turn can end the game with you in the lead.")
    if plan.rescued:
        return ngettext(
            "This way you can rescue {count} citizen this turn.",
            "This way you can rescue {count} citizens this turn.",
            plan.rescued,
        ).format(count=plan.rescued)
    if safe and carried == planner.population == 1 and planner.lead < 0:
        return _("It keeps the last citizen safe: a rescue would end the game before you lead.")
    if safe and (doomed := [cell for cell in collected if cell in swept]):
        message = _("This way you reach the citizen on {cell} before the alligator does.")
        return message.format(cell=doomed[0])
    if collected:
        return _("This way you can collect the citizen on {cell}.").format(cell=collected[0])
    if whole and plan.character in swept:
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
