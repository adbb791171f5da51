"""`DeclaredEncoding`: the encoding that follows from a game's fields and gaps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ..components.kinds import Component, Seats
from ..declared.fields import Field
from ..declared.schema import Place
from ..declared.views import DISCARDS
from ..rules.moves import Move, MoveKind
from .encoding import Encoding

_END = "end of gap"
_LETTERS = tuple(f"letter {chr(byte)!a}" for byte in range(256))
_DIGITS = _LETTERS[ord("0") : ord("9") + 1]


class DeclaredEncoding(Encoding):
    """A move is its kind, and then the value of each gap. Each field is a block of numbers.

    A field is left out if it is a text, or a collection with no component's type.
    """

    def actions(self) -> Sequence[str]:
        names = [_END]
        for kind in self.game.table.moves:
            names.append(kind.usage)
            for gap in kind.gaps:
                is_number = int in (kind.gaps[gap], kind.item_types.get(gap))
                spelt = [" ", *(_DIGITS if is_number else _LETTERS)]
                names += [f"= {value}" for value in self._values(kind, gap)] or spelt
        return list(dict.fromkeys(names))

    def spell(self, move: Move) -> Sequence[str]:
        names = [move.kind.usage]
        for gap, value in move.fields.items():
            is_listed = bool(self._values(move.kind, gap))
            for item in value if isinstance(value, tuple) else [value]:
                if is_listed:
                    names.append(f"= {item}")
                else:
                    names += [*(_LETTERS[byte] for byte in str(item).encode()), " "]
            if isinstance(value, tuple):
                names.append(_END)
        return names

    def _values(self, kind: MoveKind, gap: str) -> Sequence[Any]:
        """All that a gap can hold, or nothing if it must be spelt out."""
        if component := kind.components.get(gap):
            return list(self._places_of[component])
        return () if isinstance(kind.gaps[gap], type) else sorted(kind.gaps[gap])

    @cached_property
    def _places_of(self) -> Mapping[Component, dict[Any, int]]:
        table = self.game.table
        in_gaps = [component for kind in table.moves for component in kind.components.values()]
        seats = range(self.game.player_range(self.options)[1])
        places = {}
        for component in (*table.schema.components, *in_gaps):
            values = seats if isinstance(component, Seats) else component.values(self.options)
            places[component] = self.places(dict.fromkeys(values))
        return places

    def observe(self, view: Mapping[str, Any], seat: int) -> Mapping[str, Sequence[float]]:
        """Players count from the observer, so that one policy can play in any seat."""
        seats = _seat_count(view)
        blocks = {"phase": self.counts([view["phase"]], self.places(self.game.flow.by_name))}
        by_distance = sorted(
            self.game.table.schema.places(seats),
            key=lambda place: -1 if place.seat is None else (place.seat - seat) % seats,
        )
        for place in by_distance:
            name = place.path
            if place.seat is not None:
                name = name.replace(f"[{place.seat}]", f"[+{(place.seat - seat) % seats}]")
            if numbers := list(self._numbers(place, view, seat, seats)):
                blocks[name] = numbers
        return blocks

    def _numbers(
        self, place: Place, view: Mapping[str, Any], seat: int, seats: int
    ) -> Iterator[float]:
        field, table = place.field, place.in_view(view)
        value = table.get(field.key)
        if field.is_internal:
            return
        if field.component is None:
            if field.form == "one" and field.item_type in (int, bool, float):
                yield float(value or 0)
            elif field.choices:
                yield from self.counts([value], self.places(field.choices))
            return
        places = self._places_of[field.component]
        if field.is_by_seat and value:
            for cells in value[seat:] + value[:seat]:
                yield from self.counts(cells, places)
            return
        items = _items(field, value)
        if isinstance(field.component, Seats):
            items = [(other - seat) % seats for other in items] if seats else items
        if field.has_discards:
            yield from self.counts(table.get(DISCARDS, ()), places)
        if field.hides:
            yield float(table.get(field.size_key, 0))
        if field.form != "deck":
            yield from self.counts(items, places)
        if field.form == "keyed":
            written = {field.item_type(key): number for key, number in (value or {}).items()}
            for key in places:
                number = written.get(key)
                yield float(number) if isinstance(number, int | float) else 0.0


def _items(field: Field, value: Any) -> list[Any]:
    items = [] if value is None else field.items(value)
    return [field.item_type(key) for key in items] if field.form == "keyed" else items


def _seat_count(view: Mapping[str, Any]) -> int:
    """It is 0 for a game with no list of players, whose fields are all the table's."""
    tables = [view, *(part for part in view.values() if isinstance(part, dict))]
    return max(len(table.get("players", ())) for table in tables)
