"""What the fields' declarations make impossible."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..components.cards import Pack
from ..components.kinds import Cells, Seats
from ..errors import BadData
from ..language import _
from ..text import did_you_mean, quoted
from .schema import Place


def check_seats(players: object, seats: int, path: str = "players") -> None:
    """Raise `BadData` if this is a list of players, but not of one for each seat."""
    if isinstance(players, list) and len(players) != seats:
        cause = _("There are {seats} players, but it describes {count}.")
        raise BadData(path, cause.format(seats=seats, count=len(players)))


def check_values(state: Any) -> None:
    """Raise `BadData` for a card, face, cell, box or seat that the game does not have."""
    for place in state.table.schema.places(state.seats):
        component = place.field.component
        if place.field.is_by_seat:
            check_seats(place.value(state), state.seats, place.path)
        if component is None:
            continue
        for value in dict.fromkeys(place.items(state)):
            if isinstance(component, Seats) and not 0 <= value < state.seats:
                raise BadData.out_of_range(place.path, value, 0, state.seats - 1)
            if not component.has(value, state.options):
                raise _unknown(place.path, value, component.values(state.options))


def _unknown(path: str, value: Any, known: Sequence[Any]) -> BadData:
    if isinstance(known, range):
        return BadData.out_of_range(path, value, known[0], known[-1])
    hint = did_you_mean(value, map(str, known)) if isinstance(value, str) else ""
    return BadData(path, _("The game has no {value}.").format(value=quoted(value)) + hint)


def check_nothing_is_doubled(state: Any) -> None:
    """Raise `BadData` for more copies of a card than its pack has, or two pieces on one cell."""
    schema = state.table.schema
    for pack in schema.components:
        if isinstance(pack, Pack):
            places = [
                place for place in schema.card_places(state.seats) if place.field.component is pack
            ]
            _check_copies(state, pack, places)
    occupied: dict[Any, Place] = {}
    for place in filter(_holds_pieces, schema.places(state.seats)):
        for cell in place.items(state):
            if cell in occupied:
                cause = _("Cell {cell} already has a piece of {field}.")
                raise BadData(place.path, cause.format(cell=cell, field=occupied[cell].path))
            occupied[cell] = place


def _check_copies(state: Any, pack: Pack, places: list[Place]) -> None:
    left = Counter(pack.values(state.options))
    found_in: dict[Any, str] = {}
    for place in places:
        for side in place.items(state):
            card = pack.whole(side, state.options)
            if card not in left:  # it is from no pack that can be listed
                continue
            if not left[card]:
                cause = _("Card {card} is already in {field}.")
                raise BadData(place.path, cause.format(card=quoted(side), field=found_in[card]))
            left[card] -= 1
            found_in[card] = place.path


def _holds_pieces(place: Place) -> bool:
    """A set of cells has each to itself. Pieces in a list, or by themselves, may share one."""
    field = place.field
    if field.is_by_seat:
        return field.group_type is set
    return isinstance(field.component, Cells) and field.container is set and place.seat is not None


def cards_in_play(state: Any) -> Counter[Any]:
    """Those that must stay in play: all but the cards of a deck that has discards."""
    places = state.table.schema.card_places(state.seats)
    discarded = {place.field.component for place in places if place.field.has_discards}
    cards: Counter[Any] = Counter()
    for place in places:
        pack = place.field.component
        if pack not in discarded and pack.values(state.options):
            cards.update(pack.whole(card, state.options) for card in place.items(state))
    return cards
