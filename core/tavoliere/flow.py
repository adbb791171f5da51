"""A game's flow, as data: rounds of phases, whose parts are played in turn or together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import Any, Literal, NamedTuple

from .steps import Call, Step, calls_of

__all__ = ["Flow"]

# The steps that a seat has still to take: a linked list, (call, rest), so that copies share it.
Stack = tuple[Call, Any] | None
Order = Callable[[Any], Iterable[int]]


def stack_of(calls: Sequence[Call], stack: Stack = None) -> Stack:
    """The stack with these calls on top, the first one uppermost."""
    for call in reversed(calls):
        stack = (call, stack)
    return stack


def calls_on(stack: Stack) -> Iterator[Call]:
    while stack is not None:
        call, stack = stack
        yield call


class Block:
    """A part of a phase: some steps, and who takes them."""

    __slots__ = ("calls", "order", "secret", "skip", "stack", "until", "who")

    def __init__(
        self,
        who: Literal["table", "in_turn", "together"],
        steps: Sequence[Step[[]] | Call],
        secret: bool = False,
        skip: Callable[[Any, int], bool] | None = None,
        order: Order | None = None,
        until: Callable[[Any], bool] | None = None,
    ) -> None:
        self.who = who
        self.calls = calls_of(steps)
        self.stack = stack_of(self.calls)
        self.secret = secret
        self.skip = skip
        self.order = order
        self.until = until

    def lap(self, state: Any) -> tuple[int, ...]:
        """The seats that take a turn each, in order."""
        if self.order is None:
            return tuple(range(state.seats))
        return checked_seats("the turn order", self.order(state), state.seats)


def checked_seats(source: str, seats: Iterable[int], count: int) -> tuple[int, ...]:
    """Seats that a game's rules have named, unless there is a mistake among them."""
    seats = tuple(seats)
    for seat in seats:
        if type(seat) is not int or not 0 <= seat < count:
            raise ValueError(f"{source} names {seat!r}, but the seats are 0 to {count - 1}")
    return seats


class Phase(NamedTuple):
    """A named part of a round, made by `phase`."""

    name: str
    blocks: tuple[Block, ...]
    title: str
    when: Callable[[Any], bool] | None
    repeat: Callable[[Any], bool] | None = None

    @property
    def has_turns(self) -> bool:
        """Is some part of it played in turn?"""
        return any(block.who == "in_turn" for block in self.blocks)

    @property
    def opens_in_own_order(self) -> bool:
        """Does it start with turns that seat 0 may not lead?"""
        return bool(self.blocks and self.blocks[0].order)


class Flow(NamedTuple):
    """A whole game, made by `rounds`. Its methods return a changed flow, for a variant."""

    setup: Phase | None
    phases: tuple[Phase, ...]
    until: Callable[[Any], Step[[]] | None] | None

    @property
    def by_name(self) -> dict[str, Phase]:
        """Every phase, set-up included, in order."""
        return {phase.name: phase for phase in (self.setup, *self.phases) if phase}

    def insert(self, new: Phase, *, before: str = "", after: str = "") -> "Flow":
        """Add a phase before or after another; by default, at the end of the round."""
        if before and after:
            raise ValueError(f"the phase {new.name!r} goes before one phase or after one, not both")
        phases = list(self.phases)
        if before:
            phases.insert(self._place(before), new)
        elif after:
            phases.insert(self._place(after) + 1, new)
        else:
            phases.append(new)
        return rounds(*phases, setup=self.setup, until=self.until)

    def replace(self, new: Phase) -> "Flow":
        """Put a phase in place of the one with the same name."""
        if self.setup and self.setup.name == new.name:
            return self._replace(setup=new)
        at = self._place(new.name)
        return self._replace(phases=(*self.phases[:at], new, *self.phases[at + 1 :]))

    def without(self, name: str) -> "Flow":
        """Leave a phase of the round out."""
        at = self._place(name)
        if len(self.phases) == 1:
            raise ValueError("a round needs a phase")
        return rounds(*self.phases[:at], *self.phases[at + 1 :], setup=self.setup, until=self.until)

    def reorder(self, name: str, order: Order) -> "Flow":
        """Give the turns of a phase another `order`, as `in_turn` takes it."""
        old = self.by_name.get(name) or self.phases[self._place(name)]
        if not old.has_turns:
            raise ValueError(f"the phase {name!r} has no turns")
        blocks = tuple(map(copy, old.blocks))
        for block in blocks:
            block.order = order if block.who == "in_turn" else None
        return self.replace(old._replace(blocks=blocks))

    def _place(self, name: str) -> int:
        names = [phase.name for phase in self.phases]
        if name not in names:
            raise ValueError(f"there is no phase {name!r}; the round has {', '.join(names)}")
        return names.index(name)


def in_turn(
    *steps: Step[[]] | Call,
    skip: Callable[[Any, int], bool] | None = None,
    order: Order | None = None,
    until: Callable[[Any], bool] | None = None,
) -> Block:
    """One seat after another takes these steps.

    Args:
        steps: The steps of a turn.
        skip: `skip(state, seat)` says that a seat sits this turn out.
        order: `order(state)` lists the seats, as the block opens and before each further lap.
            It may leave a seat out, or name it twice. A lap with no seat ends the block.
        until: The turns go round and round until `until(state)`, which is asked before each.
    """
    return Block("in_turn", steps, skip=skip, order=order, until=until)


def together(
    *steps: Step[[]] | Call, secret: bool = False, skip: Callable[[Any, int], bool] | None = None
) -> Block:
    """All seats take these steps at the same time, but those for which `skip(state, seat)`.

    In `secret`, a seat may change only its own entry in the state's `players`, and draws from no
    shared deck. Until all have finished, each sees the others as they were at the start.
    """
    return Block("together", steps, secret=secret, skip=skip)


def phase(
    name: str,
    *parts: Block | Step[[]] | Call,
    title: str = "",
    when: Callable[[Any], bool] | None = None,
    repeat: Callable[[Any], bool] | None = None,
) -> Phase:
    """A phase, which is skipped unless `when(state)`. A bare step runs once, with no seat.

    It is played again, in the same round, for as long as `repeat(state)` holds at its end.
    """
    blocks = (part if isinstance(part, Block) else Block("table", [part]) for part in parts)
    return Phase(name, tuple(blocks), title or name.replace("_", " ").capitalize(), when, repeat)


def rounds(
    *phases: Phase,
    setup: Phase | None = None,
    until: Callable[[Any], Step[[]] | None] | None = None,
) -> Flow:
    """Set up, then repeat the phases. After each round `until(state)` may name an ending.

    Examples:
        >>> flow = rounds(phase("bids"), phase("sale"), setup=phase("deal"))
        >>> list(flow.insert(phase("tax"), before="sale").by_name)
        ['deal', 'bids', 'tax', 'sale']
    """
    flow = Flow(setup, phases, until)
    check_flow(flow)
    return flow


def check_flow(flow: Flow) -> None:
    """Saves and positions find a phase by its name, so no two may share one."""
    names = [phase.name for phase in (flow.setup, *flow.phases) if phase]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"the phase {name!r} is named twice; rename one, or use repeat=")
