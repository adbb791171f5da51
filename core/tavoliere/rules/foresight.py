"""Running a game's own steps ahead of time, so that a forecast follows every change of rules."""

from typing import Any, Generic, NamedTuple, TypeVar

from ..flow import stack_of
from ..steps import Call, Kind, Step, calls_of
from .events import Event, EventKind
from .state import State

S = TypeVar("S", bound=State[Any])

_MOST_STEPS = 100_000


class Future(NamedTuple, Generic[S]):
    """A state after some steps. It is not `certain` if luck or a choice cut them short."""

    state: S
    events: list[Event]
    certain: bool


def foresee(state: S, *steps: Step[[]] | Call, phase: str = "", quietly: bool = False) -> Future[S]:
    """Play steps with no seat on a copy of the state, as if in that `phase`.

    Played `quietly`, they set off none of the rules in a variant file.

    Examples:
        >>> town = tavoliere.start("alligators", position={"alligators": [[1]]}).state
        >>> tavoliere.foresee(town, ("hunt", ())).state.alligators, town.alligators
        ([[26]], [[1]])
    """
    future = state.copy()
    events: list[Event] = []

    def note(kind: EventKind, seat: int | None, data: dict[str, Any]) -> None:
        events.append(kind.event(seat, data, future.round, future.phase))

    future.listener = note
    future.phase = phase or state.phase
    calls = calls_of(steps)
    if quietly and state.table.written:
        calls = state.table.written.catcher.quietly(calls)
    stack = stack_of(calls)
    for _step in range(_MOST_STEPS):
        if stack is None:
            return Future(future, events, certain=True)
        (name, args), stack = stack
        rule = state.table.steps[name]
        if rule.kind is not Kind.AUTOMATIC:
            return Future(future, events, certain=rule.kind is Kind.ENDING)
        stack = stack_of(rule.run(future, None, *args) or (), stack)
    raise RuntimeError(f"the step {name} never stops")
