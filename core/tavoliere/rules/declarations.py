"""`Rules`: where a game declares its steps, moves, events and endings, each by name."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from ..components import Deck, Dice
from ..language import Catalogue
from ..steps import Kind, Step, Steps
from .events import EventKind
from .moves import Gap, Move, MoveKind, move_kind
from .vocabulary import Vocabulary

P = ParamSpec("P")
R = TypeVar("R")
S = TypeVar("S")
F = TypeVar("F", bound=Callable[..., Any])

# The methods of `State` that a game may write among its rules.
_METHODS = ("arrange", "predeal", "redeal", "refusal", "validate", "view", "witnesses")


class Forecast(NamedTuple):
    """A key of the view that promises what another key will hold after a phase."""

    key: str
    of: str
    after: str


class Rules:
    """A game's rules, or a plugin's changes to them: `rules = Rules(__name__)`.

    The module's folder holds the game's `pages`, `scenarios` and `locale`. Texts are templates,
    marked with `N_` and filled in from the arguments of the step, move or event.

    Examples:
        >>> rules = Rules(__name__)
        >>> TAKE = rules.move("take {count}", "N1", "Take {count}", count=int)
        >>> @rules.choice("N1", "Take one stone or two.")
        ... def take(heap, seat):
        ...     return [TAKE[count] for count in (1, 2) if count <= heap.stones]
        >>> @rules.on(take, TAKE)
        ... def take_stones(heap, seat, count):
        ...     heap.stones -= count
        >>> TAKE[2], TAKE[2].fields
        ('take 2', {'count': 2})
    """

    def __init__(self, module: str) -> None:
        self.module = module
        self.catalogue = Catalogue(module)
        self.folder = self.catalogue.folder
        self.steps: dict[str, Step[...]] = {}
        self.functions: dict[str, Callable[..., Any]] = {}
        self.methods: dict[str, Callable[..., Any]] = {}
        self.handlers: dict[tuple[str, MoveKind], str] = {}
        self.overrides: list[tuple[str, Callable[..., Any]]] = []
        self.dropped: list[str] = []
        self.forecasts: list[Forecast] = []
        self.moves: list[MoveKind] = []
        self.events: dict[str, EventKind] = {}
        self.vocabulary = Vocabulary()
        """The words with which a variant file can write rules for this game."""

    def step(self, run: Callable[Concatenate[Any, Any, P], Steps]) -> Step[P]:
        """Declare an automatic step, `run(state, seat, *args)`."""
        return self._add(Step(run.__name__, Kind.AUTOMATIC, run))

    def choice(
        self, rule: str | None = None, question: str = "", *, secret: bool | None = None
    ) -> Callable[[Callable[Concatenate[Any, int, P], list[Move]]], Step[P]]:
        """Declare a choice, which lists a seat's legal moves and changes nothing.

        With no move it is skipped, and a single move is played without asking. It is `secret`
        if the list would show others something hidden, such as the cards in a hand. Where the
        state declares a hand or a screen, every choice is, unless it says otherwise.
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
        self,
        reason: str,
        rule: str | None = None,
        text: str = "",
        *,
        everybody_loses: bool = False,
        winners: Callable[[Any], Iterable[int]] | None = None,
    ) -> Step[[]]:
        """Declare a step that ends the game at once, for this reason.

        The leaders on the score sheet win, unless `winners(state)` lists others.
        """
        if everybody_loses and winners:
            raise ValueError(f"the ending {reason!r} cannot have winners if everybody loses")
        step: Step[[]] = Step(reason, Kind.ENDING, rule=rule, text=text)
        step.everybody_loses = everybody_loses
        step.winners = winners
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

        A gap holds an `int`, a `list` of numbers, one of some given words, or else any word. With
        the type of a card, a die, a cell or a box, or a list of them, it is filled by pointing.
        Other players are not told of a `private` move.
        """
        self.moves.append(move_kind(notation, rule, text, private, gaps))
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
        name = answer.__name__
        signature = inspect.signature(answer)
        self._register(name, answer)
        kinds = [parameter.kind for parameter in signature.parameters.values()]
        positional_count = (
            len(kinds) if max(kinds) <= inspect.Parameter.POSITIONAL_OR_KEYWORD else None
        )

        @wraps(answer)
        def ask(*args: Any, **kwargs: Any) -> Any:
            # An override gets defaults too, and by position.
            if kwargs or len(args) != positional_count:
                bound = signature.bind(*args, **kwargs)
                bound.apply_defaults()
                return bound.args[0].table.functions[name](*bound.args, **bound.kwargs)
            return args[0].table.functions[name](*args)

        return ask

    def method(self, function: F) -> F:
        """Supply the state's `arrange`, `redeal`, `refusal`, `validate`, `view` or `witnesses`.

        The state's class then need not import the rules that the function uses.
        """
        if function.__name__ not in _METHODS:
            raise ValueError(f"rules can supply {', '.join(_METHODS)}, not {function.__name__}")
        self.methods[function.__name__] = function
        return function

    def override(self, name: str) -> Callable[[F], F]:
        """Replace the parent game's step, ending, query or move handler of this name.

        The function takes the one that it replaces, and then that one's arguments. An ending is
        a step, `(state, seat)`: return what the usual one returns, or else play goes on. Every
        game also has `score(state)`, `winners(state, reason)` and
        `refusal(state, seat, move, prompt)`.
        """

        def declare(replacement: F) -> F:
            self.overrides.append((name, replacement))
            return replacement

        return declare

    def drop(self, *names: str) -> None:
        """Leave out the parent game's steps of these names: luck, choices and endings too."""
        self.dropped += names

    def forecast(self, key: str, *, of: str, after: str) -> None:
        """Say that a key of the view foretells the key `of` after a phase, for `check` to test.

        An empty value foretells nothing.
        """
        self.forecasts.append(Forecast(key, of, after))

    def _add(self, step: Step[P]) -> Step[P]:
        self._register(step.name, step.run)
        self.steps[step.name] = step
        return step

    def _register(self, name: str, function: Callable[..., Any]) -> None:
        if name in self.functions:
            raise ValueError(f"these rules already have something named {name!r}")
        self.functions[name] = function
