"""Which hidden cards each onlooker has seen going where they now are."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .schema import Place

# A seat, or "public". With the path of a field, it gives the cards known to lie there.
Looker = int | str
# A state's memory is replaced and never changed, so that copies share it.
Memory = Mapping[tuple[Looker, str], tuple[Any, ...]]

NO_MEMORY: Memory = {}


def remembered(state: Any, looker: Looker, place: Place) -> Sequence[Any]:
    zone = place.field.zone
    if zone and zone.seen_in:
        listed: Sequence[Any] = getattr(place.holder(state), zone.seen_in)
        return listed
    return state.memory.get((looker, place.path), ()) if state.memory else ()


def with_shown(state: Any, cards: Iterable[Any], seat: int | None, holder: int | None) -> Memory:
    """The state's memory, once a seat, or else everybody, has seen where these cards lie."""
    shown = list(cards)
    lookers = _all_lookers(state) if seat is None else [seat]
    memory = dict(state.memory)
    for place in state.table.schema.card_places(state.seats):
        if holder is None and any(map(place.field.component.has_copies, shown)):
            raise ValueError("the pack has copies of a card that is shown, so give held_by")
        here = _common(shown, place.items(state)) if holder in (None, place.seat) else ()
        if here and place.field.hides and place.field.form != "deck":
            for looker in lookers:
                known = Counter(memory.get((looker, place.path), ())) | Counter(here)
                memory[looker, place.path] = tuple(sorted(known.elements()))
    return memory


def as_imagined_by(state: Any, seat: int) -> Memory:
    """What the others remember is a secret too, unless this seat knows the same cards."""
    places = {place.path: place for place in state.table.schema.secret_places(state.seats)}
    memory = {}
    for (looker, path), cards in state.memory.items():
        place = places[path]
        sees_it = seat in place.insiders(state)
        known = place.items(state) if sees_it else remembered(state, seat, place)
        if shared := _common(cards, known):
            memory[looker, path] = shared
    return memory


def with_own_fields(state: Any, source: Any, seat: int) -> Memory:
    """The state's memory, but with the `source`'s for the fields of one seat."""
    places = state.table.schema.secret_places(state.seats)
    own = {place.path for place in places if place.seat == seat}
    kept = {key: cards for key, cards in state.memory.items() if key[1] not in own}
    return kept | {key: cards for key, cards in source.memory.items() if key[1] in own}


def to_data(memory: Memory) -> dict[str, dict[str, list[Any]]]:
    data: dict[str, dict[str, list[Any]]] = {}
    for (looker, path), cards in sorted(memory.items(), key=str):
        data.setdefault(str(looker), {})[path] = list(cards)
    return data


def from_data(data: Mapping[str, Mapping[str, Sequence[Any]]], state: Any) -> Memory:
    """Whatever does not fit the state is forgotten, since the game may have changed."""
    memory = {}
    for looker in _all_lookers(state):
        for place in state.table.schema.secret_places(state.seats):
            cards = data.get(str(looker), {}).get(place.path, ())
            if still_there := _common(cards, place.items(state)):
                memory[looker, place.path] = still_there
    return memory


def _all_lookers(state: Any) -> list[Looker]:
    return [*range(state.seats), "public"]


def _common(cards: Iterable[Any], others: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(sorted((Counter(cards) & Counter(others)).elements()))
