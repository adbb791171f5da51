"""A game's flow, as data: rounds of phases, whose parts are played in turn or together."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from .steps import Call, Step

# The steps that a seat has still to take: a linked list, (call, rest), so that copies share it.
Stack = tuple[Call, Any] | None


def stack_of(calls: Sequence[Call], stack: Stack = None) -> Stack:
    """The stack with these calls on top, the first one uppermost."""
    for call in reversed(calls):
        stack = (call, stack)
    return stack


class Block:
    """A part of a phase: some steps, and who takes them."""

    __slots__ = ("calls", "secret", "skip", "stack", "who")

    def __init__(
        self,
        who: Literal["table", "in_turn", "together"],
        steps: Sequence[Step[[]] | Call],
        secret: bool = False,
        skip: Callable[[Any, int], bool] | None = None,
    ) -> None:
        self.who = who
        self.calls = tuple(step() if isinstance(step, Step) else step for step in steps)
        self.stack = stack_of(self.calls)
        self.secret = secret
        self.skip = skip


class Phase(NamedTuple):
    """A named part of a round, made by `phase`."""

    name: str
    blocks: tuple[Block, ...]
    title: str
    when: Callable[[Any], bool] | None

    @property
    def has_turns(self) -> bool:
        """Is some part of it played in turn?"""
        return any(block.who == "in_turn" for block in self.blocks)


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
        at = self._place(before) if before else self._place(after) + 1 if after else None
        phases = list(self.phases)
        phases.insert(len(phases) if at is None else at, new)
        return self._replace(phases=tuple(phases))

    def replace(self, new: Phase) -> "Flow":
        """Put a phase in place of the one with the same name."""
        if self.setup and self.setup.name == new.name:
            return self._replace(setup=new)
        at = self._place(new.name)
        return self._replace(phases=(*self.phases[:at], new, *self.phases[at + 1 :]))

    def _place(self, name: str) -> int:
        names = [phase.name for phase in self.phases]
        if name not in names:
            raise ValueError(f"there is no phase {name!r}; the round has {', '.join(names)}")
        return names.index(name)


def in_turn(*steps: Step[[]] | Call, skip: Callable[[Any, int], bool] | None = None) -> Block:
    """Each seat in order takes these steps, unless `skip(state, seat)` says that it sits out."""
    return Block("in_turn", steps, skip=skip)


def together(*steps: Step[[]] | Call, secret: bool = False) -> Block:
    """All seats take these steps at the same time.

    In `secret`, a seat may change only its own entry in the state's `players`, and draws from no
    shared deck. Until all have finished, each sees the others as they were at the start.
    """
    return Block("together", steps, secret=secret)


def phase(
    name: str,
    *parts: Block | Step[[]] | Call,
    title: str = "",
    when: Callable[[Any], bool] | None = None,
) -> Phase:
    """A phase, which is skipped unless `when(state)`. A bare step runs once, with no seat."""
    blocks = (p if isinstance(p, Block) else Block("table", [p]) for p in parts)
    return Phase(name, tuple(blocks), title or name.replace("_", " ").capitalize(), when)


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
    return Flow(setup, phases, until)
