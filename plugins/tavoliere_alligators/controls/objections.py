"""Which rule a player was up against, when they pointed at a cell during a walk."""

from tavoliere import IllegalMove, Move, Refusal
from tavoliere_damabianca import CENTRE

from ..notation import JUMP, RESCUE, REVERSE, TO, _, ngettext
from ..rules.refusals import closed
from ..rules.turn import is_free
from ..state.town import Town
from .walks import Walk


def objection(walk: Walk, cell: int, citizen: int | None) -> Refusal | None:
    """Why a walk cannot go on to a cell, or jump there over the chosen `citizen`."""
    if walk.match is None:
        reason = _("This walk can go no further. Confirm it, or go back.")
        return Refusal("A7", reason)
    town: Town = walk.match.state
    if cell == citizen:
        return None
    if cell != CENTRE and cell not in town.options.board.cells:
        return _against(walk, TO[cell])
    if citizen is not None:
        return _against(walk, JUMP[citizen, cell])
    if cell in walk.column:
        return _about_own_piece(walk, cell)
    if cell in town.citizens:
        return _about_citizen(walk, town, cell)
    if cell == CENTRE and len(walk.column) > 1:
        reason = _("Nobody walks into the centre. To rescue a citizen, choose that citizen.")
        return Refusal("A11", reason)
    if is_closed(town, cell):
        return closed(town, cell)
    return _about_far_cell(walk, town, cell)


def is_closed(town: Town, cell: int) -> bool:
    return cell == CENTRE or cell in town.touched or not is_free(town, cell)


def on_going_back(walk: Walk, cell: int) -> Refusal | None:
    """A cell of the path that is next to the head may have been meant as a step."""
    if walk.match is None:
        return None
    board = walk.match.state.options.board
    if cell not in board.exits(walk.head):
        return None
    if cell == CENTRE:
        return Refusal("A11", _("Nobody walks into the centre, so your walk starts again."))
    reason = _("A walk never touches a cell twice, so yours has gone back to {cell}.")
    return Refusal("A10", reason.format(cell=cell))


def on_going_round(walk: Walk, way: tuple[Move, ...]) -> Refusal | None:
    """A cell that is two steps away may have been meant as one."""
    if [move.kind for move in way] != [TO, TO] or walk.head == CENTRE:
        return None
    reason = _("{cell} is not next to {head}, so that takes two steps.")
    return Refusal("A8", reason.format(cell=way[-1].args[0], head=walk.head))


def _about_own_piece(walk: Walk, cell: int) -> Refusal | None:
    is_character = cell == walk.character
    is_tail = cell == walk.column[-1] != walk.head
    if is_tail and (is_character or walk.has_reversed):
        return _against(walk, REVERSE[()])
    if not is_character:
        return _against(walk, RESCUE[cell])
    reason = _("You are on {cell}, and can neither stay nor come back.")
    return Refusal("A10", reason.format(cell=cell))


def _about_citizen(walk: Walk, town: Town, citizen: int) -> Refusal:
    if citizen not in town.options.board.neighbours[walk.head]:
        return _out_of_reach(town, citizen)
    reason = _("There is nowhere to land beyond the citizen on {citizen}.")
    return Refusal("A14" if len(walk.column) > 1 else "A12", reason.format(citizen=citizen))


def _about_far_cell(walk: Walk, town: Town, cell: int) -> Refusal | None:
    board = town.options.board
    for over in board.neighbours[walk.head]:
        if over in town.citizens and cell in board.neighbours[over]:
            return _against(walk, JUMP[over, cell])
    is_across = walk.head != CENTRE and cell == board.along(walk.head, board.rays // 2)
    if is_across or town.steps == 1 or cell in board.neighbours[walk.head]:
        return _against(walk, TO[cell])
    return _out_of_reach(town, cell)


def _out_of_reach(town: Town, cell: int) -> Refusal:
    reason = ngettext(
        "You cannot get to {cell} with the {steps} step that is left.",
        "You cannot get to {cell} with the {steps} steps that are left.",
        town.steps,
    )
    return Refusal("A7", reason.format(cell=cell, steps=town.steps))


def _against(walk: Walk, move: Move) -> Refusal | None:
    """What the rules say to a move, a variant's included."""
    assert walk.match is not None
    try:
        walk.match.copy().play(walk.seat, move)
    except IllegalMove as error:
        return Refusal(error.rule, error.reason)
    return None
