"""`Vocabulary`: the words with which rules can be written in a variant file."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeVar

import attrs

from ..steps import Steps
from .events import EventKind
from .moves import MoveKind

__all__ = ["TERRAIN", "Quantity", "Vocabulary", "notes"]

F = TypeVar("F", bound=Callable[..., Any])

LARGEST_AMOUNT = 1_000_000

# A template marked with `N_`, or a function that translates one for a count, with `ngettext`.
Sentence = str | Callable[[int], str]
# The words that a fact or an effect takes, each with its text.
Words = Mapping[str, str]
# The facts that a moment or a quantity brings with it.
Given = Mapping[str, Any]


class Named(Enum):
    """The value of a key that names something which the file declares."""

    COUNTER = "counter"
    TERRAIN = "terrain"
    ACTION_DECK = "deck"


TERRAIN = Named.TERRAIN
"""What an effect `takes` if it works on a terrain. It is given the set of its cells to change."""

# A whole number, `true`, one of some words, or a name.
Takes = type[int] | type[bool] | Words | Named


class Moment(NamedTuple):
    name: str
    text: str
    has_player: bool
    given: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    trigger: EventKind | MoveKind | None = None
    read: Callable[[Any, Mapping[str, Any]], Given | None] | None = None
    of_player: str = ""


class Fact(NamedTuple):
    name: str
    text: str
    of: str | None  # "table", "player", another fact, or `None` if it is only ever given
    read: Callable[..., Any] | None = None
    takes: Takes = int
    otherwise: str = ""
    shown_plus: int = 0


class Effect(NamedTuple):
    name: str
    text: Sentence
    run: Callable[..., Steps]
    takes: Takes = int
    taking_away: Sentence | None = None
    needs_player: bool = True
    most: int = LARGEST_AMOUNT
    keys: Mapping[str, tuple[Takes, Any]] = {}
    facts: tuple[str, ...] = ()
    moments: tuple[str, ...] = ()

    @property
    def least(self) -> int:
        return -self.most if self.taking_away else 0


@attrs.frozen
class Quantity:
    """A number, or a yes or no, that rules in a file can change. Call it wherever it is needed."""

    name: str
    text: str
    has_player: bool
    given: tuple[str, ...]
    low: int
    high: int
    otherwise: str

    @property
    def is_flag(self) -> bool:
        return bool(self.otherwise)

    def __call__(self, state: Any, usual: int, seat: int | None = None, /, **given: Any) -> int:
        """Its value now, which is the `usual` one unless a rule changes it."""
        changes = state.table.changes.get(self.name)
        value: int = usual if changes is None else changes.applied(state, usual, seat, given)
        return value

    def changed_by(self, state: Any, seat: int | None = None, /, **given: Any) -> str | None:
        """The number of the last rule that changes it now, for a refusal to cite."""
        changes = state.table.changes.get(self.name)
        number: str | None = changes and changes.last_rule(state, seat, given)
        return number


def notes(state: Any) -> dict[str, int]:
    """Numbers that a game's effects must remember. Only a game with rules in a file has them."""
    kept: dict[str, int] = state.parts["ledger"].notes
    return kept


class Things(NamedTuple):
    """How a game's own things, such as tiles, bring rules with them."""

    rule: str | None
    holds: Callable[[Any, int, str], bool]


class Vocabulary:
    """A game's moments, facts, quantities and effects: `rules.vocabulary`.

    Mark each text with `N_`. It becomes part of a sentence, so it has no capital and no full stop.
    Call the player "a player" or "that player": a card's sentence puts its holder in their place.

    Examples:
        >>> rules = tavoliere.Rules(__name__)
        >>> TOOK = rules.event("took")
        >>> rules.vocabulary.moment("took", "when a player takes stones", TOOK, given=["count"])
        >>> rules.vocabulary.given("count", "the number of stones taken")
        >>> MOST = rules.vocabulary.quantity("most", "the most stones to take", low=1, high=9)
        >>> @rules.vocabulary.fact("the number of stones in the heap")
        ... def stones(heap):
        ...     return heap.stones
        >>> @rules.vocabulary.effect("the heap grows by {count}", needs_player=False)
        ... def grow(heap, seat, count):
        ...     heap.stones += count
    """

    def __init__(self) -> None:
        self.moments: dict[str, Moment] = {}
        self.facts: dict[str, Fact] = {}
        self.quantities: dict[str, Quantity] = {}
        self.effects: dict[str, Effect] = {}
        self.things: Things | None = None
        self.has_extra_turns = False

    def allow_extra_turns(self) -> None:
        """Offer the effect `extra_turn`, in a game whose turn makes sense twice in a row."""
        self.has_extra_turns = True

    def moment(
        self,
        name: str,
        text: str,
        trigger: EventKind | MoveKind,
        *,
        given: Sequence[str] = (),
        read: Callable[[Any, Mapping[str, Any]], Given | None] | None = None,
        has_player: bool = True,
        secret: Sequence[str] = (),
        of_player: str = "",
    ) -> None:
        """Declare that an event, or a move, is a moment for `when`. Its text starts with "when".

        Args:
            name: Its word in a file.
            text: Such as "when a player is wounded".
            trigger: The kind of event or move. Its seat is the moment's player.
            given: The facts that it brings, which are keys of the event or gaps of the move.
            read: `read(state, data)` works those facts out instead, or gives `None` for an event
                that is not this moment.
            has_player: Can it have a player?
            secret: The facts that a reader might expect of it, but which would tell a secret.
            of_player: Its text in a rule that speaks of the player, if `text` names none.
        """
        facts = tuple(given)
        self.moments[name] = Moment(
            name, text, has_player, facts, tuple(secret), trigger, read, of_player
        )

    def fact(
        self,
        text: str,
        *,
        name: str = "",
        of: str = "table",
        words: Words | None = None,
        otherwise: str = "",
    ) -> Callable[[F], F]:
        """Declare a fact that everybody knows, for `if` and for amounts, by its function's name.

        Args:
            text: Such as "the round" or "that player's score".
            name: Its word in a file, if not the function's name.
            of: The function takes the state; for a `player`, a seat too; and for the name of
                another fact, that fact's value too.
            words: Its values and their texts, if it is no number.
            otherwise: For a yes or no, the clause that denies it, where `text` affirms it.
        """

        def declare(read: F) -> F:
            word = name or read.__name__
            takes: Takes = bool if otherwise else words or int
            self.facts[word] = Fact(word, text, of, read, takes, otherwise)
            return read

        return declare

    def given(self, name: str, text: str, *, words: Words | None = None) -> None:
        """Declare a fact that only some moments or quantities bring."""
        self.facts[name] = Fact(name, text, of=None, takes=words or int)

    def quantity(
        self,
        name: str,
        text: str,
        *,
        low: int = 0,
        high: int = 1,
        has_player: bool = False,
        given: Sequence[str] = (),
        otherwise: str = "",
    ) -> Quantity:
        """Declare something that `change` can alter, and keep from `low` to `high`.

        Ask for it with `QUANTITY(state, usual, seat, **given)`. A yes or no has a clause as its
        `text`, and the opposite one as `otherwise`.
        """
        self.quantities[name] = Quantity(name, text, has_player, tuple(given), low, high, otherwise)
        return self.quantities[name]

    def effect(
        self,
        text: Sentence,
        *,
        name: str = "",
        takes: Takes = int,
        taking_away: Sentence | None = None,
        needs_player: bool = True,
        most: int = 1000,
        keys: Mapping[str, tuple[Takes, Any]] | None = None,
        facts: Sequence[str] = (),
        moments: Sequence[str] = (),
    ) -> Callable[[F], F]:
        """Declare an effect for `do`: `run(state, seat, value)`, which may return steps.

        Args:
            text: Such as "{player} draws {count} cards". A word that it takes is `{value}`.
            name: Its word in a file, if not the function's name.
            takes: `int`, `bool` for just `true`, some words with their texts, or `TERRAIN`.
            taking_away: The text for a negative amount. Without one, no amount is negative.
            needs_player: If not, `seat` may be `None`.
            most: The largest amount.
            keys: What its other keys take, and their defaults. `run` gets them by name.
            facts: Those that it needs. `run` gets them by name too.
            moments: The only ones at which it makes sense, if it does not always. It is then
                for the moment's own player, and never for `each`.
        """

        def declare(run: F) -> F:
            word = name or run.__name__
            self.effects[word] = Effect(
                name=word,
                text=text,
                run=run,
                takes=takes,
                taking_away=taking_away,
                needs_player=needs_player,
                most=most,
                keys=keys or {},
                facts=tuple(facts),
                moments=tuple(moments),
            )
            return run

        return declare

    def holder(self, rule: str | None) -> Callable[[F], F]:
        """Declare `holds(state, seat, key)`, for the rules in `Options.things_with_rules`."""

        def declare(holds: F) -> F:
            self.things = Things(rule, holds)
            return holds

        return declare

    def occasions_with(self, fact: str) -> list[str]:
        """The moments and the quantities that bring a fact."""
        moments = [name for name, moment in self.moments.items() if fact in moment.given]
        return moments + [name for name, known in self.quantities.items() if fact in known.given]

    def update(self, other: "Vocabulary") -> None:
        """Take in another's words, which replace any of the same name."""
        self.moments |= other.moments
        self.facts |= other.facts
        self.quantities |= other.quantities
        self.effects |= other.effects
        self.things = other.things or self.things
        self.has_extra_turns |= other.has_extra_turns
