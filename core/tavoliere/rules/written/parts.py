"""The state that a file's rules add to a game, as parts whose fields declare what they are."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

import attrs

from ...components import CardFace, Chips, Deck, Discards, Hand, Internal, Label, Pack, Pieces, Pile
from ...components.dice import Face
from ...components.kinds import Cells
from ...errors import BadData
from ...language import N_, Phrase, _
from ..events import Viewer
from ..state import Part
from .model import CardDeck, Counter, Writing
from .values import field_name

COUNTERS = "counters"
TERRAIN = "terrain"
DECKS = "decks"
LEDGER = "ledger"

_BONUS = N_("bonus")
_CELLS = Cells()
_DECK_COLOURS = {"event": "orange", "role": "violet", "action": "cyan"}
_DECK_SYMBOLS = {"event": "!", "role": "☺", "action": "★"}

# The facts that a moment has brought, as a step's argument.
Pairs = tuple[tuple[str, Face], ...]
# A field's type, and its default.
Fields = dict[str, tuple[Any, Any]]


@attrs.define
class Account:
    """One player's entry in the ledger. `points` and `used` go by the rules' ids."""

    points: Internal[dict[str, int]] = attrs.Factory(dict)
    used: Internal[set[str]] = attrs.Factory(set)
    extra_turns: Internal[int] = 0
    last_turn_in: Internal[str] = ""  # a `stage`
    is_in_turn: Internal[bool] = False
    is_in_extra_turn: Internal[bool] = False


@attrs.define
class Ledger(Part):
    """What the rules must remember: points given, rules used up, turns owed and who has won."""

    players: list[Account]
    used: Internal[set[str]] = attrs.Factory(set)
    notes: Internal[dict[str, int]] = attrs.Factory(dict)
    work: Internal[int] = 0
    last_rule_in: Internal[str] = ""  # a `stage`
    # The moment whose rules are running: its name, the rule's place, the player and the facts.
    under_way: Internal[tuple[str, int, int | None, Pairs] | None] = None
    is_ending: Internal[bool] = False
    ending: Internal[str] = ""
    ended_by: Internal[int | None] = None

    is_watched = False
    derived = frozenset({_BONUS})

    def view(self, viewer: Viewer) -> dict[str, Any]:
        bonuses = (sum(account.points.values()) for account in self.players)
        return {"players": [{_BONUS: bonus} if bonus else {} for bonus in bonuses]}

    def validate(self, state: Any) -> None:
        if self.ended_by is not None and not 0 <= self.ended_by < state.seats:
            raise BadData.out_of_range("ended_by", self.ended_by, 0, state.seats - 1)


class _Declared(Part):
    """Its steps say for themselves what is secret."""

    __slots__ = ()
    is_watched = False


def parts_for(
    writing: Writing, cell_type: type, packs: Mapping[str, Pack]
) -> dict[str, type[Part]]:
    parts: dict[str, type[Part]] = {LEDGER: Ledger}
    if writing.counters:
        parts[COUNTERS] = _counters_part(writing.counters)
    if writing.terrains:
        parts[TERRAIN] = _terrain_part(writing, cell_type)
    if writing.decks:
        parts[DECKS] = _decks_part(writing.decks, packs)
    return parts


def _part(name: str, own: Fields, each: Fields, base: type = _Declared) -> type[Part]:
    if each:
        player = _class(f"{name}OfPlayer", each, object)
        own = own | {"players": (list[player], attrs.NOTHING)}  # type: ignore[valid-type]
    part: type[Part] = _class(name, own, base)
    return part


def _class(name: str, fields: Fields, base: type) -> Any:
    namespace = {key: attrs.field(default=default) for key, (_type, default) in fields.items()}
    namespace["__annotations__"] = {key: kind for key, (kind, _default) in fields.items()}
    return attrs.define(kw_only=True)(type(name, (base,), namespace))


def _counters_part(counters: Mapping[str, Counter]) -> type[Part]:
    class Bounded(_Declared):
        __slots__ = ()

        def validate(self, state: Any) -> None:
            for counter in counters.values():
                for holder in state.parts[COUNTERS].players if counter.each else [self]:
                    value = getattr(holder, field_name(counter.name))
                    if not counter.least <= value <= counter.most:
                        raise BadData.out_of_range(counter.name, value, counter.least, counter.most)

    own: Fields = {}
    each: Fields = {}
    for name, counter in counters.items():
        fields = each if counter.each else own
        fields[field_name(name)] = Annotated[int, Chips(), Label(counter.title)], counter.start
    return _part("Counters", own, each, Bounded)


def _terrain_part(writing: Writing, cell_type: type) -> type[Part]:
    fields: Fields = {}
    for name, terrain in writing.terrains.items():
        look = Pieces(terrain.title, shape="", colour=terrain.colour, symbol=terrain.symbol)
        cells = set[Annotated[cell_type, _CELLS]]  # type: ignore[valid-type]
        start: Any = attrs.Factory(partial(set, terrain.cells))
        fields[field_name(name)] = Annotated[cells, look], start
    return _part("Terrain", fields, {})


def _decks_part(decks: Mapping[str, CardDeck], packs: Mapping[str, Pack]) -> type[Part]:
    own: Fields = {}
    each: Fields = {}
    for name, deck in decks.items():
        card: Any = Annotated[str, packs[name]]
        title = Label(deck.title)
        own[stock_field(name)] = Annotated[Deck[card], Discards(), title], attrs.NOTHING
        in_play = own if deck.use == "event" else each
        in_play[play_field(name)] = Annotated[Pile[card], Label(_in_play(deck))], attrs.NOTHING
        if deck.use == "action":
            each[hand_field(name)] = Annotated[Hand[card], title], attrs.NOTHING
    return _part("Decks", own, each)


def _in_play(deck: CardDeck) -> Phrase:
    if deck.use == "role":
        return deck.title
    return Phrase(lambda: _("{deck}, this round").format(deck=deck.title.translated()))


def pack_of(deck: CardDeck) -> Pack:
    colour, symbol = _DECK_COLOURS[deck.use], _DECK_SYMBOLS[deck.use]
    return Pack(
        CardFace(card.key, card.title, colour=colour, symbol=symbol)
        for card in deck.cards
        for _copy in range(card.copies)
    )


def stock_field(deck: str) -> str:
    return field_name(f"{deck}_deck")


def play_field(deck: str) -> str:
    return field_name(f"{deck}_in_play")


def hand_field(deck: str) -> str:
    return field_name(f"{deck}_hand")


def stage(state: Any) -> str:
    """The round and the phase."""
    return f"{state.round} {state.phase}"


def cells_of(state: Any, terrain: str) -> set[Any]:
    cells: set[Any] = getattr(state.parts[TERRAIN], field_name(terrain))
    return cells


def cards_in_play(state: Any, deck: str, seat: int | None) -> list[str]:
    """An event deck's, or with a seat that player's."""
    part = state.parts[DECKS]
    cards: list[str] = getattr(part if seat is None else part.players[seat], play_field(deck))
    return cards
