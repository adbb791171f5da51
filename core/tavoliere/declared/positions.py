"""The state before set-up, and in a position, as far as the fields declare it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from ..components import Deck
from ..components.cards import Pack
from ..data.plain import unstructure
from ..files.shapes import structure
from .fields import Field, Record, record_of
from .validity import check_seats
from .views import DISCARDS


def blank(cls: type, options: Any, seats: int) -> Any:
    """Each deck is full, each seat has a player, and any other field with no default is empty."""
    record = record_of(cls)
    values = _blank_values(record.fields, options, seats)
    if record.player_class:
        fields = record.player_fields
        values["players"] = [
            record.player_class(**_blank_values(fields, options, seats)) for _seat in range(seats)
        ]
    return cls(**values)


def _blank_values(fields: Iterable[Field], options: Any, seats: int) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for field in fields:
        if field.has_default:
            continue
        if field.form == "deck" and field.component:
            values[field.name] = Deck(field.component.values(options))
        elif field.is_by_seat:
            values[field.name] = [field.group_type() for _seat in range(seats)]
        elif field.form != "one" and field.component:
            values[field.name] = field.container()
        elif field.chips:
            values[field.name] = 0
    return values


def derived_keys(record: Record) -> frozenset[str]:
    """The keys that a view has, and a position does not need."""
    return frozenset(field.size_key for field in record.all_fields if field.hides)


def unordered_keys(record: Record) -> frozenset[str]:
    """The keys of a view whose lists are in no order that matters."""
    keys = {DISCARDS} if any(field.has_discards for field in record.fields) else set()
    for field in record.all_fields:
        is_set = field.component is not None and field.container is set
        if is_set or (field.zone and field.zone.is_sorted):
            keys.add(field.key)
    return frozenset(keys)


def arranged(holder: Any, position: Mapping[str, Any]) -> Any:
    """A new state or part, with a position's values in place of its own."""
    record = record_of(type(holder))
    data = unstructure(holder) | dict(position)
    if any(field.has_discards for field in record.fields):
        data.pop(DISCARDS, None)
    described = position.get("players")
    if record.is_declared and record.player_class and isinstance(described, list):
        check_seats(described, len(holder.players))
        data["players"] = [
            unstructure(blank_player) | given if isinstance(given, dict) else given
            for blank_player, given in zip(holder.players, described, strict=True)
        ]
    return structure(data, type(holder))


def take_dealt_cards_from_decks(
    state: Any, position: Mapping[str, Any], part: str | None = None
) -> None:
    """A deck that a position does not describe holds whatever is nowhere else.

    It does the decks of the state itself, or else those of one `part`.
    """
    own = position if part is None else position[part]
    places = state.table.schema.card_places(state.seats)
    for deck in places:
        pack = deck.field.component
        is_described = deck.field.key in deck.in_view(position)
        if deck.field.form != "deck" or deck.part != part or is_described:
            continue
        assert isinstance(pack, Pack)
        left = Counter(deck.items(state))
        for place in places:
            if place.field.component is pack and place is not deck:
                left.subtract(pack.whole(card, state.options) for card in place.items(state))
        if deck.field.has_discards:
            left.subtract(structure(own.get(DISCARDS, []), list[int | str]))
        setattr(deck.holder(state), deck.field.name, Deck(left.elements()))
