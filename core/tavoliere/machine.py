"""The interpreter: it walks a game's flow, and runs each seat's stack of steps."""

from collections.abc import Iterable
from typing import Any

from . import events, history
from .components import Deck, Dice, Result
from .components.chance import Chance
from .events import Event, EventKind
from .flow import Block, Flow, Phase
from .moves import Move
from .rules import Call, Kind, Step, Steps
from .state import State
from .table import Rule

UNFINISHED = "unfinished"
# The place in a phase before its first block.
OPENING = -1

# A linked list, (call, rest), so that copies share it.
Stack = tuple[Call, Any] | None
# Events, each with the length that the log had when it happened.
Record = list[tuple[int, Event]]

_AUTOMATIC, _CHOICE, _LUCK, _AGAIN = Kind.AUTOMATIC, Kind.CHOICE, Kind.LUCK, Kind.AGAIN
# More steps in a row than any game needs: the rules are looping.
_RUNAWAY = range(100_000)


def pushed(calls: Steps, stack: Stack = None) -> Stack:
    """The stack with these calls on top, the first one uppermost."""
    if calls:
        for call in reversed(calls):
            stack = (call, stack)
    return stack


class Machine:
    """A state, and the engine's place in the flow. The seat `None` is the table itself."""

    __slots__ = (
        "block",
        "chance",
        "checkpoint",
        "flow",
        "log",
        "menus",
        "phase",
        "queue",
        "record",
        "result",
        "stacks",
        "state",
        "stopped",
        "turn",
        "unrevealed",
        "until",
    )

    def __init__(self, flow: Flow, state: State[Any], chance: Chance, until: str | None) -> None:
        self.flow = flow
        self.state = state
        self.chance = chance
        self.until = until
        self.phase = flow.by_name[state.phase]
        self.block = OPENING
        self.turn: int | None = None
        self.stacks: dict[int | None, Stack] = {}
        # The seats that wait at a choice, with their moves; and those that have steps to run.
        self.menus: dict[int, list[Move]] = {}
        self.queue: tuple[int | None, ...] = ()
        # In a secret block, the state as it was when the block opened.
        self.unrevealed: State[Any] | None = None
        self.result: Result | None = None
        self.stopped = False
        self.log = history.EMPTY
        # The machine at the start of this round, which holds the checkpoint before it.
        self.checkpoint: Machine | None = None
        self.record: Record | None = None

    def copy(self) -> "Machine":
        twin = Machine.__new__(Machine)
        twin.state, twin.chance = self.state.copy(), self.chance.copy()
        twin.stacks, twin.menus, twin.queue = self.stacks.copy(), self.menus.copy(), self.queue
        twin.flow, twin.phase, twin.block, twin.turn = self.flow, self.phase, self.block, self.turn
        twin.unrevealed, twin.until, twin.stopped = self.unrevealed, self.until, self.stopped
        twin.result, twin.log, twin.checkpoint = self.result, self.log, self.checkpoint
        twin.record = None
        return twin

    def listen(self, record: Record | None) -> None:
        self.record = record
        self.state.listener = None if record is None else self._announce

    def top(self, seat: int | None) -> tuple[Rule, tuple[Any, ...]]:
        """The step at which a seat waits, and its arguments."""
        stack = self.stacks[seat]
        assert stack is not None
        name, args = stack[0]
        return self.state.table.steps[name], args

    # Input from outside

    def play(self, seat: int, move: Move) -> None:
        """Play one of the moves on a seat's menu."""
        (name, args), rest = self.stacks[seat]  # type: ignore[misc]
        del self.menus[seat]
        follow = self._move(seat, self.state.table.steps[name], args, move, True)
        self.stacks[seat] = pushed(follow, rest)
        self.queue = (seat,)
        self.run()

    def supply(self, outcome: Any) -> None:
        """Give the roll or draw that the first seat in the queue waits for."""
        seat = self.queue[0]
        rule, args = self.top(seat)
        source = rule.step.source(self.state, seat, *args)
        follow = self._luck(seat, rule, args, source, outcome, True)
        self.stacks[seat] = pushed(follow, self.stacks[seat][1])  # type: ignore[index]
        self.run()

    # Steps

    def run(self) -> None:
        """Go on until somebody must choose, a referee must give luck, or play stops."""
        state = self.state
        while not self.stopped:
            if self.queue:
                if not self._run_steps(self.queue[0]):
                    return
                seat, self.queue = self.queue[0], self.queue[1:]
                if state.stale:
                    state.stale = False
                    self.relist(other for other in self.menus if other != seat)
            elif self.menus:
                return
            else:
                self._advance()

    def relist(self, seats: Iterable[int]) -> None:
        """Have these waiting seats list their moves again."""
        for seat in sorted(seats):
            del self.menus[seat]
            self.queue += (seat,)

    def _run_steps(self, seat: int | None) -> bool:
        """Run a seat's steps up to its next choice. False if everybody has to wait."""
        state, stack = self.state, self.stacks[seat]
        steps = state.table.steps
        for _step in _RUNAWAY:
            if stack is None:
                del self.stacks[seat]
                return True
            name, args = stack[0]
            rule = steps[name]
            kind, follow = rule.kind, None
            if kind is _CHOICE:
                if seat is None:
                    raise RuntimeError(f"the choice {name} needs a seat: use in_turn or together")
                moves = rule.run(state, seat, *args)
                if len(moves) > 1:
                    self.stacks[seat], self.menus[seat] = stack, moves
                    return True
                if moves:
                    follow = self._move(seat, rule, args, moves[0], False)
            elif kind is _AUTOMATIC:
                follow = rule.run(state, seat, *args)
            elif kind is _LUCK:
                if source := rule.step.source(state, seat, *args):
                    if self.chance.manual and self.chance.waits_for(source):
                        self.stacks[seat] = stack
                        return False
                    outcome = self._chance(seat, rule.step, source)
                    follow = self._luck(seat, rule, args, source, outcome, False)
            elif kind is _AGAIN:
                follow = self.phase.blocks[self.block].calls
            else:
                self._end(rule.step)
                return False
            stack = pushed(follow, stack[1]) if follow else stack[1]
        raise RuntimeError(f"the step {name} never stops")

    def _move(self, seat: int, rule: Rule, args: tuple[Any, ...], move: Move, given: bool) -> Steps:
        self.log = (self.log, self.log[1] + 1, "move", seat, move, given)
        if self.record is not None:
            kind = events.MOVE._replace(rule=move.kind.rule, private=move.kind.private)
            self._announce(kind, seat, {"move": move, "forced": not given})
        follow: Steps = rule.handlers[move.kind](self.state, seat, *args, *move.args)
        return follow

    def _chance(self, seat: int | None, step: Step[...], source: Dice | Deck[Any]) -> Any:
        if isinstance(source, Deck):
            return self.chance.draw(seat, source, step.names(self.state))
        return self.chance.roll(seat, source)

    def _luck(
        self,
        seat: int | None,
        rule: Rule,
        args: tuple[Any, ...],
        source: Dice | Deck[Any],
        outcome: Any,
        given: bool,
    ) -> Steps:
        kind = "dice"
        if isinstance(source, Deck):
            source.take(outcome)
            kind, self.state.stale = "draw", True
        self.log = (self.log, self.log[1] + 1, kind, seat, outcome, given)
        follow: Steps = rule.run(self.state, seat, outcome, *args)
        return follow

    # The flow

    def _advance(self) -> None:
        """Move on to the next turn, block or phase, now that every stack is empty."""
        phase, state = self.phase, self.state
        if self.block == OPENING:
            if phase.when and not phase.when(state):
                return self._leave_phase()
            state.emit(events.PHASE)
            if self.turn:  # a position that starts in the middle of the turns
                self.block = [block.who for block in phase.blocks].index("in_turn")
                return self._start_turn(phase.blocks[self.block], self.turn)
        elif self.turn is not None and self.turn + 1 < state.seats:
            return self._start_turn(phase.blocks[self.block], self.turn + 1)

        self.turn = self.unrevealed = None
        if self.block + 1 == len(phase.blocks):
            return self._leave_phase()
        self.block += 1
        block = phase.blocks[self.block]
        if block.who == "in_turn":
            return self._start_turn(block, 0)
        if block.secret:
            self.unrevealed = state.copy()
        self.queue = tuple(range(state.seats)) if block.who == "together" else (None,)
        self.stacks = dict.fromkeys(self.queue, pushed(block.calls))

    def _start_turn(self, block: Block, seat: int) -> None:
        self.turn = seat
        if not (block.skip and block.skip(self.state, seat)):
            self.state.emit(events.TURN, seat)
            self.queue, self.stacks[seat] = (seat,), pushed(block.calls)

    def _leave_phase(self) -> None:
        flow, state = self.flow, self.state
        if self.phase is flow.setup:
            return self._enter(flow.phases[0])
        if self.phase is not flow.phases[-1]:
            return self._enter(flow.phases[flow.phases.index(self.phase) + 1])
        if ending := flow.until and flow.until(state):
            return self._end(ending)
        if state.round >= state.options.max_rounds:
            return self._end(None)
        state.round += 1
        self._enter(flow.phases[0])
        self.checkpoint = self.copy()

    def _enter(self, phase: Phase) -> None:
        self.phase, self.state.phase = phase, phase.name
        self.block, self.turn = OPENING, None
        self.stopped = phase.name == self.until

    def _end(self, ending: Step[...] | None) -> None:
        reason, rule = (ending.name, ending.rule) if ending else (UNFINISHED, None)
        sheet = self.state.table.functions["score"](self.state)
        self.result = sheet.result(reason, everybody_loses=not ending or ending.everybody_loses)
        self.stacks, self.menus, self.queue = {}, {}, ()
        self.stopped, self.unrevealed = True, None
        self.state.emit(events.END._replace(rule=rule), reason=reason)

    def _announce(self, kind: EventKind, seat: int | None, data: dict[str, Any]) -> None:
        assert self.record is not None
        private = kind.private or self.unrevealed is not None
        where = (self.state.round, self.state.phase)
        event = Event(kind.name, seat, data, kind.rule, *where, private, kind.secret)
        self.record.append((self.log[1], event))
