"""Setting up: A2 to A4."""

from tavoliere import N_, Steps
from tavoliere_damabianca import the_deck

from ..notation import FLED, STARTED, STRANDED, SURFACED, rules
from ..state.town import Town
from .turn import is_free


@rules.step
def strand_citizens(town: Town, seat: None) -> Steps:
    """Put the first citizens on the board, after any characters whose cells are fixed."""
    for rescuer, cell in zip(town.rescuer_seats, town.options.start_cells, strict=False):
        town.deck.take(cell)
        _start(town, rescuer, cell)
    if town.options.start_citizens is None:
        return [draw_citizen()] * town.options.citizens
    for cell in town.options.start_citizens:
        town.deck.take(cell)
        _strand(town, cell)
    return None


@rules.luck(the_deck, "A2", N_("Draw a card for a stranded citizen."))
def draw_citizen(town: Town, seat: None, card: int) -> Steps:
    """Put one of the first citizens on the cell of a drawn card."""
    _strand(town, card)
    return None


def _strand(town: Town, cell: int) -> None:
    if is_free(town, cell):
        town.citizens.add(cell)
        town.emit(STRANDED, cell=cell)


def draws_no_cell(town: Town, seat: int) -> bool:
    return seat not in town.rescuer_seats or seat < len(town.options.start_cells)


@rules.luck(the_deck, "A3", N_("Draw a card for the character's starting cell."))
def place_character(town: Town, seat: int, card: int) -> Steps:
    """Start a character on the cell of a drawn card, or in the centre if that is not free."""
    _start(town, seat, card)
    return None


def _start(town: Town, seat: int, card: int) -> None:
    rescuer = town.players[seat]
    rescuer.card = card
    if is_free(town, card):
        rescuer.column = [card]
        rescuer.character = card
        town.held[card] = seat
    town.emit(STARTED, seat, card=card, cell=rescuer.character)


def manholes_in_order(town: Town) -> list[int]:
    """The manholes in the order in which their alligators move."""
    return sorted(sorted(town.options.every_manhole), key=town.options.board.depth)


@rules.step
def open_manholes(town: Town, seat: None) -> Steps:
    """Bring an alligator out of each manhole, in place of whatever stood there."""
    for cell in manholes_in_order(town):
        town.emit(SURFACED, cell=cell, citizen=cell in town.citizens)
        town.citizens.discard(cell)
        if (occupant := town.held.get(cell)) is not None:
            town.withdraw(occupant)
            town.emit(FLED, occupant, cell=cell)
        town.alligators.append([cell])
        town.held[cell] = None
    return None
