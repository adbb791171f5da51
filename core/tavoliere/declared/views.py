"""A view, made from what the fields declare."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from ..components.cards import Pack
from ..data.plain import unstructure
from .fields import Field, Record

DISCARDS = "discards"

# May the viewer see the secrets of this seat? `None` stands for what no player sees.
Sees = Callable[[int | None], bool]


def declared_view(holder: Any, record: Record, sees: Sees, state: Any = None) -> dict[str, Any]:
    """A state or a part as JSON data. A hidden field is left out, and `NAME_size` counts it."""
    view = _fields_in_view(holder, record.fields, sees(None), sees(None), state)
    if record.player_class:
        view["players"] = [
            _fields_in_view(player, record.player_fields, sees(None), sees(seat), state)
            for seat, player in enumerate(holder.players)
        ]
    for field in record.fields:
        if field.has_discards and state is not None:
            assert isinstance(field.component, Pack)
            view[DISCARDS] = cards_in_no_field(state, field.component)
    return view


def _fields_in_view(
    holder: Any, fields: Iterable[Field], sees_all: bool, is_owner: bool, state: Any
) -> dict[str, Any]:
    view: dict[str, Any] = {}
    cupped: dict[str, list[Any]] = {}
    for field in fields:
        if field.is_internal:
            continue
        value = getattr(holder, field.name)
        zone = field.zone
        if zone is None:
            view[field.key] = unstructure(value)
            continue
        is_open = not zone.hides or sees_all or (is_owner and zone.owner_sees)
        if zone.hidden_while and state is not None and not zone.hidden_while(state):
            is_open = True
        if is_open:
            view[field.key] = _listed(value, zone.is_sorted)
        elif zone.cup:
            view[field.key] = {}
            cupped[zone.cup] = field.items(value)
        elif zone.shows == "top":
            view[field.key] = [value[zone.top]] if value else []
        if zone.hides and not zone.cup:
            view[field.size_key] = len(field.items(value))
    for cup, dice in cupped.items():
        view[cup] = sorted(view[cup] + dice)
    return view


def _listed(value: Any, is_sorted: bool) -> Any:
    if isinstance(value, dict):
        return {str(key): _listed(group, is_sorted) for key, group in value.items()}
    return sorted(value) if is_sorted else unstructure(value)


def cards_in_no_field(state: Any, pack: Pack) -> list[Any]:
    left = Counter(pack.values(state.options))
    for place in state.table.schema.card_places(state.seats):
        if place.field.component is pack:
            left.subtract(place.items(state))
    return list(left.elements())
