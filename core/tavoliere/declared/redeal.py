"""Dealing again all that the fields hide from one seat."""

from collections.abc import Sequence
from typing import Any

from ..components import Deck
from ..components.cards import Pack
from ..components.chance import Dealer
from ..components.kinds import AnyDice
from .memory import remembered
from .schema import Place
from .views import cards_in_no_field


def redeal(state: Any, dealer: Dealer) -> None:
    """Cards that the seat has seen stay where they are. The rest go back, and are dealt afresh."""
    decks: dict[Any, list[Place]] = {}
    hidden = []
    for place in state.table.schema.secret_places(state.seats):
        if place.field.form == "deck":
            decks.setdefault(place.field.component, []).append(place)
        elif dealer.seat not in place.insiders(state) and place.is_hidden(state):
            hidden.append(place)

    pools: dict[Any, Deck[Any]] = {}
    sizes: dict[Place, int] = {}
    gaps = {}
    for place in hidden:
        pack = place.field.component
        if isinstance(pack, Pack) and (cards := place.value(state)):
            if pack not in pools:
                pools[pack] = _pool(state, pack, decks.get(pack, ()), sizes)
            sizes[place] = len(cards)
            gaps[place] = _take_back(state, dealer.seat, place, cards, pools[pack])

    state.predeal(dealer, sizes)
    for place in hidden:
        if place in gaps:
            _deal(state, dealer, place, pools[place.field.component], sizes[place], gaps[place])
        elif isinstance(place.field.component, AnyDice):
            _roll(state, dealer, place)
    for pack, pool in pools.items():
        for place in decks.get(pack, ())[1:]:
            place.value(state).put_back(dealer.deal(pool, sizes[place]))


def _pool(state: Any, pack: Pack, decks: Sequence[Place], sizes: dict[Place, int]) -> Deck[Any]:
    """The first of a pack's decks, with the cards of the others, whose `sizes` are noted."""
    if not decks:  # its cards were drawn from a deck that the state does not keep
        return Deck(cards_in_no_field(state, pack))
    pool: Deck[Any] = decks[0].value(state)
    for place in decks[1:]:
        sizes[place] = len(place.value(state))
        pool.put_back(place.value(state))
        setattr(place.holder(state), place.field.name, Deck())
    return pool


def _take_back(state: Any, seat: int, place: Place, cards: list[Any], pool: Deck[Any]) -> list[int]:
    """Put the unseen cards in the pool, and say where they lay. A hand closes up."""
    pack, zone = place.field.component, place.field.zone
    assert isinstance(pack, Pack) and zone is not None
    seen = list(remembered(state, seat, place))
    indices = list(range(len(cards)))
    if zone.shows == "top":
        top = cards[indices.pop(zone.top)]
        if top in seen:
            seen.remove(top)
    unseen = []
    for index in indices:
        if cards[index] in seen:
            seen.remove(cards[index])
        else:
            unseen.append(index)
    pool.put_back([pack.whole(cards[index], state.options) for index in unseen])
    if zone.is_sorted:
        for index in reversed(unseen):
            del cards[index]
    return unseen


def _deal(
    state: Any, dealer: Dealer, place: Place, pool: Deck[Any], size: int, gaps: list[int]
) -> None:
    pack, zone = place.field.component, place.field.zone
    assert isinstance(pack, Pack) and zone is not None
    cards = place.value(state)
    if zone.is_sorted:
        cards += dealer.deal(pool, size - len(cards))
        cards.sort()
        return
    for index, card in zip(gaps, dealer.deal(pool, len(gaps)), strict=True):
        cards[index] = pack.side(card, place.field.name, state.options)


def _roll(state: Any, dealer: Dealer, place: Place) -> None:
    dice, zone = place.field.component, place.field.zone
    assert isinstance(dice, AnyDice) and zone is not None
    holder = place.holder(state)
    rolled = place.items(state)
    if place.field.form != "groups":
        faces = [dealer.pick(dice.faces(die, state.options)) for die in rolled]
        setattr(holder, place.field.name, faces)
        return
    if zone.cup:
        rolled += getattr(holder, zone.cup)
        setattr(holder, zone.cup, [])
    by_face: dict[Any, list[Any]] = {}
    for die in dice.in_order(rolled, state.options):
        by_face.setdefault(dealer.pick(dice.faces(die, state.options)), []).append(die)
    setattr(holder, place.field.name, by_face)
