"""What the view and the re-deal need besides the state's fields."""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from tavoliere import Dealer, Deck, Viewer
from tavoliere.declared.schema import Place
from tavoliere.rules.state import view_of_fields
from tavoliere.rules.vocabulary import Quantity

from ..notation import rules
from ..state.town import Rescuer, Town
from .hunt import cell_ahead, forecast
from .quantities import CLOSED, DICE, SAFE, SET_SIZE, SIDES
from .turn import hand_witnesses, set_size


def notice(text: str, seat: int | None = None, **values: int) -> dict[str, Any]:
    """A few words beside the board, or beside a `seat`'s name: a template marked with `N_`."""
    return {"text": text, "seat": seat, "values": values}


@rules.query
def town_marks(town: Town) -> list[dict[str, Any]]:
    """The marks that everybody sees on the board, each made by the kit's `mark`."""
    return []


@rules.query
def town_notices(town: Town) -> list[dict[str, Any]]:
    """The words that everybody sees beside the board, each made by `notice`."""
    return []


@rules.method
def view(town: Town, viewer: Viewer) -> dict[str, Any]:
    alligators_next, threatened = forecast(town)
    foreseen = {"alligators_next": alligators_next, "threatened": threatened}
    fields = view_of_fields(town, viewer, Town)
    for seat in town.rescuer_seats if town.table.changes else ():
        if changed := _changed_options(town, seat):
            fields["players"][seat]["changed"] = changed
    return fields | foreseen | _added_by_extensions(town)


def _changed_options(town: Town, seat: int) -> dict[str, int]:
    """Those that a file's rules have made different for this player."""
    usual = {quantity: getattr(town.options, quantity.name) for quantity in (DICE, SIDES, SET_SIZE)}
    now = {quantity: quantity(town, value, seat) for quantity, value in usual.items()}
    return {quantity.name: value for quantity, value in now.items() if value != usual[quantity]}


@rules.method
def witnesses(town: Town, seat: int) -> list[int]:
    return hand_witnesses(town, seat)


def _cells_that_are(town: Town, quality: Quantity) -> list[int]:
    cells = town.options.board.cells if quality.name in town.table.changes else ()
    return [cell for cell in cells if quality(town, False, cell=cell)]


def _added_by_extensions(town: Town) -> dict[str, Any]:
    """Sorted, so that the order in which extensions are combined makes no difference."""
    heads = [body[0] for body in town.alligators]
    ahead = [cell_ahead(town, head) for head in heads]
    usually_ahead = [town.options.ahead[head] for head in heads]
    added = {
        "alligators_ahead": [] if ahead == usually_ahead else ahead,
        "closed": _cells_that_are(town, CLOSED),
        "safe": _cells_that_are(town, SAFE),
        "marks": sorted(town_marks(town), key=itemgetter("label")),
        "notices": sorted(town_notices(town), key=itemgetter("text")),
    }
    return {key: value for key, value in added.items() if value}


@rules.method
def predeal(town: Town, dealer: Dealer, sizes: Mapping[Place, int]) -> None:
    """Whoever has been asked to play a set is known to hold one."""
    for place, size in sizes.items():
        if place.part is None and place.seat is not None and place.field.name == "hand":
            rescuer = town.players[place.seat]
            has_set = rescuer.kept_set or dealer.asked.get(place.seat) == "play_cards"
            if has_set and size >= set_size(town, place.seat):
                _deal_set(town, dealer, rescuer, set_size(town, place.seat))


def _deal_set(town: Town, dealer: Dealer, rescuer: Rescuer, size: int) -> None:
    if groups := town.options.deck.alike(town.deck, size):
        rescuer.hand = dealer.deal(Deck(dealer.pick(groups)), size)
        for card in rescuer.hand:
            town.deck.take(card)
