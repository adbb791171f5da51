"""The base classes of a game's state, and of the part that a variant adds to it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import attrs

from ..components import ScoreSheet
from ..components.chance import Dealer
from ..data.copier import copied
from ..declared import positions, validity
from ..declared.fields import record_of
from ..declared.memory import Memory, with_shown
from ..declared.validity import check_seats
from ..declared.views import declared_view
from ..errors import within
from .events import EventKind, Viewer
from .moves import Move, Refusal
from .rule_table import RuleTable

Settings = TypeVar("Settings")
SomePart = TypeVar("SomePart", bound="Part")


class Prompt(NamedTuple):
    """The step at which a seat waits. `text` is a template that `args` fills in.

    It is `secret` if its moves would tell other players something that they may not know.
    """

    name: str
    args: Mapping[str, Any]
    rule: str | None
    text: str
    secret: bool


class _Data:
    """What a state and a part have in common. Subclasses are attrs classes of plain data."""

    __slots__ = ()

    unordered: ClassVar[frozenset[str]] = frozenset()
    """The keys of the view whose lists a scenario may give in any order."""

    derived: ClassVar[frozenset[str]] = frozenset()
    """The keys of the view, or of its players, that a position may hold but does not need."""

    is_watched: ClassVar[bool] = True
    """Does the engine watch each step for the declared cards and dice? It then works out which
    choices, moves and events are secret, remembers what each seat has seen, and tells draws and
    rolls. A game that says all that itself can turn this off, and runs faster."""

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """What the viewer may know, as fresh JSON data. By default, all that no field hides."""
        return declared_view(self, record_of(type(self)), viewer.sees)

    def redeal(self, dealer: Dealer) -> None:
        """Deal afresh whatever else the view hides from `dealer.seat`, besides declared fields."""

    def adopt(self, other: Self, seat: int) -> None:
        """Take from `other` all that `seat` may change in a secret phase."""
        if hasattr(self, "players") and hasattr(other, "players"):
            self.players[seat] = other.players[seat]


class Part(_Data):
    """A variant's own state. Views and positions hold it under the key in `Game.parts`."""

    __slots__ = ()

    @classmethod
    def new(cls, options: Any, seats: int) -> Self:
        """The part before set-up."""
        part: Self = positions.blank(cls, options, seats)
        return part

    def validate(self, state: Any) -> None:
        """Raise `BadData` if this part is impossible."""


class State(_Data, Generic[Settings]):
    """Everything about a game in progress, except the engine's place in the flow.

    A field with `init=False` is copied but not saved: `derive` works it out again.
    The engine keeps the attributes below up to date, and rules only read them.
    """

    __slots__ = (
        "listener",
        "memory",
        "options",
        "parts",
        "phase",
        "referee",
        "round",
        "seats",
        "stale",
        "table",
    )
    options: Settings
    seats: int
    round: int
    phase: str
    referee: bool
    table: RuleTable
    parts: dict[str, Part]
    listener: Callable[[EventKind, int | None, dict[str, Any]], None] | None
    stale: bool
    memory: Memory

    shows_recent_events: ClassVar[bool] = False
    """Has a `Scene` its `recent` events even though the game is not watched?"""

    @classmethod
    def new(cls, options: Settings, seats: int) -> Self:
        """The state before set-up, which involves no luck.

        By default each declared deck is full, each seat has its entry in `players`, and the other
        declared fields are empty.
        """
        state: Self = positions.blank(cls, options, seats)
        return state

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """What the viewer may know, as fresh JSON data. By default, all that no field hides."""
        view = self._method("view")
        return view(self, viewer) if view else view_of_fields(self, viewer, type(self))

    def witnesses(self, seat: int) -> Iterable[int]:
        """The other seats that may look at this seat's hand, and behind its screen."""
        witnesses = self._method("witnesses")
        return witnesses(self, seat) if witnesses else ()

    def show(
        self, cards: Iterable[Any], to: int | None = None, *, held_by: int | None = None
    ) -> None:
        """Let a seat, or else everybody, see some hidden cards, which stay where they are.

        If the pack has copies of them, `held_by` must say whose they are.
        """
        self.memory = with_shown(self, cards, to, held_by)

    def predeal(self, dealer: Dealer, sizes: Mapping[Any, int]) -> None:
        """Deal what can be inferred of the hands, now that their unseen cards are in the deck.

        `sizes` says how many cards each emptied place must have again.
        """
        if predeal := self._method("predeal"):
            predeal(self, dealer, sizes)

    def redeal(self, dealer: Dealer) -> None:
        """Deal afresh whatever else the view hides from `dealer.seat`, besides declared fields."""
        if redeal := self._method("redeal"):
            redeal(self, dealer)

    def arrange(self, position: dict[str, Any]) -> None:
        """Change a new state into a position. By default its keys are the state's fields."""
        if arrange := self._method("arrange"):
            arrange(self, position)
            return
        arranged = positions.arranged(self, position)
        for field in attrs.fields(type(self)):  # type: ignore[arg-type]
            if field.init:
                setattr(self, field.name, getattr(arranged, field.name))
        positions.take_dealt_cards_from_decks(self, position)

    def validate(self) -> None:
        """Raise `BadData` if the state is impossible. It must hold at every pause in play."""
        if validate := self._method("validate"):
            validate(self)

    def derive(self) -> None:
        """Work out the fields that are not saved."""

    def score(self) -> ScoreSheet:
        """The score sheet as it stands."""
        raise NotImplementedError(f"{type(self).__name__} must define score()")

    def refusal(self, seat: int, move: Move, prompt: Prompt) -> Refusal | None:
        """Why a move that was not listed is illegal. `None` leaves that to the engine."""
        refusal = self._method("refusal")
        return refusal(self, seat, move, prompt) if refusal else None

    def rule_behind(self, move: Move) -> str | None:
        """The rule that a move cites as it is played. Override it if one kind serves several."""
        return move.kind.rule

    def emit(self, kind: EventKind, seat: int | None = None, /, **data: Any) -> None:
        """Report an event, whose data must not change afterwards.

        On a very hot path, `if state.listener:` saves gathering data that nobody will read.
        """
        if self.listener is not None:
            self.listener(kind, seat, data)

    def relist(self) -> None:
        """Say that other waiting seats may have different moves now, as emptying a deck does."""
        self.stale = True

    def part(self, kind: type[SomePart]) -> SomePart:
        """A variant's part of the state."""
        for part in self.parts.values():
            if isinstance(part, kind):
                return part
        raise LookupError(f"the game has no part {kind.__name__}")

    def copy(self) -> Self:
        """An independent state, to which nobody listens."""
        twin = copied(self)
        twin.options = self.options
        twin.seats = self.seats
        twin.table = self.table
        twin.round = self.round
        twin.phase = self.phase
        twin.referee = self.referee
        twin.listener = None
        twin.stale = self.stale
        twin.memory = self.memory
        parts = self.parts
        twin.parts = parts and {name: copied(part) for name, part in parts.items()}
        return twin

    def _method(self, name: str) -> Callable[..., Any] | None:
        """What `Rules.method` has supplied. A state that is in no match has no rules."""
        return self.table.methods.get(name) if hasattr(self, "table") else None


def view_of_fields(state: State[Any], viewer: Viewer, cls: type) -> dict[str, Any]:
    """The fields that this class gives the state, without what they hide from the viewer."""

    def sees(seat: int | None) -> bool:
        return viewer.sees_all if seat is None else viewer.sees(seat, *state.witnesses(seat))

    return declared_view(state, record_of(cls), sees, state)


def has_own_redeal(state: State[Any]) -> bool:
    """Has it secrets that its fields do not declare?"""
    if "redeal" in state.table.methods or type(state).redeal is not State.redeal:
        return True
    return any(type(part).redeal is not Part.redeal for part in state.parts.values())


def unordered_keys(data: _Data) -> frozenset[str]:
    return data.unordered | positions.unordered_keys(record_of(type(data)))


def derived_keys(data: _Data) -> frozenset[str]:
    return data.derived | positions.derived_keys(record_of(type(data)))


def settle(state: State[Any]) -> None:
    """Check a state that came from outside, and work out its derived fields."""
    check_seats(getattr(state, "players", None), state.seats)
    for name, part in state.parts.items():
        if record_of(type(part)).is_declared:
            with within(name):
                check_seats(getattr(part, "players", None), state.seats)
    validity.check_values(state)
    state.validate()
    validity.check_nothing_is_doubled(state)
    state.derive()
    for name, part in state.parts.items():
        with within(name):
            part.validate(state)
