"""Making a match from a stored snapshot, which may be damaged or out of date."""

import inspect
from types import SimpleNamespace
from typing import Any, get_type_hints

import attrs

from ..components import Result
from ..components.chance import Chance
from ..components.dice import Face
from ..declared import memory
from ..declared.validity import check_seats
from ..errors import BadData, within
from ..files.shapes import structure
from ..flow import Phase, stack_of
from ..language import _
from ..rules.game import Game
from ..rules.options import Options
from ..rules.state import State, settle
from ..steps import ASK, Call, Kind
from ..text import quoted
from .asks import Stacks
from .machine import CLOSING, Machine, in_seat_order
from .match import Match, Origin
from .players import Player, no_such_seat
from .replay import begin
from .snapshots import call_data, seat_key
from .start import attach, set_out

# Far more than any rules leave waiting, and few enough to check and to try out.
_MOST_STEPS = 5_000


class NoLongerFits(BadData):
    """A sound snapshot that names a phase or a step which the game does not have now."""


@attrs.frozen
class _Luck:
    seed: int
    counters: dict[str, int]
    dice: tuple[Face, ...]
    draws: tuple[Face, ...]
    manual: bool


@attrs.frozen
class _Result:
    scores: list[int]
    winners: list[int]
    reason: str


@attrs.frozen
class _Pieces:
    game: dict[str, Any]
    parts: dict[str, Any]
    seen: dict[str, dict[str, list[Face]]] = attrs.Factory(dict)


@attrs.frozen
class Snapshot:
    """`block` lists the steps of the part of the phase that is under way, if any is."""

    round: int
    phase: str
    block: list[list[Any]] | None
    turn: int | None
    steps: dict[str, list[list[Any]]]
    running: list[str]
    luck: _Luck
    pieces: _Pieces
    unrevealed: _Pieces | None
    result: _Result | None
    halted: bool
    alike_before: int = 0
    lap: list[int] | None = None
    secret_steps: dict[str, list[list[Any]]] | None = None


@attrs.frozen
class Restorer:
    """Makes matches from the snapshots in one save."""

    game: Game
    options: Options
    players: tuple[Player, ...]
    origin: Origin

    @property
    def seats(self) -> int:
        return len(self.players)

    def match(self, snapshot: Snapshot | None) -> Match:
        """A match whose history starts at a snapshot or, with none, at its origin."""
        game = self.game
        origin = self.origin
        machine = (
            self._restored(snapshot)
            if snapshot
            else set_out(game, self.options, self.seats, origin)
        )
        return Match(game, self.players, origin, begin(machine))

    def state(self, snapshot: Snapshot, field: str = "pieces") -> State[Any]:
        """A snapshot's state, if it is a possible one."""
        if not 1 <= snapshot.round <= self.options.max_rounds:
            raise BadData.out_of_range("round", snapshot.round, 1, self.options.max_rounds)
        stored: _Pieces = getattr(snapshot, field)
        with within(f"{field}.game"):
            check_seats(stored.game.get("players"), self.seats)  # before a huge list is built
            state = structure(stored.game, self.game.state)
            attach(state, self.game, self.options, self.seats, self.origin.referee)
            state.round = snapshot.round
            state.phase = snapshot.phase
        for name, part in self.game.parts.items():
            if name in stored.parts:
                with within(f"{field}.parts.{name}"):
                    state.parts[name] = structure(stored.parts[name], part)
        with within(f"{field}.game"):
            settle(state)
        state.memory = memory.from_data(stored.seen, state)
        return state

    def _restored(self, snapshot: Snapshot) -> Machine:
        state = self.state(snapshot)
        if snapshot.phase not in self.game.flow.by_name:
            raise NoLongerFits("phase", self._unknown(snapshot.phase))
        machine = Machine(self.game.flow, state, self._chance(snapshot.luck), self.origin.until)
        machine.turn = None if snapshot.turn is None else self._seat("turn", str(snapshot.turn))
        machine.stopped = snapshot.halted or snapshot.result is not None
        if snapshot.result:
            machine.result = self._result(snapshot.result)
        if machine.stopped:
            return machine
        if snapshot.block is not None:
            self._resume(machine, snapshot)
        elif snapshot.steps or (machine.turn is not None and not machine.phase.has_turns):
            raise NoLongerFits("block", self._unknown(snapshot.block))
        return machine

    def _resume(self, machine: Machine, snapshot: Snapshot) -> None:
        if snapshot.block == [] and machine.phase is self.game.flow.phases[-1]:
            machine.block = CLOSING
            in_turn = False
            secret = False
            stack = None
        else:
            machine.block = self._block(machine.phase, snapshot)
            block = machine.phase.blocks[machine.block]
            in_turn = block.who == "in_turn"
            secret = block.secret
            stack = block.stack
        if snapshot.secret_steps is not None:
            secret = True
        was_in_turn = snapshot.turn is not None
        was_secret = snapshot.unrevealed is not None
        if in_turn != was_in_turn or secret != was_secret:
            raise NoLongerFits("block", self._unknown(snapshot.block))
        if snapshot.turn is not None:
            lap = range(snapshot.turn + 1, self.seats) if snapshot.lap is None else snapshot.lap
            machine.lap = tuple(self._seat("lap", str(seat)) or 0 for seat in lap)
        if snapshot.unrevealed:
            machine.unrevealed = self.state(snapshot, "unrevealed")
            everybody: Stacks = dict.fromkeys(range(self.seats), stack)
            machine.secret_stacks = self._stacks(snapshot.secret_steps or {}) or everybody
        machine.stacks = self._stacks(snapshot.steps)
        running = [
            self._seat("running", key)
            for key in dict.fromkeys(snapshot.running)
            if key in snapshot.steps
        ]
        machine.queue = tuple(dict.fromkeys([*running, *in_seat_order(machine.stacks)]))

    def _block(self, phase: Phase, snapshot: Snapshot) -> int:
        """The block may have gained or lost steps since, so the most similar one is taken."""
        stored = snapshot.block or []
        calls = [list(map(call_data, block.calls)) for block in phase.blocks]
        # For each block: is it the very same, and how many of its calls were stored?
        likeness = [
            (block_calls == stored, sum(call in stored for call in block_calls))
            for block_calls in calls
        ]
        if not any(count for _same, count in likeness):
            raise NoLongerFits("block", self._unknown(snapshot.block))
        best = max(likeness)
        alike = [number for number, score in enumerate(likeness) if score == best]
        return alike[snapshot.alike_before] if 0 <= snapshot.alike_before < len(alike) else alike[0]

    def _stacks(self, stored: dict[str, list[list[Any]]]) -> Stacks:
        if sum(map(len, stored.values())) > _MOST_STEPS:
            cause = _("More than {most} steps are waiting.")
            raise BadData("steps", cause.format(most=_MOST_STEPS))
        return {
            self._seat("steps", key): stack_of([self._step(call) for call in calls])
            for key, calls in stored.items()
        }

    def _step(self, call: list[Any]) -> Call:
        name, *args = call or [None]
        rule = self.game.table.steps.get(name) if isinstance(name, str) else None
        if rule is None:
            raise NoLongerFits("steps", self._unknown(name))
        if rule.kind is Kind.ASK:
            return self._ask(name, args)
        step = rule.step
        names = () if step.kind in (Kind.ENDING, Kind.AGAIN) else step.parameters
        run = inspect.unwrap(step.run)
        required = len(names) - len(run.__defaults__ or ())
        if not required <= len(args) <= len(names):
            raise NoLongerFits("steps", self._unknown(call))
        # The state's own annotation may name a class that only the type checker imports.
        wanted = {
            parameter: hint for parameter, hint in run.__annotations__.items() if parameter in names
        }
        hints = get_type_hints(SimpleNamespace(__annotations__=wanted), run.__globals__)
        try:
            typed = zip(args, names, strict=False)
            return name, tuple(
                structure(arg, hints.get(parameter, Any)) for arg, parameter in typed
            )
        except BadData:
            raise NoLongerFits("steps", self._unknown(call)) from None

    def _ask(self, name: str, args: list[Any]) -> Call:
        try:
            if name != ASK.name:
                return name, (structure(args, tuple[int, ...])[0],)
            seats, calls, secret = args
            steps = tuple(self._step([step, *step_args]) for step, step_args in calls)
            return ASK(structure(seats, tuple[int, ...]), steps, structure(secret, bool))
        except (BadData, LookupError, TypeError, ValueError):
            raise NoLongerFits("steps", self._unknown([name, *args])) from None

    def _chance(self, luck: _Luck) -> Chance:
        chance = Chance(luck.seed, luck.dice, luck.draws, manual=luck.manual)
        chance.is_forgiving = self.origin.from_state
        chance.counters = {
            self._seat("luck.counters", key): count for key, count in luck.counters.items()
        }
        return chance

    def _result(self, result: _Result) -> Result:
        if len(result.scores) != self.seats:
            allowed = _("a list of {count}").format(count=self.seats)
            raise BadData.wrong("result.scores", result.scores, allowed)
        for seat in result.winners:
            self._seat("result.winners", str(seat))
        return Result(result.scores, result.winners, result.reason)

    def _seat(self, field: str, key: str) -> int | None:
        seats = {seat_key(seat): seat for seat in (None, *range(self.seats))}
        if key not in seats:
            raise BadData(field, no_such_seat(key, self.seats))
        return seats[key]

    def _unknown(self, name: object) -> str:
        message = _("{name} is not a part of {game} as it is installed.")
        return message.format(name=quoted(name), game=self.game.name)
