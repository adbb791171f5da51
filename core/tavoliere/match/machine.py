"""The interpreter: it walks a game's flow, and runs each seat's stack of steps."""

from collections.abc import Iterable
from typing import Any

from ..components import Deck, Dice, Result
from ..components.chance import Chance
from ..flow import Block, Flow, Phase, Stack, checked_seats, stack_of
from ..rules import events
from ..rules.events import EventKind, Record
from ..rules.moves import Move
from ..rules.rule_table import Rule
from ..rules.state import State
from ..steps import ANSWERED, ASK, GIVE_UP, WAIT, Call, Kind, Step
from .asks import Stacks, is_open, open_ask
from .history import Log
from .watch import Watch

UNFINISHED = "unfinished"
# The place in a phase before its first block; and after the round, while its ending is played.
OPENING = -1
CLOSING = -2

_AUTOMATIC = Kind.AUTOMATIC
_CHOICE = Kind.CHOICE
_LUCK = Kind.LUCK

# More steps in a row than any game needs: the rules are looping.
_MOST_STEPS_IN_A_ROW = 100_000
# More entries of the log, or more laps, than any round needs: it goes round in a circle.
_LONGEST_ROUND = 100_000
# The fewest entries of the log between checkpoints; an undo plays about so many again.
_ENTRIES_BETWEEN_CHECKPOINTS = 100


def in_seat_order(seats: Iterable[int | None]) -> tuple[int | None, ...]:
    """A queue of these seats. Running them in order leaves their menus in order."""
    return tuple(sorted(seats, key=lambda seat: -1 if seat is None else seat))


class Machine:
    """A state, and the engine's place in the flow. The seat `None` is the table itself.

    A seat with steps on its stack either waits at a choice, in `menus`, or is due to run, in
    `queue`. When no seat has steps left, the flow advances.
    """

    __slots__ = (
        "block",
        "chance",
        "checkpoint",
        "flow",
        "lap",
        "laps",
        "length",
        "log",
        "menus",
        "phase",
        "queue",
        "record",
        "result",
        "round_start",
        "secret_stacks",
        "stacks",
        "state",
        "stopped",
        "turn",
        "unrevealed",
        "until",
        "until_round",
        "waits_for_luck",
    )

    def __init__(self, flow: Flow, state: State[Any], chance: Chance, until: str | None) -> None:
        self.flow = flow
        self.state = state
        self.chance = chance
        # Play halts on entering this phase, in this round or later.
        self.until = until
        self.until_round = 1
        self.phase = flow.by_name[state.phase]
        self.block = OPENING
        self.turn: int | None = None
        self.lap: tuple[int, ...] = ()  # the seats whose turns follow
        self.laps = 0  # the further laps, repeats and asks in this round
        self.stacks: Stacks = {}
        # The seats that wait at a choice, in order, with their moves; and those with steps to run.
        self.menus: dict[int, list[Move]] = {}
        self.queue: tuple[int | None, ...] = ()
        self.waits_for_luck = False  # for the first seat in the queue
        # In a secret block or ask, the state and the stacks as they were when it opened.
        self.unrevealed: State[Any] | None = None
        self.secret_stacks: Stacks = {}
        self.result: Result | None = None
        self.stopped = False
        self.log: Log = None
        self.length = 0  # of the log
        self.round_start = 0  # that length as the round began
        # The machine at the start of a recent round, which holds the checkpoint before it.
        self.checkpoint: Machine | None = None
        self.record: Record | None = None

    def copy(self) -> "Machine":
        twin = Machine.__new__(Machine)
        twin.state = self.state.copy()
        twin.chance = self.chance.copy()
        twin.stacks = self.stacks.copy()
        twin.menus = self.menus.copy()
        twin.queue = self.queue
        twin.flow = self.flow
        twin.phase = self.phase
        twin.block = self.block
        twin.turn = self.turn
        twin.unrevealed = self.unrevealed
        twin.until = self.until
        twin.stopped = self.stopped
        twin.result = self.result
        twin.log = self.log
        twin.checkpoint = self.checkpoint
        twin.until_round = self.until_round
        twin.waits_for_luck = self.waits_for_luck
        twin.lap = self.lap
        twin.laps = self.laps
        twin.secret_stacks = self.secret_stacks
        twin.length = self.length
        twin.round_start = self.round_start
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
        self._run_steps(seat, move)
        if not self.menus or self.state.stale:
            self.run()
        if self.length - self.round_start >= _LONGEST_ROUND and not self.stopped:
            self._end(None)

    def supply(self, outcome: Any) -> None:
        """Give the roll or draw that the first seat in the queue waits for."""
        seat = self.queue[0]
        self.queue = self.queue[1:]
        self.waits_for_luck = False
        if isinstance(outcome, tuple):
            self.chance.dice = ()  # too few for this roll, and not meant for a later one
        self._run_steps(seat, outcome)
        self.run()
        self.menus = dict(sorted(self.menus.items()))  # this seat came back out of its order

    # Steps

    def run(self) -> None:
        """Go on until somebody must choose, a referee must give luck, or play stops."""
        state = self.state
        while not (self.stopped or self.waits_for_luck):
            if state.stale:
                state.stale = False
                if self.menus:
                    self.queue = in_seat_order((*self.queue, *self.menus))
                    self.menus = {}
            if self.queue:
                seat = self.queue[0]
                self.queue = self.queue[1:]
                self._run_steps(seat, None)
            elif self.menus:
                return
            else:
                self._advance()

    def _run_steps(self, seat: Any, given: Any) -> None:
        """Run a seat's steps until it has to wait, or has none left.

        `given` is the move or the luck that answers the first step, or else `None`.
        This is the hot path, so it is one loop.
        """
        state = self.state
        stack = self.stacks[seat]
        steps_left = _MOST_STEPS_IN_A_ROW
        steps = state.table.steps
        watch = self._watch(seat) if state.table.is_watched else None
        while stack is not None:
            (name, args), rest = stack
            rule = steps[name]
            kind = rule.kind
            run = rule.run
            follow = None
            if kind is _CHOICE:
                move = given
                if move is None:
                    moves = run(state, seat, *args)
                    if len(moves) > 1:
                        if seat is None:
                            raise RuntimeError(
                                f"a choice in {state.phase} needs a seat: "
                                "use in_turn, together or ask"
                            )
                        self.stacks[seat] = stack
                        self.menus[seat] = moves
                        return
                    move = moves[0] if moves else None
                if move is not None:
                    self.log = (self.log, "move", seat, move, move is given)
                    self.length += 1
                    if self.record is not None:
                        self._announce_move(seat, move, forced=move is not given)
                    follow = rule.handlers[move.kind](state, seat, *args, *move.args)
                    if watch:
                        watch.after_step(rule, move)
            elif kind is _AUTOMATIC:
                follow = run(state, seat, *args)
                if watch:
                    watch.after_step(rule)
            elif kind is _LUCK:
                source = rule.source(state, seat, *args)
                if self.chance.manual and given is None and self.chance.waits_for(source):
                    self.stacks[seat] = stack
                    self.waits_for_luck = True
                    self.queue = (seat, *self.queue)
                    break
                if (luck := self._luck(seat, rule, source, given)) is not None:
                    follow = run(state, seat, luck, *args)
                    if watch:
                        watch.after_luck(rule, source, luck)
            elif kind is Kind.AGAIN:
                follow = self.phase.blocks[self.block].calls
            elif kind is Kind.ASK:
                return self._run_ask(seat, stack)
            else:
                self._end(None if rule.step is GIVE_UP else rule.step)
                break
            stack = rest
            given = None
            if follow:
                if type(follow[0]) is str:
                    raise TypeError(f"{name} must return a list of steps, as in [step()]")
                stack = (follow[0], rest) if len(follow) == 1 else stack_of(follow, rest)
                steps_left -= 1
                if not steps_left:
                    raise RuntimeError(f"the step {name} never stops")
        else:
            del self.stacks[seat]
        if seat in self.menus:
            del self.menus[seat]

    def _watch(self, seat: int | None) -> Watch | None:
        """With no secret to keep and no event to tell, there is nothing to watch for."""
        if self.record is None and not self.state.table.schema.hides:
            return None
        return Watch(self.state, seat, self.record)

    def _run_ask(self, seat: int | None, stack: Stack) -> None:
        """Play an `ask`, or one of the marks that it has left, at the top of this stack."""
        assert stack is not None
        (name, args), rest = stack
        stacks = self.stacks
        if name == WAIT.name and is_open(stacks, *args):
            stacks[seat] = stack
            return
        stacks[seat] = rest
        if name == ASK.name:
            self._ask(seat, *args)
        elif name == ANSWERED.name and not is_open(stacks, *args):
            self.unrevealed = None
        self.stacks = {owner: steps for owner, steps in self.stacks.items() if steps}
        # Any seat may have been woken, or have had its choice covered.
        self.queue = in_seat_order(self.stacks)
        self.menus = {}

    def _ask(
        self, asker: int | None, seats: tuple[int, ...], calls: tuple[Call, ...], secret: bool
    ) -> None:
        if self.unrevealed is not None:
            raise RuntimeError(f"ask cannot be used inside a secret block, in {self.phase.name}")
        if self._may_go_round() and checked_seats("ask", seats, self.state.seats):
            open_ask(self.stacks, asker, seats, calls, secret)
            if secret:
                self._keep_secret()

    def _keep_secret(self) -> None:
        self.unrevealed = self.state.copy()
        self.secret_stacks = self.stacks.copy()

    def _luck(self, seat: int | None, rule: Rule, source: Dice | Deck[Any], given: Any) -> Any:
        """Roll or draw, unless the outcome is given, and log it. An empty source has none."""
        outcome = given
        if isinstance(source, Deck):
            if given is None and self.chance.draws and source:
                outcome = self.chance.scripted_draw(seat, source, rule.step.names(self.state))
            if outcome is None:
                outcome = self.chance.draw(seat, source)
            else:
                source.take(outcome)
            kind = "draw"
            if self.menus and outcome is not None and not source:
                self.state.stale = True
        else:
            kind = "dice"
            outcome = given or self.chance.roll(seat, source) or None
        if outcome is not None:
            self.log = (self.log, kind, seat, outcome, given is not None)
            self.length += 1
        return outcome

    # The flow

    def _advance(self) -> None:
        """Move on to the next turn, block or phase, now that every stack is empty."""
        phase = self.phase
        state = self.state
        if self.block == OPENING:
            if phase.when and not phase.when(state):
                return self._leave_phase()
            if self.record is not None:
                self._announce(events.PHASE, None, {})
            if self.turn is not None:  # a position that starts in the middle of the turns
                self.block = [block.who for block in phase.blocks].index("in_turn")
                lap = phase.blocks[self.block].lap(state)
                self.lap = lap[lap.index(self.turn) :]
        elif self.block == CLOSING:
            return self._next_round()
        if self.turn is not None and self._next_turn(phase.blocks[self.block]):
            return None

        self.turn = None
        self.unrevealed = None
        if self.block + 1 < len(phase.blocks):
            return self._open(self.block + 1)
        if not (phase.repeat and phase.blocks and phase.repeat(state)):
            return self._leave_phase()
        if self._may_go_round():
            state.emit(events.PHASE)
            self._open(0)

    def _open(self, number: int) -> None:
        self.block = number
        state = self.state
        block = self.phase.blocks[number]
        if block.who == "in_turn":
            self.lap = block.lap(state)
            if self.lap:
                self._next_turn(block)
        elif block.who == "table":
            self.stacks[None] = block.stack
            self._run_steps(None, None)
        else:
            self.queue = tuple(range(state.seats))
            if block.skip:
                self.queue = tuple(
                    seat for seat in range(state.seats) if not block.skip(state, seat)
                )
            self.stacks = dict.fromkeys(self.queue, block.stack)
            if block.secret:
                self._keep_secret()

    def _next_turn(self, block: Block) -> bool:
        """Start a turn. False if the block has no more."""
        state = self.state
        if block.until and block.until(state):
            self.lap = ()
        elif block.until and not self.lap:
            if not self._may_go_round():
                return True
            self.lap = block.lap(state)
        if not self.lap:
            return False
        seat = self.lap[0]
        self.turn = seat
        self.lap = self.lap[1:]
        if not (block.skip and block.skip(state, seat)):
            if self.record is not None:
                self._announce(events.TURN, seat, {})
            self.stacks[seat] = block.stack
            self._run_steps(seat, None)
        return True

    def _may_go_round(self) -> bool:
        """Count a further lap, repeat or ask. One too many ends the game unfinished."""
        self.laps += 1
        if max(self.laps, self.length - self.round_start) >= _LONGEST_ROUND:
            self._end(None)
        return not self.stopped

    def _leave_phase(self) -> None:
        flow = self.flow
        state = self.state
        if self.phase is flow.setup:
            return self._enter(flow.phases[0])
        if self.phase is not flow.phases[-1]:
            return self._enter(flow.phases[flow.phases.index(self.phase) + 1])
        ending = flow.until(state) if flow.until else None
        if not ending:
            return self._next_round()
        rule = state.table.steps.get(ending.name)
        if rule is None or rule.kind is Kind.ENDING:
            return self._end(rule.step if rule else ending)
        self.block = CLOSING
        self.stacks[None] = (ending(), None)
        self.queue = (None,)

    def _next_round(self) -> None:
        state = self.state
        if state.round >= state.options.max_rounds:
            return self._end(None)
        state.round = state.round + 1
        self.round_start = self.length
        self.laps = 0
        self._enter(self.flow.phases[0])
        assert self.checkpoint is not None
        if self.length - self.checkpoint.length >= _ENTRIES_BETWEEN_CHECKPOINTS:
            self.checkpoint = self.copy()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.state.phase = phase.name
        self.block = OPENING
        self.turn = None
        self.stopped = phase.name == self.until and self.state.round >= self.until_round

    def _end(self, ending: Step[...] | None) -> None:
        reason = ending.name if ending else UNFINISHED
        rule = ending.rule if ending else None
        state = self.state
        table = self.state.table
        sheet = table.functions["score"](state)
        self.result = sheet.result(reason, everybody_loses=not ending or ending.everybody_loses)
        if ending and (ending.winners or table.overrides_winners):
            winners = checked_seats("winners", table.winners(state, reason), state.seats)
            self.result = self.result._replace(winners=sorted(set(winners)))
        self.stacks = {}
        self.menus = {}
        self.queue = ()
        self.stopped = True
        self.unrevealed = None
        self.waits_for_luck = False
        state.emit(events.END._replace(rule=rule), reason=reason)

    def _announce_move(self, seat: int | None, move: Move, *, forced: bool) -> None:
        kind = events.MOVE._replace(rule=self.state.rule_behind(move), private=move.kind.private)
        self._announce(kind, seat, {"move": move, "forced": forced})

    def _announce(self, kind: EventKind, seat: int | None, data: dict[str, Any]) -> None:
        assert self.record is not None
        if self.unrevealed is not None:
            kind = kind._replace(private=True, witnesses=())
        event = kind.event(seat, data, self.state.round, self.state.phase)
        self.record.append((self.length, event))
