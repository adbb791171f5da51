"""`Rules`: where a game declares its steps, moves, events and endings, each by name."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from .components import Deck, Dice
from .events import EventKind
from .language import Catalogue
from .moves import Gap, Move, MoveKind

if TYPE_CHECKING:
    from .state import State

__all__ = ["Call", "Refusal", "Rules", "Step", "Steps", "again"]

P = ParamSpec("P")
R = TypeVar("R")
S = TypeVar("S", bound="State[Any]")
F = TypeVar("F", bound=Callable[..., Any])

# A step with its arguments, as it waits on a seat's stack.
Call = tuple[str, tuple[Any, ...]]
# What a step returns: the steps that follow it, in order.
Steps = Sequence[Call] | None


class Kind(Enum):
    AUTOMATIC = "automatic"
    CHOICE = "choice"
    LUCK = "luck"
    ENDING = "ending"
    AGAIN = "again"


class Refusal(NamedTuple):
    """Why a move is illegal: the rule to cite, and a sentence for the player."""

    rule: str | None
    reason: str


class Step(Generic[P]):
    """A named step. Calling it does not run it, but gives the `Call` that a step returns."""

    def __init__(
        self,
        name: str,
        kind: Kind,
        run: Callable[..., Any] = lambda state, seat: None,
        rule: str | None = None,
        text: str = "",
    ) -> None:
        self.name = name
        self.kind = kind
        self.run = run
        self.rule = rule
        self.text = text
        self.source: Callable[..., Dice | Deck[Any]] = lambda *args: Dice()
        self.names: Callable[[Any], Mapping[str, Any]] = lambda state: {}
        self.secret = False
        self.everybody_loses = False

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Call:
        if kwargs:
            raise TypeError(f"the step {self.name} takes its arguments by position")
        return self.name, args

    def __repr__(self) -> str:
        return f"<{self.kind.value} step {self.name}>"

    @property
    def parameters(self) -> tuple[str, ...]:
        """The names of the arguments that a call carries."""
        code = self.run.__code__
        return code.co_varnames[3 if self.kind is Kind.LUCK else 2 : code.co_argcount]


again: Step[[]] = Step("again", Kind.AGAIN)
"""A step that gives the seat all the steps of its turn once more."""


class Rules:
    """A game's rules, or a plugin's changes to them: `rules = Rules(__name__)`.

    The module's folder holds the game's `pages`, `scenarios` and `locale`. Texts are templates,
    marked with `N_` and filled in from the arguments of the step, move or event.
    """

    def __init__(self, module: str) -> None:
        self.catalogue = Catalogue(module)
        self.folder = self.catalogue.folder
        self.steps: dict[str, Step[...]] = {}
        self.functions: dict[str, Callable[..., Any]] = {}
        self.handlers: dict[tuple[str, MoveKind], str] = {}
        self.overrides: list[tuple[str, Callable[..., Any]]] = []
        self.moves: list[MoveKind] = []
        self.events: dict[str, EventKind] = {}

    def step(self, run: Callable[Concatenate[Any, Any, P], Steps]) -> Step[P]:
        """Declare an automatic step, `run(state, seat, *args)`."""
        return self._add(Step(run.__name__, Kind.AUTOMATIC, run))

    def choice(
        self, rule: str | None = None, question: str = "", *, secret: bool = False
    ) -> Callable[[Callable[Concatenate[Any, int, P], list[Move]]], Step[P]]:
        """Declare a choice, which lists a seat's legal moves and changes nothing.

        With no move it is skipped, and a single move is played without asking. It is `secret`
        if the list would show others something hidden, such as the cards in a hand.
        """

        def declare(run: Callable[Concatenate[Any, int, P], list[Move]]) -> Step[P]:
            step: Step[P] = Step(run.__name__, Kind.CHOICE, run, rule, question)
            step.secret = secret
            return self._add(step)

        return declare

    def luck(
        self,
        source: Dice | Callable[..., Dice | Deck[Any]],
        rule: str | None = None,
        request: str = "",
        *,
        names: Callable[[Any], Mapping[str, Any]] | None = None,
    ) -> Callable[[Callable[Concatenate[Any, Any, Any, P], Steps]], Step[P]]:
        """Declare a piece of luck, `run(state, seat, outcome, *args)`.

        `source(state, seat, *args)` gives the `Dice` to roll, and the outcome is their faces; or
        the `Deck` to draw from, and the outcome is the item taken. An empty source skips the
        step. `names(state)` maps other names for a deck's items to those items.
        """

        def declare(run: Callable[Concatenate[Any, Any, Any, P], Steps]) -> Step[P]:
            step: Step[P] = Step(run.__name__, Kind.LUCK, run, rule, request)
            step.source = source if callable(source) else lambda *args: source
            step.names = names or step.names
            return self._add(step)

        return declare

    def ending(
        self, reason: str, rule: str | None = None, text: str = "", *, everybody_loses: bool = False
    ) -> Step[[]]:
        """Declare a step that ends the game at once, for this reason."""
        step: Step[[]] = Step(reason, Kind.ENDING, rule=rule, text=text)
        step.everybody_loses = everybody_loses
        return self._add(step)

    def move(
        self,
        notation: str,
        rule: str | None = None,
        text: str = "",
        /,
        *,
        private: bool = False,
        **gaps: Gap,
    ) -> MoveKind:
        """Declare a kind of move, as in `rules.move("to {cell}", "A8", text, cell=int)`.

        A gap holds an `int`, a `list` of numbers, one of some given words, or else any word.
        Other players are not told of a `private` move.
        """
        self.moves.append(MoveKind(notation, rule, text, private, gaps))
        return self.moves[-1]

    def on(self, choice: Step[...] | str, *kinds: MoveKind) -> Callable[[F], F]:
        """Say what moves do at a choice: `handle(state, seat, *choice_args, *move_args)`."""

        def declare(handle: F) -> F:
            if self.functions.get(handle.__name__) is not handle:  # it may serve several choices
                self._register(handle.__name__, handle)
            for kind in kinds:
                name = choice if isinstance(choice, str) else choice.name
                self.handlers[name, kind] = handle.__name__
            return handle

        return declare

    def decline(self, choice: Step[...] | str, kind: MoveKind) -> None:
        """Say that a move does nothing at a choice but end it."""
        name = choice if isinstance(choice, str) else choice.name
        self._register(f"decline_{name}_{kind.verb}", lambda *args: None)
        self.handlers[name, kind] = f"decline_{name}_{kind.verb}"

    def event(
        self,
        name: str,
        rule: str | None = None,
        text: str = "",
        *,
        secret: Sequence[str] = (),
        private: bool = False,
    ) -> EventKind:
        """Declare a kind of event. Only its seat sees a `private` one, or its `secret` keys."""
        self.events[name] = EventKind(name, rule, text, tuple(secret), private)
        return self.events[name]

    def query(self, answer: Callable[Concatenate[S, P], R]) -> Callable[Concatenate[S, P], R]:
        """Declare a question about the state, so that a variant can answer it differently."""
        self._register(answer.__name__, answer)
        # Spelling the parameters out makes the detour several times cheaper than `*args` does.
        state, *others = answer.__code__.co_varnames[: answer.__code__.co_argcount]
        parameters = ", ".join([state, *others])
        ask = eval(
            f"lambda {parameters}: {state}.table.functions[{answer.__name__!r}]({parameters})"
        )
        ask.__defaults__ = answer.__defaults__
        return wraps(answer)(ask)

    def override(self, name: str) -> Callable[[F], F]:
        """Replace the parent game's step, query or move handler of this name.

        The function takes the one that it replaces, and then that one's arguments. Every game
        also has `score(state)` and `refusal(state, seat, move, prompt)`.
        """

        def declare(replacement: F) -> F:
            self.overrides.append((name, replacement))
            return replacement

        return declare

    def _add(self, step: Step[P]) -> Step[P]:
        self._register(step.name, step.run)
        self.steps[step.name] = step
        return step

    def _register(self, name: str, function: Callable[..., Any]) -> None:
        if name in self.functions:
            raise ValueError(f"these rules already have something named {name!r}")
        self.functions[name] = function
