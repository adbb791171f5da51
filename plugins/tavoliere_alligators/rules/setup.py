"""Setting up: A2 to A4."""

from tavoliere import N_, Steps
from tavoliere_damabianca import the_deck

from ..notation import FLED, STARTED, STRANDED, SURFACED, rules
from ..state.town import Town
from .turn import is_free


@rules.step
def strand_citizens(town: Town, seat: None) -> Steps:
    if town.options.start_citizens is None:
        return [draw_citizen()] * town.options.citizens
    for cell in town.options.start_citizens:
        town.deck.take(cell)
        _strand(town, cell)
    return None


@rules.luck(the_deck, "A2", N_("Draw a card for a stranded citizen."))
def draw_citizen(town: Town, seat: None, card: int) -> Steps:
    _strand(town, card)
    return None


def _strand(town: Town, cell: int) -> None:
    if is_free(town, cell):
        town.citizens.add(cell)
        town.emit(STRANDED, cell=cell)


@rules.luck(the_deck, "A3", N_("Draw a card for the character's starting cell."))
def place_character(town: Town, seat: int, card: int) -> Steps:
    rescuer = town.players[seat]
    rescuer.card = card
    if is_free(town, card):
        rescuer.column, rescuer.character, town.held[card] = [card], card, seat
    town.emit(STARTED, seat, card=card, cell=rescuer.character)
    return None


@rules.step
def open_manholes(town: Town, seat: None) -> Steps:
    for cell in sorted(town.options.manholes, key=town.options.board.depth):
        town.emit(SURFACED, cell=cell, citizen=cell in town.citizens)
        town.citizens.discard(cell)
        if (occupant := town.held.get(cell)) is not None:
            town.withdraw(occupant)
            town.emit(FLED, occupant, cell=cell)
        town.alligators.append([cell])
        town.held[cell] = None
    return None
