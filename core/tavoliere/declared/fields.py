"""Reading what a class's annotations say of its fields."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from ..components import Deck
from ..components.cards import Pack
from ..components.kinds import AnyDice, Component, component_among
from ..components.zones import Chips, Discards, Label, Pieces, Unshown, Zone

T = TypeVar("T")

# One value; a list or a set of them; a `Deck`; a dict with them as keys; or several lists of them.
Form = Literal["one", "many", "deck", "keyed", "groups"]

_DECK_ZONE = Zone(shows="none", is_sorted=True)
# The cards of a `Hand[int]` or a `Hand[str]`, which belong to no pack.
PLAIN_CARDS: Mapping[Any, Pack] = {int: Pack(), str: Pack()}


@attrs.frozen(kw_only=True, eq=False)
class Field:
    """One field of a state, a part or a player. With a `zone`, its cards or dice lie there."""

    name: str
    key: str  # in views and positions
    container: Any
    group_type: Any = None  # `list` or `set`, if it has groups
    item_type: Any
    form: Form
    has_default: bool
    component: Component | None = None
    zone: Zone | None = None
    label: str = ""
    chips: Chips | None = None
    pieces: Pieces | None = None
    has_discards: bool = False
    is_internal: bool = False

    @property
    def is_declared(self) -> bool:
        return bool(self.component or self.chips or self.label or self.is_internal)

    @property
    def hides(self) -> bool:
        return self.zone is not None and self.zone.hides

    @property
    def is_by_seat(self) -> bool:
        """Is it a list of each seat's pieces?"""
        return self.pieces is not None and self.form == "groups" and self.container is list

    @property
    def size_key(self) -> str:
        return f"{self.key}_size"

    @property
    def choices(self) -> tuple[Any, ...]:
        """The words that a field for one of them may hold."""
        origin: object = get_origin(self.item_type)
        return get_args(self.item_type) if origin is Literal and self.form == "one" else ()

    def items(self, value: Any) -> list[Any]:
        """The cards, dice, cells or boxes in the field's value, or in a view of it."""
        if self.form == "one":
            return [] if value is None else [value]
        if self.form == "groups":
            groups = value.values() if isinstance(value, dict) else value
            return [item for group in groups for item in group]
        return list(value)


@attrs.frozen
class Record:
    """The fields of a class, and those of each entry in its list of `players`."""

    fields: tuple[Field, ...] = ()
    player_fields: tuple[Field, ...] = ()
    player_class: type | None = None

    @property
    def all_fields(self) -> tuple[Field, ...]:
        return self.fields + self.player_fields

    @property
    def is_declared(self) -> bool:
        return any(field.is_declared for field in self.all_fields)


def record_of(cls: type) -> Record:
    """It raises `TypeError` for a secret that is declared where it could not be kept."""
    return _record_of(cls)


@cache
def _record_of(cls: type) -> Record:
    hints = _hints(cls)
    player_class = _player_class(hints.get("players"))
    if player_class:
        del hints["players"]
    own = _fields(cls, hints)
    players = _fields(player_class, _hints(player_class)) if player_class else []
    for field in own:
        if field.zone and field.zone.owner_sees:
            raise TypeError(
                f"{cls.__name__}.{field.name} has no owner: "
                "put it in a class for one player, and list those in a field named players"
            )
    secrets = [field for field in own + players if field.hides and field.form != "deck"]
    if secrets:
        own = [_with_deck_hidden(cls, field, own + players) for field in own]
        players = [_with_deck_hidden(cls, field, own + players) for field in players]
    return Record(tuple(own), tuple(players), player_class)


def _hints(cls: type) -> dict[str, Any]:
    if not attrs.has(cls):
        return {}
    hints = get_type_hints(cls, localns={cls.__name__: cls}, include_extras=True)
    return {field.name: hints[field.name] for field in attrs.fields(cls) if field.init}


def _player_class(hint: Any) -> type | None:
    entry = get_args(hint)[0] if get_origin(hint) is list else None
    return entry if isinstance(entry, type) and attrs.has(entry) else None


def _fields(cls: type, hints: Mapping[str, Any]) -> list[Field]:
    return [_field(cls, name, hint) for name, hint in hints.items()]


def _field(cls: type, name: str, hint: Any) -> Field:
    bare, notes = unwrap(hint)
    if any(zone.hides for zone in _zones_within(bare, set())):
        raise TypeError(
            f"{cls.__name__}.{name} has hidden cards or dice inside it: "
            "give them a field of their own, in the state or in one of its players"
        )
    form, item, inner_notes = _form(bare)
    item_type, item_notes = unwrap(item)
    component = component_among(notes if form == "one" else item_notes)
    notes += inner_notes
    zone = _last(Zone, notes)
    if zone:
        _check_contents(f"{cls.__name__}.{name}", zone, component)
    if zone and component is None:
        component = PLAIN_CARDS.get(item_type, PLAIN_CARDS[str])
    if form == "deck" and component:
        zone = _DECK_ZONE
    label = _last(Label, notes)
    is_internal = _last(Unshown, notes) is not None
    if is_internal and zone:
        raise TypeError(f"{cls.__name__}.{name} holds cards or dice, so it cannot be Internal")
    return Field(
        name=name,
        key=name.rstrip("_"),
        container=get_origin(bare),
        group_type=get_origin(unwrap(get_args(bare)[-1])[0]) if form == "groups" else None,
        item_type=item_type,
        form=form,
        has_default=attrs.fields_dict(cls)[name].default is not attrs.NOTHING,
        component=None if is_internal else component,
        zone=zone,
        label=label.text if label else "",
        chips=_last(Chips, notes),
        pieces=_last(Pieces, notes),
        has_discards=_last(Discards, notes) is not None,
        is_internal=is_internal,
    )


def _check_contents(name: str, zone: Zone, component: Component | None) -> None:
    """Only cards and dice are followed from step to step, and dealt again."""
    if zone.holds_dice and not isinstance(component, AnyDice):
        raise TypeError(f"{name} must say which dice it holds: D6, or Annotated with a Die")
    if component is not None and not isinstance(component, Pack | AnyDice):
        raise TypeError(f"{name} can hold only cards or dice: make a Pack for anything else")


def unwrap(hint: Any) -> tuple[Any, list[Any]]:
    """A type without its annotations or its `| None`, and those annotations."""
    if get_origin(hint) is Annotated:
        inner, *notes = get_args(hint)
        bare, inner_notes = unwrap(inner)
        return bare, inner_notes + notes
    if get_origin(hint) in (Union, UnionType):
        choices = [choice for choice in get_args(hint) if choice is not NoneType]
        if len(choices) == 1:
            return unwrap(choices[0])
    return hint, []


def _form(bare: Any) -> tuple[Form, Any, list[Any]]:
    """How a type holds its items, the items' type, and any annotations on a list of them."""
    container = get_origin(bare)
    if container not in (Deck, list, set, frozenset, tuple, dict):
        return "one", bare, []
    if container is Deck:
        return "deck", get_args(bare)[0], []
    inner, inner_notes = unwrap(get_args(bare)[-1 if container is dict else 0])
    if get_origin(inner) in (list, set):
        return "groups", get_args(inner)[0], inner_notes
    return "keyed" if container is dict else "many", get_args(bare)[0], []


def _zones_within(hint: Any, visited: set[type]) -> Iterator[Zone]:
    if isinstance(hint, type) and attrs.has(hint) and hint not in visited:
        visited.add(hint)
        inside: Iterable[Any] = _hints(hint).values()
    else:
        inside = get_args(hint)
    for part in inside:
        if isinstance(part, Zone):
            yield part
        else:
            yield from _zones_within(part, visited)


def _last(kind: type[T], notes: Iterable[object]) -> T | None:
    found = [note for note in notes if isinstance(note, kind)]
    return found[-1] if found else None


def _with_deck_hidden(cls: type, field: Field, fields: list[Field]) -> Field:
    """Beside hidden cards, a plain deck would tell by elimination what they are."""
    if field.form != "deck" or field.zone or field.is_internal:
        return field
    dealt_from = {other.component for other in fields if other.form == "deck"}
    for other in fields:
        is_plain = other.component in PLAIN_CARDS.values()
        is_from_a_pack = isinstance(other.component, Pack) and not is_plain
        is_alike = other.item_type is field.item_type
        if other.hides and is_from_a_pack and is_alike and other.component not in dealt_from:
            raise TypeError(
                f"{cls.__name__}.{field.name} must say what it holds: "
                f"give its cards the same type as those of {other.name}"
            )
    return attrs.evolve(field, zone=_DECK_ZONE, component=PLAIN_CARDS[field.item_type])
