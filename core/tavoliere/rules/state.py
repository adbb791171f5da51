"""The base classes of a game's state, and of the part that a variant adds to it."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import attrs

from ..components import ScoreSheet
from ..components.chance import Dealer
from ..data.copier import copied
from ..data.plain import unstructure
from ..errors import BadData, within
from ..files.shapes import structure
from ..language import _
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

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """What the viewer may know, as fresh JSON data. By default, everything."""
        view: dict[str, Any] = unstructure(self)
        return view

    def redeal(self, dealer: Dealer) -> None:
        """Deal afresh whatever the view hides from `dealer.seat`."""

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
        return cls()

    def validate(self, state: Any) -> None:
        """Raise `BadData` if this part is impossible."""


class State(_Data, Generic[Settings]):
    """Everything about a game in progress, except the engine's place in the flow.

    A field with `init=False` is copied but not saved: `derive` works it out again.
    The engine keeps the attributes below up to date, and rules only read them.
    """

    __slots__ = (
        "listener",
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

    @classmethod
    def new(cls, options: Settings, seats: int) -> Self:
        """The state before set-up, which involves no luck."""
        return cls()

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """What the viewer may know, as fresh JSON data. By default, everything."""
        view = self._method("view")
        return view(self, viewer) if view else super().view(viewer)

    def redeal(self, dealer: Dealer) -> None:
        """Deal afresh whatever the view hides from `dealer.seat`."""
        if redeal := self._method("redeal"):
            redeal(self, dealer)

    def arrange(self, position: dict[str, Any]) -> None:
        """Change a new state into a position. By default its keys are the state's fields."""
        if arrange := self._method("arrange"):
            arrange(self, position)
            return
        arranged = structure(unstructure(self) | position, type(self))
        for field in attrs.fields(type(self)):  # type: ignore[arg-type]
            if field.init:
                setattr(self, field.name, getattr(arranged, field.name))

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
        parts = self.parts
        twin.parts = parts and {name: copied(part) for name, part in parts.items()}
        return twin

    def _method(self, name: str) -> Callable[..., Any] | None:
        """What `Rules.method` has supplied. A state that is in no match has no rules."""
        return self.table.methods.get(name) if hasattr(self, "table") else None


def check_seats(players: object, seats: int) -> None:
    """Raise `BadData` if this is a list of players, but not of one for each seat."""
    if isinstance(players, list) and len(players) != seats:
        cause = _("There are {seats} players, but it describes {count}.")
        raise BadData("players", cause.format(seats=seats, count=len(players)))


def settle(state: State[Any]) -> None:
    """Check a state that came from outside, and work out its derived fields."""
    check_seats(getattr(state, "players", None), state.seats)
    state.validate()
    state.derive()
    for name, part in state.parts.items():
        with within(name):
            part.validate(state)
