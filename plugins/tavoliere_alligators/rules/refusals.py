"""Which rule a refused move breaks. What is legal is decided in `turn`, and never here."""

from tavoliere import Move, Prompt, Refusal
from tavoliere_damabianca import CENTRE

from ..notation import DONE, JUMP, PLAY, RESCUE, REVERSE, STEPS, TO, _, ngettext, rules
from ..state.town import Rescuer, Town
from .quantities import CLOSED, SET_SIZE
from .turn import landings, set_size


@rules.method
def refusal(town: Town, seat: int, move: Move, prompt: Prompt) -> Refusal | None:
    rescuer, kind = town.players[seat], move.kind
    if prompt.name == "play_cards":
        if kind is PLAY:
            return _not_a_set(town, seat, *move.args)
        if kind in STEPS:
            return Refusal("A7", _("You have no steps left: play a set of cards, or say done."))
    if prompt.name != "walk":
        return None
    if kind is TO:
        return _step(town, rescuer.head, *move.args)
    if kind is JUMP:
        return _jump(town, rescuer, *move.args)
    if kind is RESCUE:
        return Refusal("A16", _no_rescue(rescuer, *move.args))
    if kind is REVERSE:
        return Refusal("A15", _no_reversing(rescuer, prompt))
    if kind is PLAY and town.options.draws_from_bag:
        return Refusal("A18", _("Nobody holds cards in a game with a bag."))
    if kind is PLAY:
        return Refusal("A18", _("Cards are played after your last step."))
    if kind is DONE:
        message = ngettext(
            "You must take the {steps} step that is left.",
            "You must take all {steps} steps that are left.",
            town.steps,
        )
        return Refusal("A7", message.format(steps=town.steps))
    return None


def _step(town: Town, head: int, cell: int) -> Refusal:
    if cell == CENTRE or cell in town.options.board.neighbours[head]:
        return closed(town, cell)
    cells = town.options.board.cells
    if cell not in cells:
        reason = _("There is no {cell}: cells and cards go from 1 to {last}.")
    elif head == CENTRE:
        reason = _("From the centre you step to the inner ring, and {cell} is not on it.")
    else:
        reason = _("{cell} is not next to {head}.")
    return Refusal("A8", reason.format(cell=cell, head=head, last=len(cells)))


def _jump(town: Town, rescuer: Rescuer, citizen: int, cell: int) -> Refusal:
    rule = "A14" if len(rescuer.column) > 1 else "A12"
    neighbours = town.options.board.neighbours
    straight = town.options.jump == "straight"
    if citizen not in town.citizens:
        reason = _("No citizen is waiting on {citizen}.")
    elif citizen not in neighbours[rescuer.head]:
        reason = _("The citizen on {citizen} is not next to your leading piece.")
    elif cell == CENTRE or cell in landings(town, rescuer.head, citizen):
        return closed(town, cell)
    elif {rescuer.head, cell}.intersection(town.options.board.linked(citizen)) and straight:
        reason = _("A straight jump does not go through a link.")
    elif cell in neighbours[citizen]:
        reason = _("A jump lands straight beyond the citizen, and {cell} is not there.")
    else:
        reason = _("{cell} is not next to the citizen on {citizen}.")
    return Refusal(rule, reason.format(citizen=citizen, cell=cell))


def closed(town: Town, cell: int) -> Refusal:
    """Why a piece may not be set down on a cell that is within its reach."""
    if cell == CENTRE:
        return Refusal("A11", _("Nobody walks into the centre."))
    if cell in town.touched:
        return Refusal("A10", _("You have already touched {cell} in this turn.").format(cell=cell))
    if cell in town.citizens:
        reason = _("A citizen is waiting on {cell}: jump over it to collect it.")
    elif cell not in town.held and CLOSED(town, False, cell=cell):
        return Refusal(CLOSED.changed_by(town, cell=cell), _("{cell} is closed.").format(cell=cell))
    elif cell not in town.held:
        reason = _("{cell} is blocked.")
    elif town.held[cell] is None:
        reason = _("An alligator lies on {cell}.")
    else:
        reason = _("Another player's piece stands on {cell}.")
    return Refusal("A9", reason.format(cell=cell))


def _no_rescue(rescuer: Rescuer, cell: int) -> str:
    column = rescuer.column
    if cell not in column or cell == rescuer.character:
        return _("No citizen of your convoy is on {cell}.").format(cell=cell)
    if cell not in (column[0], column[-1]):
        return _("Only a citizen at an end of the convoy can be rescued.")
    return _("The other end of the convoy must be on the inner ring.")


def _no_reversing(rescuer: Rescuer, prompt: Prompt) -> str:
    if len(rescuer.column) < 2:
        return _("Only a convoy has a head and a tail to swap.")
    if not prompt.args["may_reverse"]:
        return _("A convoy swaps head and tail only once, before its first step.")
    return _("The convoy could neither walk nor jump from its tail.")


def _not_a_set(town: Town, seat: int, cards: tuple[int, ...]) -> Refusal:
    size = set_size(town, seat)
    changed_by = SET_SIZE.changed_by(town, seat) if len(cards) != size else None
    return Refusal(changed_by or "A18", _why_no_set(town, town.players[seat], cards, size))


def _why_no_set(town: Town, rescuer: Rescuer, cards: tuple[int, ...], size: int) -> str:
    if len(set(cards)) != size or len(cards) != size:
        message = ngettext("A set is {size} card.", "A set is {size} different cards.", size)
        return message.format(size=size)
    if missing := [card for card in cards if card not in rescuer.hand]:
        return _("You do not hold card {card}.").format(card=missing[0])
    if list(cards) != sorted(cards):
        return _("Name the cards in rising order.")
    if not town.options.deck.alike(cards, size):
        return _("These cards share neither their colour nor a sign in the same corner.")
    return _("With so many sets in hand, play the lowest cards of a colour or sign.")
