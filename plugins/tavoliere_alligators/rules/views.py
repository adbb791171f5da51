"""What each player may know, what extensions add to it, and how the rest is dealt again."""

from operator import itemgetter
from typing import Any

from tavoliere import Dealer, Deck, Viewer

from ..notation import rules
from ..state.town import Rescuer, Town
from .hunt import forecast, next_cell
from .turn import hand_witnesses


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
    unseen = {*town.deck, *(card for rescuer in town.players for card in rescuer.hand)}
    alligators_next, threatened = forecast(town)
    return {
        "citizens": sorted(town.citizens),
        "alligators": [body.copy() for body in town.alligators],
        "alligators_next": alligators_next,
        "threatened": threatened,
        "steps": town.steps,
        "touched": sorted(town.touched),
        **({"deck": list(town.deck)} if viewer.sees_all else {}),
        "deck_size": len(town.deck),
        "discards": [card for card in town.options.board.cells if card not in unseen],
        "players": [
            {
                "column": rescuer.column.copy(),
                "character": rescuer.character,
                "saved": rescuer.saved,
                **({"hand": sorted(rescuer.hand)} if _sees_hand(town, viewer, seat) else {}),
                "hand_size": len(rescuer.hand),
                "wounded": rescuer.wounded,
                "card": rescuer.card,
            }
            for seat, rescuer in enumerate(town.players)
        ],
        **_added_by_extensions(town),
    }


def _sees_hand(town: Town, viewer: Viewer, seat: int) -> bool:
    return viewer.sees(seat, *hand_witnesses(town, seat))


def _added_by_extensions(town: Town) -> dict[str, Any]:
    """Sorted, so that the order in which extensions are combined makes no difference."""
    heads = [body[0] for body in town.alligators]
    ahead = [next_cell(town, head) for head in heads]
    usually_ahead = [town.options.ahead[head] for head in heads]
    added = {
        "alligators_ahead": [] if ahead == usually_ahead else ahead,
        "marks": sorted(town_marks(town), key=itemgetter("label")),
        "notices": sorted(town_notices(town), key=itemgetter("text")),
    }
    return {key: value for key, value in added.items() if value}


@rules.method
def redeal(town: Town, dealer: Dealer) -> None:
    hidden_sizes = {
        seat: len(rescuer.hand)
        for seat, rescuer in enumerate(town.players)
        if dealer.seat not in (seat, *hand_witnesses(town, seat))
    }
    for seat in hidden_sizes:
        town.deck.put_back(town.players[seat].hand)
        town.players[seat].hand = []
    for seat, size in hidden_sizes.items():
        shown = town.players[seat].kept_set or dealer.asked.get(seat) == "play_cards"
        if shown and size >= town.options.set_size:
            _deal_set(town, dealer, town.players[seat])
    for seat, size in hidden_sizes.items():
        hand = town.players[seat].hand
        hand += dealer.deal(town.deck, size - len(hand))
        hand.sort()


def _deal_set(town: Town, dealer: Dealer, rescuer: Rescuer) -> None:
    size = town.options.set_size
    if groups := town.options.deck.alike(town.deck, size):
        rescuer.hand = dealer.deal(Deck(dealer.pick(groups)), size)
        for card in rescuer.hand:
            town.deck.take(card)
