"""Steps: the named pieces of a game's rules, which wait on each seat's stack."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, Generic, ParamSpec

from .components import Deck, Dice

P = ParamSpec("P")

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
    ASK = "ask"  # an `ask`, and the two marks that it leaves on the stacks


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
        self.secret: bool | None = None
        self.everybody_loses = False
        self.winners: Callable[[Any], Iterable[int]] | None = None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Call:
        if kwargs:
            raise TypeError(f"the step {self.name} takes its arguments by position")
        return self.name, args

    def __repr__(self) -> str:
        return f"<{self.kind.value} step {self.name}>"

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        """The names of the arguments that a call carries."""
        declared = inspect.signature(self.run).parameters.values()
        names = [
            parameter.name
            for parameter in declared
            if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD
        ]
        # The engine passes the state, the seat and, to luck, its outcome.
        given_by_engine = 3 if self.kind is Kind.LUCK else 2
        return tuple(names[given_by_engine:])


again: Step[[]] = Step("again", Kind.AGAIN)
"""A step that gives the seat all the steps of its turn once more."""

# No function can have these names, so no game's step can.
ASK: Step[[tuple[int, ...], tuple[Call, ...], bool]] = Step("@ask", Kind.ASK)
ANSWERED: Step[[int]] = Step("@answered", Kind.ASK)
WAIT: Step[[int]] = Step("@wait", Kind.ASK)
GIVE_UP: Step[[]] = Step("@give up", Kind.ENDING)  # it stops the game unfinished


def calls_of(steps: Iterable[Step[[]] | Call]) -> tuple[Call, ...]:
    return tuple(step() if isinstance(step, Step) else step for step in steps)


def ask(seats: int | Iterable[int], *steps: Step[[]] | Call, secret: bool = False) -> Call:
    """A step that has a seat, or several together, take these steps, while what follows waits.

    Steps that an asked seat already has wait beneath. A `secret` ask is like a secret `together`,
    and nothing else is played until all have answered. No ask may be made within either.

    Examples:
        >>> rules = tavoliere.Rules(__name__)
        >>> @rules.step
        ... def defend(land, seat): ...
        >>> @rules.step
        ... def fight(land, seat): ...
        >>> @rules.step
        ... def attack(land, seat, defender):
        ...     return [tavoliere.ask(defender, defend), fight()]
    """
    asked = set(seats) if isinstance(seats, Iterable) else {seats}
    return ASK(tuple(sorted(asked)), calls_of(steps), secret)
