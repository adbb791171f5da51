"""Reading a position, as a scenario gives it."""

from collections import Counter
from typing import Any

import attrs

from tavoliere import BadData, Deck
from tavoliere.files.shapes import structure
from tavoliere_damabianca import CENTRE

from ..notation import _, rules
from ..state.town import Rescuer, Town
from .setup import manholes_in_order


@attrs.frozen
class _Player:
    column: list[int] = attrs.Factory(list)
    character: int | None = None
    saved: int = 0
    hand: list[int] = attrs.Factory(list)
    wounded: int = 0
    card: int | None = None


@attrs.frozen
class _Position:
    citizens: list[int] = attrs.Factory(list)
    alligators: list[list[int]] | None = None
    deck: list[int] | None = None
    discards: list[int] = attrs.Factory(list)
    players: list[_Player] = attrs.Factory(list)


@rules.method
def arrange(town: Town, data: dict[str, Any]) -> None:
    position = structure(data, _Position)
    board = town.options.board
    town.citizens = set(position.citizens)
    if len(town.citizens) < len(position.citizens):
        [(twice, _count)] = Counter(position.citizens).most_common(1)
        raise BadData("citizens", _("Two pieces stand on cell {cell}.").format(cell=twice))

    bodies = position.alligators
    town.alligators = [[cell] for cell in manholes_in_order(town)] if bodies is None else bodies
    town.alligators.sort(key=lambda body: [board.depth(head) for head in body[:1]])

    players = position.players or [_Player() for _seat in town.players]
    town.players = [_rescuer(town, player, seat) for seat, player in enumerate(players)]
    dealt = {*position.discards, *(card for player in players for card in player.hand)}
    town.deck = Deck(set(board.cells) - dealt if position.deck is None else position.deck)


def _rescuer(town: Town, player: _Player, seat: int) -> Rescuer:
    character = player.character
    if character is None:
        character = player.column[0] if player.column else CENTRE
    card = player.card
    if card is None:
        card = seat + 1 if seat in town.rescuer_seats else 0
    hand = sorted(player.hand)
    return Rescuer(player.column, character, player.saved, hand, player.wounded, card)
