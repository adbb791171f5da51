"""Which rule a refused move breaks. The choices alone decide what is legal."""

from tavoliere import Move, Prompt, Refusal
from tavoliere.text import did_you_mean, quoted

from .. import notation
from ..notation import _, rules
from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.tiles.phrases import colour_name, phase_name
from ..terms import COLOURS
from .assign import unused, unused_pairs
from .build import may_keep_fewer

_EXPLORING = (notation.STOCK, notation.SCOUT, notation.ABANDON)


@rules.method
def refusal(galaxy: Galaxy, seat: int, move: Move, prompt: Prompt) -> Refusal | None:
    empire, fields = galaxy.players[seat], move.fields
    if early := _out_of_order(galaxy, empire, move, prompt):
        return early
    if move.kind not in galaxy.table.steps[prompt.name].handlers:
        return None
    for gap in ("tile", "world", "power"):
        if gap in fields and fields[gap] not in galaxy.faces and not _dictates(move):
            reason = _("There is no tile {key}.").format(key=quoted(fields[gap]))
            rule = {"setup": prompt.rule, "ship": "G20"}.get(galaxy.phase, move.kind.rule)
            return Refusal(rule, reason + did_you_mean(fields[gap], galaxy.faces))
    if galaxy.phase == "assign":
        return _assigning(galaxy, seat, move)
    if move.kind in (notation.PLACE, notation.PLACE_TOP):
        return _placing(galaxy, empire, move, prompt)
    if move.kind in (notation.TRADE, notation.TRADE_AND_BUY, notation.CONSUME):
        return _shipping(galaxy, empire, move)
    if move.kind is notation.PRODUCE:
        return Refusal("G19", _producing(galaxy, empire, move))
    if move.kind is notation.SCOUT and fields["die"] in empire.crew("explore"):
        return Refusal("G15", _("No tile is left to draw: Stock, or abandon a tile first."))
    reasons = {
        notation.STOCK: _("You have no {die} explorer left."),
        notation.SCOUT: _("You have no {die} explorer left."),
        notation.ABANDON: _("{tile} is not in your stacks."),
        notation.SPEND: _(
            "No {die} die can pay now: those on the stack pay first, and then workers."
        ),
        notation.KEEP: _("No {die} die is among those that paid."),
        notation.REMOVE: _("You have no {die} die in that place."),
        notation.RECRUIT: _("You have no {die} die in your citizenry."),
        notation.RECALL: _(
            "You have no {die} die to recall there: only goods and dice on stacks return."
        ),
        notation.DONE: _("Your cup is empty, so you must recall a die."),
    }
    if move.kind not in reasons:
        return None
    rule = prompt.rule if move.kind is notation.DONE else move.kind.rule
    return Refusal(rule, _filled(reasons[move.kind], galaxy, move))


def _filled(reason: str, galaxy: Galaxy, move: Move) -> str:
    """A sentence with the names of a move's dice and tiles in its gaps."""
    names = {}
    for gap, value in move.fields.items():
        if value in galaxy.faces:
            names[gap] = galaxy.faces[value].name
        elif value in COLOURS:
            names[gap] = colour_name(value)
    return reason.format_map(names)


def _dictates(move: Move) -> bool:
    return move.kind is notation.REASSIGN and move.args[-1] == notation.BY_DICTATE


def _out_of_order(galaxy: Galaxy, empire: Empire, move: Move, prompt: Prompt) -> Refusal | None:
    """The refusal of a move that has to wait for what is being asked."""
    kind, name = move.kind, prompt.name
    reassigning = (notation.DICTATE, notation.REASSIGN, notation.REASSIGN_PAIR, notation.DONE)
    if name == "place_wilds" and kind in (notation.SELECT, *reassigning):
        return Refusal("G6", _("First put each wild die in a column."))
    if name == "select" and kind in reassigning:
        return Refusal("G7", _("First select a phase."))
    if name == "move_dictated" and kind in reassigning and not _dictates(move):
        return Refusal("G8", _("A Dictate moves another worker at once."))
    if name in ("reassign", "move_dictated") and kind is notation.SELECT:
        return Refusal("G7", _("You have already selected a phase."))
    if name == "explore" and prompt.args["abandoned"] and kind in (notation.STOCK, notation.DONE):
        return Refusal("G14", _("Having abandoned a tile, you must Scout."))
    if name in ("explore", "produce", "ship") and kind is notation.DONE:
        return Refusal("G12", _("Every worker that can work must do so."))
    if name == "place_tile" and kind in (*_EXPLORING, notation.DONE):
        return Refusal("G14", _("First place the tiles in your hand."))
    if name in ("explore", "place_tile") and kind is notation.REARRANGE:
        return Refusal("G31", _("Stacks are rearranged after your last explorer, and by a power."))
    if name == "start_stacks" and kind is notation.PLACE_TOP:
        return Refusal("G3", _("That stack is empty, so place the tile in the usual way."))
    if name == "pick_recruit" and kind in (notation.RECALL, notation.DONE):
        return Refusal("G24", _("You must recruit until your dice or your credits run out."))
    if name == "keep" and kind is notation.DONE and may_keep_fewer(galaxy.options, empire.powers):
        return Refusal("G31", _("You must keep one die before you stop."))
    if kind is notation.DONE and kind not in galaxy.table.steps[name].handlers:
        return Refusal(prompt.rule, _("This choice cannot be passed."))
    return None


def _assigning(galaxy: Galaxy, seat: int, move: Move) -> Refusal:
    empire, fields = galaxy.players[seat], move.fields
    if move.kind is notation.WILD:
        return Refusal("G6", _filled(_("You have no wild {die} die."), galaxy, move))
    dictating = move.kind is notation.DICTATE or _dictates(move)
    rule = "G8" if dictating else move.kind.rule
    column = list(empire.workers.get(fields["column"], ()))
    selection = empire.assignment
    for die in (fields[gap] for gap in ("die", "other") if gap in fields):
        if die in column:
            column.remove(die)
        elif selection and (die, fields["column"]) == (selection.die, selection.phase):
            return Refusal("G7", _("The die that selected your phase cannot be moved."))
        else:
            reason = _("You have no such {die} worker in the {column} column.")
            reason = reason.format(die=colour_name(die), column=phase_name(fields["column"]))
            return Refusal(rule, reason)
    if fields.get("to") == fields["column"]:
        return Refusal(rule, _("A worker must change column."))
    if not dictating:
        return _power(galaxy, seat, move)
    if move.kind is not notation.DICTATE:
        return Refusal("G8", _("First Dictate, by returning a worker to the cup."))
    if sum(map(len, empire.workers.values())) < 2:
        return Refusal("G8", _("A Dictate takes two workers besides the selecting one."))
    return Refusal("G8", _("You have already Dictated in this round."))


def _power(galaxy: Galaxy, seat: int, move: Move) -> Refusal:
    empire, fields = galaxy.players[seat], move.fields
    face = galaxy.faces[fields["power"]]
    used = empire.assignment.used if empire.assignment else []
    if face.key not in empire.tableau or not face.reassigns:
        rule, reason = "G9", _("{tile} is not a Reassign power in your tableau.")
    elif "other" in fields and COLOURS.index(fields["die"]) > COLOURS.index(fields["other"]):
        rule, reason = "G31", _("Name the two dice in the order of their colours: {colours}.")
    elif any(power.tile == face.key for power in (*unused(galaxy, seat), *unused_pairs(empire))):
        rule, reason = "G31", _("{tile} does not allow that move.")
    elif any(label.startswith(f"{face.key}#") for label in used):
        rule, reason = "G9", _("You have already used {tile} in this round.")
    else:
        rule, reason = "G31", _("{tile} moves no worker by itself in this round.")
    return Refusal(rule, reason.format(tile=face.name, colours=", ".join(COLOURS)))


def _placing(galaxy: Galaxy, empire: Empire, move: Move, prompt: Prompt) -> Refusal:
    if galaxy.options.tile_set.tile_of.get(move.args[0]) not in empire.hand:
        reason = _filled(_("{tile} is not on a tile in your hand."), galaxy, move)
        return Refusal(prompt.rule, reason)
    if prompt.args["to_top"]:
        return Refusal("G31", _("That stack is empty, so place the tile in the usual way."))
    return Refusal("G14", _("This tile goes at the bottom of its stack."))


def _producing(galaxy: Galaxy, empire: Empire, move: Move) -> str:
    die, world = move.args
    if die not in empire.crew("produce"):
        return _("You have no {die} producer left.").format(die=colour_name(die))
    if world not in empire.tableau:
        return _("{tile} is not in your tableau.").format(tile=galaxy.faces[world].name)
    if not empire.capacity(galaxy.faces[world]):
        return _("Only a world that is not grey holds goods.")
    return _("{tile} has no room for another good.").format(tile=galaxy.faces[world].name)


def _shipping(galaxy: Galaxy, empire: Empire, move: Move) -> Refusal:
    world, good, shipper = move.args
    if not empire.goods.get(world):
        return Refusal("G20", _filled(_("You have no good on {world}."), galaxy, move))
    if good not in empire.goods[world]:
        return Refusal("G20", _filled(_("You have no {good} good on {world}."), galaxy, move))
    if shipper not in empire.crew("ship"):
        return Refusal("G20", _filled(_("You have no {shipper} shipper left."), galaxy, move))
    return Refusal("G31", _("No power of yours buys a chip after this trade."))
