"""Why the heuristic makes a move, in a sentence for a hint."""

from tavoliere import N_, Move

from ..notation import _, ngettext
from ..state.tiles.phrases import phase_name
from ..terms import PHASE_OF, PHASES, Phase
from .appraisal import Appraisal
from .assign import Plan, Prospects, plans
from .race import Race
from .work import income_forgone, is_last_round

_STACK_OF = {phase: stack for stack, phase in PHASE_OF.items()}
# The reasons that are the same in every position.
_BY_VERB = {
    "dictate": N_("This worker is the least missed, and returning it lets you move another."),
    "stock": N_("Credits to recruit your dice are worth more now than another tile."),
    "scout": N_("A fresh tile is worth more to you now than credits."),
    "rearrange": N_("A better tile is buried in a stack, or lies face down."),
    "spend": N_("This is the die that you will miss least."),
    "remove": N_("This is the die that you will miss least."),
    "keep": N_("This die is the most useful to roll."),
    "recruit": N_("This die is the most useful to roll."),
    "done": N_("Your dice are of more use where they are."),
}


def reason(appraisal: Appraisal, move: Move) -> str:
    """The reason for the move that was ranked first."""
    match move.kind.verb:
        case "select":
            return _selecting(appraisal, plans(appraisal)[0])
        case "wild":
            return _moving(appraisal, move.fields["phase"], PHASES[plans(appraisal)[0].selected])
        case "reassign":
            assert appraisal.empire.assignment is not None
            return _moving(appraisal, move.fields["to"], appraisal.empire.assignment.phase)
        case "abandon" | "place":
            return _placing(appraisal, move)
        case "produce":
            world = appraisal.tiles.faces[move.fields["world"]].name
            return _("This die on {world} makes the best good to ship.").format(world=world)
        case "trade" | "consume":
            return _shipping(appraisal, move)
        case "recall":
            return _recalling(appraisal)
        case "keep" if _spares_income(appraisal, move):
            return _("Keeping this die leaves one that earns more in your citizenry.")
        case "done" if appraisal.empire.paid:
            return _("The other dice earn more in your citizenry than it costs to recruit them.")
        case "done" if appraisal.galaxy.phase == "assign":
            return _("No move would put your workers to better use.")
        case "done" if appraisal.galaxy.phase == "explore":
            return _("The best tiles are on top already.")
    return _(_BY_VERB.get(move.kind.verb, ""))


def _selecting(appraisal: Appraisal, plan: Plan) -> str:
    empire, phase = appraisal.empire, PHASES[plan.selected]
    if _holds_back(appraisal, plan):
        return _("You are behind, so it is better not to fill your tableau yet.")
    if stack := _STACK_OF.get(phase):
        if not empire.stack(stack):
            return _("Your powers pay when this phase takes place.")
        face = appraisal.tiles.faces[empire.stack(stack)[0]]
        dice = len(empire.waiting_on(stack)) + plan.counts[plan.selected]
        if dice >= appraisal.tariff.cost(face):
            return _("You can finish {tile} in this round.").format(tile=face.name)
        return _("Your workers do most by working towards {tile}.").format(tile=face.name)
    if phase == "produce" and appraisal.vacancies():
        return _("You have room for goods, to trade or consume later.")
    if phase == "ship" and empire.goods:
        return _("Shipping your goods pays, and frees their dice.")
    if phase != "explore":
        return _("No other phase offers you more in this round.")
    if not (empire.developments and empire.worlds):
        return _("You have an empty stack, and exploring finds tiles.")
    return _("Exploring brings credits or better tiles, which you need most.")


def _holds_back(appraisal: Appraisal, plan: Plan) -> bool:
    """Does the plan leave unbuilt a last tile, which would end the game in a loss?"""
    empire = appraisal.empire
    race = Race(appraisal)
    losing = []
    for stack, phase in PHASE_OF.items():
        if empire.stack(stack):
            cost, points, *_rest = appraisal.quote(appraisal.tiles.faces[empire.stack(stack)[0]])
            dice = len(empire.waiting_on(stack)) + plan.counts[PHASES.index(phase)]
            losing.append(dice < cost and race.haste(1, points) < -1)
    return race.missing == 1 and bool(losing) and all(losing)


def _moving(appraisal: Appraisal, to: Phase, selected: Phase) -> str:
    if to == selected:
        text = _("A worker is sure of its turn in {phase}, if that is the phase you select.")
        if appraisal.empire.assignment:
            text = _("You selected {phase}, so it is sure to take place.")
    elif Prospects(appraisal).chances[PHASES.index(to)] >= 0.5:
        text = _("{phase} will probably take place even if you do not select it.")
    else:
        text = _("The worker is of most use in {phase}, should it take place.")
    return text.format(phase=phase_name(to))


def _placing(appraisal: Appraisal, move: Move) -> str:
    face = appraisal.tiles.faces[move.fields["tile"]]
    if move.kind.verb == "abandon":
        text = _("{tile} gives too little for its cost, and you draw another in its place.")
    elif appraisal.galaxy.phase == "setup":
        text = _("{tile} and the other tile's world make the better pair to start with.")
    elif appraisal.empire.stack(face.stack):
        text = _("{tile} gives the most for the dice that it takes.")
    else:
        text = _("{tile} gives your empty stack something to build.")
    return text.format(tile=face.name)


def _spares_income(appraisal: Appraisal, move: Move) -> bool:
    forgone = {die: income_forgone(appraisal, die) for die in appraisal.empire.paid}
    return forgone[move.fields["die"]] < max(forgone.values())


def _shipping(appraisal: Appraisal, move: Move) -> str:
    key, good, shipper = move.args
    tariff, world = appraisal.tariff, appraisal.tiles.faces[key]
    if move.kind.verb == "trade":
        text = _("Trading pays ${credits}, which is worth more to you now than consuming.")
        return text.format(credits=tariff.trade_pay(world, good).credits)
    chips = tariff.consume_pay(world, good, shipper).chips
    return ngettext(
        "Consuming earns {count} chip, which is worth more to you now than credits.",
        "Consuming earns {count} chips, which are worth more to you now than credits.",
        chips,
    ).format(count=chips)


def _recalling(appraisal: Appraisal) -> str:
    if is_last_round(appraisal):
        return _("The game is ending, and dice in the cup break a tie.")
    if not appraisal.empire.cup:
        return _("Your cup is empty, and this die is the least missed where it is.")
    return _("This die will do more in your cup than by waiting where it is.")
