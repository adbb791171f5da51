"""Dealing again all that the fields hide from one seat."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..components import Deck
from ..components.cards import Pack
from ..components.chance import Dealer
from ..components.kinds import AnyDice
from ..components.zones import Zone
from .memory import remembered
from .schema import Place, Schema
from .views import cards_in_no_field


class _Secret(NamedTuple):
    """A place that may hide something, beyond the cards that are `shown`. Dice have no `pack`."""

    place: Place
    zone: Zone
    pack: Pack | None
    shown: int


class _Secrets(NamedTuple):
    decks: Mapping[Pack, Sequence[Place]]
    others: Sequence[_Secret]  # in the order in which they are dealt
    screens: set[Callable[[Any], bool]]  # each zone's `hidden_while`


def redeal(state: Any, dealer: Dealer) -> None:
    """Cards that the seat has seen stay where they are. The rest go back, and are dealt afresh."""
    seat = dealer.seat
    decks, secrets, screens = _secrets_from(state.table.schema, state.seats, seat)
    lifted = [is_up for is_up in screens if not is_up(state)]
    sizes: dict[Place, int] = {}
    pools = {pack: _pool(state, places, sizes) for pack, places in decks.items()}

    # Each place that is dealt again, with the gaps among its cards.
    hidden: list[tuple[_Secret, list[int]]] = []
    for secret in secrets:
        place, zone, pack, shown = secret
        if zone.hidden_while in lifted:
            continue
        items = place.value(state)
        if pack is not None and len(items) <= shown:
            continue
        if seat in place.insiders(state):
            continue
        gaps = []
        if pack is not None:
            if pack not in pools:  # its cards were drawn from a deck that the state does not keep
                pools[pack] = Deck(cards_in_no_field(state, pack))
            sizes[place] = len(items)
            gaps = _unseen(items, zone, remembered(state, seat, place))
            pools[pack].put_back([pack.whole(items[gap], state.options) for gap in gaps])
            if zone.is_sorted:  # a hand closes up
                for gap in reversed(gaps):
                    del items[gap]
        hidden.append((secret, gaps))

    state.predeal(dealer, sizes)
    for (place, zone, pack, _shown), gaps in hidden:
        if pack is None:
            _roll(state, dealer, place)
            continue
        cards = place.value(state)
        if zone.is_sorted:
            cards += dealer.deal(pools[pack], sizes[place] - len(cards))
            cards.sort()
        else:
            for gap, card in zip(gaps, dealer.deal(pools[pack], len(gaps)), strict=True):
                cards[gap] = pack.side(card, place.field.name, state.options)
    for pack, places in decks.items():
        for place in places[1:]:
            place.value(state).put_back(dealer.deal(pools[pack], sizes[place]))


@lru_cache(256)
def _secrets_from(schema: Schema, seats: int, seat: int) -> _Secrets:
    """What may be hidden from a seat. It is cached, since bots deal again at every plan."""
    decks: dict[Pack, list[Place]] = {}
    others = []
    for place in schema.secret_places(seats):
        component, zone = place.field.component, place.field.zone
        assert zone is not None
        if place.seat == seat and zone.owner_sees:
            continue
        if isinstance(component, AnyDice):
            others.append(_Secret(place, zone, pack=None, shown=0))
        elif isinstance(component, Pack) and place.field.form == "deck":
            decks.setdefault(component, []).append(place)
        elif isinstance(component, Pack):
            others.append(_Secret(place, zone, component, shown=1 if zone.shows == "top" else 0))
    screens = {secret.zone.hidden_while for secret in others if secret.zone.hidden_while}
    return _Secrets(decks, others, screens)


def _pool(state: Any, decks: Sequence[Place], sizes: dict[Place, int]) -> Deck[Any]:
    """The first of a pack's decks, with the cards of the others, whose `sizes` are noted."""
    pool: Deck[Any] = decks[0].value(state)
    for place in decks[1:]:
        sizes[place] = len(place.value(state))
        pool.put_back(place.value(state))
        setattr(place.holder(state), place.field.name, Deck())
    return pool


def _unseen(cards: Sequence[Any], zone: Zone, known: Sequence[Any]) -> list[int]:
    """Where the cards lie that are neither on show nor known to be there."""
    indices = list(range(len(cards)))
    shown = [indices.pop(zone.top)] if zone.shows == "top" else []
    if not known:
        return indices
    seen = list(known)
    unseen = []
    for index in shown + indices:
        if cards[index] in seen:
            seen.remove(cards[index])
        elif index not in shown:
            unseen.append(index)
    return unseen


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
