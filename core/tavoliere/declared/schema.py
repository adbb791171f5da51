"""`Schema`: all that a game's state and its parts declare."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ..components.cards import Pack
from ..components.kinds import AnyDice, Cells, Component
from .fields import Field, record_of


class Place(NamedTuple):
    """A field of the state or of a `part`, or of one `seat`'s entry in their `players`."""

    field: Field
    part: str | None
    seat: int | None
    path: str

    def holder(self, state: Any) -> Any:
        """The object whose field it is."""
        top = state if self.part is None else state.parts[self.part]
        return top if self.seat is None else top.players[self.seat]

    def value(self, state: Any) -> Any:
        return getattr(self.holder(state), self.field.name)

    def items(self, state: Any) -> list[Any]:
        return self.field.items(self.value(state))

    def in_view(self, view: Mapping[str, Any]) -> Mapping[str, Any]:
        """The table of a view that would have its key. A hand-written view may have none."""
        top: Mapping[str, Any] = view if self.part is None else view.get(self.part, {})
        if self.seat is None:
            return top
        players = top.get("players", ())
        return players[self.seat] if self.seat < len(players) else {}

    def is_hidden(self, state: Any) -> bool:
        zone = self.field.zone
        if zone is None or not zone.hides:
            return False
        return zone.hidden_while is None or zone.hidden_while(state)

    def insiders(self, state: Any) -> tuple[int, ...]:
        """The seats that see all of it even while it is hidden."""
        if self.seat is None or not (self.field.zone and self.field.zone.owner_sees):
            return ()
        return (self.seat, *state.witnesses(self.seat)) if self.part is None else (self.seat,)


class Schema:
    """The fields of one game.

    Attributes:
        is_declared: Does any field of the state itself say what it is?
        is_watched: Does the engine watch each step, to work out its secrets and its sentences?
        hides: Does any field hide something?
    """

    def __init__(self, state: type, parts: Mapping[str, type]) -> None:
        self._records = {None: record_of(state)} | {
            name: record_of(part) for name, part in parts.items()
        }
        self._places: dict[int, list[Place]] = {}
        self._secret_places: dict[int, list[Place]] = {}
        self.fields = [field for record in self._records.values() for field in record.all_fields]
        self.is_declared = record_of(state).is_declared
        watched = [cls for cls in (state, *parts.values()) if getattr(cls, "is_watched", True)]
        self._watched_fields = [field for cls in watched for field in record_of(cls).all_fields]
        is_any_declared = any(field.is_declared for field in self._watched_fields)
        self.is_watched = state in watched and is_any_declared
        self.hides = any(field.hides for field in self.fields)

    def places(self, seats: int) -> list[Place]:
        """Every field: the table's, and then each seat's in turn."""
        if seats not in self._places:
            self._places[seats] = list(self._find_places(seats))
        return self._places[seats]

    def secret_places(self, seats: int) -> list[Place]:
        """Those that hide something, in the order in which they are dealt again."""
        if seats not in self._secret_places:
            hiding = [place for place in self.places(seats) if place.field.hides]
            self._secret_places[seats] = sorted(hiding, key=_order_of_dealing)
        return self._secret_places[seats]

    def card_places(self, seats: int) -> list[Place]:
        """Those in which cards lie."""
        return [
            place
            for place in self.places(seats)
            if place.field.zone and isinstance(place.field.component, Pack)
        ]

    def _find_places(self, seats: int) -> Iterator[Place]:
        for seat in (None, *range(seats)):
            for part, record in self._records.items():
                prefix = "" if part is None else f"{part}."
                if seat is not None:
                    prefix += f"players[{seat}]."
                for field in record.fields if seat is None else record.player_fields:
                    yield Place(field, part, seat, prefix + field.key)

    @cached_property
    def components(self) -> list[Component]:
        return list(dict.fromkeys(field.component for field in self.fields if field.component))

    @cached_property
    def cells(self) -> Cells | None:
        """The cells that its fields name, if it is played on a board."""
        return next((kind for kind in self.components if isinstance(kind, Cells)), None)

    @cached_property
    def makes_choices_secret(self) -> bool:
        """Could a player's list of moves show something that only they can see?"""
        has_hands = any(field.zone and field.zone.owner_sees for field in self._watched_fields)
        return self.is_watched and has_hands


def _order_of_dealing(place: Place) -> tuple[int, bool, bool]:
    """Seat by seat: hands, other cards, and then dice. Seeded games depend on this order."""
    assert place.field.zone is not None
    is_dice = isinstance(place.field.component, AnyDice)
    return -1 if place.seat is None else place.seat, is_dice, not place.field.zone.is_sorted
