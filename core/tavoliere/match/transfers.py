"""Which cards a step has moved, and who saw each of them go."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..declared.memory import Looker, Memory, remembered
from ..declared.schema import Place
from ..rules.events import PUBLIC

Lookers = frozenset[Looker]
Contents = Mapping[Place, list[Any]]


class Transfer(NamedTuple):
    """A card with no `source` or no `target` is in the open, such as a step's argument."""

    card: Any
    source: Place | None
    target: Place | None
    seen_by: Lookers


def everybody(state: Any) -> Lookers:
    return frozenset([*range(state.seats), PUBLIC])


def in_sight_of(state: Any, place: Place | None, cards: Sequence[Any], card: Any) -> Lookers:
    """Who can see one of the `cards` in a place."""
    if place is None or not place.is_hidden(state):
        return everybody(state)
    zone = place.field.zone
    if zone and zone.shows == "top" and cards[zone.top] == card:
        return everybody(state)
    return frozenset(place.insiders(state))


def find_transfers(
    state: Any, before: Contents, after: Contents, watchers: Lookers, drawn: Any = None
) -> list[Transfer]:
    """The contents are those of the places that changed. Only `watchers` see a card leave.

    A card that was `drawn` came face down, even from a deck that is in no field.
    """
    journeys = list(_journeys(before, after))
    transfers = []
    for card, source, target in journeys:
        left_from = before[source] if source else ()
        seen_by = in_sight_of(state, source, left_from, card)
        if source is None and card == drawn:
            seen_by = frozenset()
        together = [journey for journey in journeys if journey[1:] == (source, target)]
        if source and len(together) == len(left_from):  # whoever knew of it knows where it went
            seen_by |= {looker for looker in watchers if card in remembered(state, looker, source)}
        arrived_in = after[target] if target else ()
        seen_by = (seen_by & watchers) | in_sight_of(state, target, arrived_in, card)
        transfers.append(Transfer(card, source, target, seen_by))
    return transfers


def _journeys(
    before: Contents, after: Contents
) -> Iterator[tuple[Any, Place | None, Place | None]]:
    departures: dict[tuple[Any, Any], list[Place]] = {}
    for place, cards in before.items():
        for card in _without(cards, after[place]):
            departures.setdefault((place.field.component, card), []).append(place)
    for place, cards in after.items():
        for card in _without(cards, before[place]):
            sources = departures.get((place.field.component, card))
            yield card, sources.pop() if sources else None, place
    for (_pack, card), sources in departures.items():
        for source in sources:
            yield card, source, None


def _without(cards: Sequence[Any], others: Sequence[Any]) -> list[Any]:
    """Counters are slow, and only a pack with copies of a card needs them."""
    different = set(cards)
    if len(different) == len(cards):
        return sorted(different.difference(others))
    return sorted((Counter(cards) - Counter(others)).elements())


def memory_after(
    state: Any, transfers: Sequence[Transfer], before: Contents, after: Contents
) -> Memory:
    """Whoever cannot tell which card has left a place forgets all that they knew of it."""
    memory = dict(state.memory)
    for place in filter(_can_be_remembered, after):
        left = [transfer for transfer in transfers if transfer.source is place]
        came = [transfer for transfer in transfers if transfer.target is place]
        tops = _tops_still_there(place, before[place], after[place])
        insiders = place.insiders(state)
        for looker in everybody(state):
            cards = list(memory.pop((looker, place.path), ()))
            if looker in insiders:
                continue
            for transfer in left:
                if looker not in transfer.seen_by:
                    cards.clear()
                elif transfer.card in cards:
                    cards.remove(transfer.card)
            cards += [transfer.card for transfer in came if looker in transfer.seen_by]
            cards += tops.difference(cards)
            if cards:
                memory[looker, place.path] = tuple(sorted(cards))
    return memory


def _can_be_remembered(place: Place) -> bool:
    return place.field.hides and place.field.form != "deck"


def _tops_still_there(place: Place, before: Sequence[Any], after: Sequence[Any]) -> set[Any]:
    zone = place.field.zone
    if zone is None or zone.shows != "top":
        return set()
    return {cards[zone.top] for cards in (before, after) if cards}.intersection(after)
