"""Making a match from a stored snapshot, which may be damaged or out of date."""

import inspect
from types import SimpleNamespace
from typing import Any, get_type_hints

import attrs

from ..components import Result
from ..components.chance import Chance
from ..components.dice import Face
from ..errors import BadData, within
from ..files.shapes import structure
from ..flow import Phase, stack_of
from ..language import _
from ..rules.game import Game
from ..rules.options import Options
from ..rules.state import State, check_seats, settle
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

    def match(self, shot: Snapshot | None) -> Match:
        """A match whose history starts at a snapshot or, with none, at its origin."""
        game, origin = self.game, self.origin
        machine = self._restored(shot) if shot else set_out(game, self.options, self.seats, origin)
        return Match(game, self.players, origin, begin(machine))

    def state(self, shot: Snapshot, field: str = "pieces") -> State[Any]:
        """A snapshot's state, if it is a possible one."""
        if not 1 <= shot.round <= self.options.max_rounds:
            raise BadData.out_of_range("round", shot.round, 1, self.options.max_rounds)
        stored: _Pieces = getattr(shot, field)
        with within(f"{field}.game"):
            check_seats(stored.game.get("players"), self.seats)  # before a huge list is built
            state = structure(stored.game, self.game.state)
            attach(state, self.game, self.options, self.seats, self.origin.referee)
            state.round, state.phase = shot.round, shot.phase
        for name, part in self.game.parts.items():
            if name in stored.parts:
                with within(f"{field}.parts.{name}"):
                    state.parts[name] = structure(stored.parts[name], part)
        with within(f"{field}.game"):
            settle(state)
        return state

    def _restored(self, shot: Snapshot) -> Machine:
        state = self.state(shot)
        if shot.phase not in self.game.flow.by_name:
            raise NoLongerFits("phase", self._unknown(shot.phase))
        machine = Machine(self.game.flow, state, self._chance(shot.luck), self.origin.until)
        machine.turn = None if shot.turn is None else self._seat("turn", str(shot.turn))
        machine.stopped = shot.halted or shot.result is not None
        if shot.result:
            machine.result = self._result(shot.result)
        if machine.stopped:
            return machine
        if shot.block is not None:
            self._resume(machine, shot)
        elif shot.steps or (machine.turn is not None and not machine.phase.has_turns):
            raise NoLongerFits("block", self._unknown(shot.block))
        return machine

    def _resume(self, machine: Machine, shot: Snapshot) -> None:
        if shot.block == [] and machine.phase is self.game.flow.phases[-1]:
            machine.block = CLOSING
            in_turn, secret, stack = False, False, None
        else:
            machine.block = self._block(machine.phase, shot)
            block = machine.phase.blocks[machine.block]
            in_turn, secret, stack = block.who == "in_turn", block.secret, block.stack
        secret |= shot.secret_steps is not None
        if (in_turn, secret) != (shot.turn is not None, bool(shot.unrevealed)):
            raise NoLongerFits("block", self._unknown(shot.block))
        if shot.turn is not None:
            lap = range(shot.turn + 1, self.seats) if shot.lap is None else shot.lap
            machine.lap = tuple(self._seat("lap", str(seat)) or 0 for seat in lap)
        if shot.unrevealed:
            machine.unrevealed = self.state(shot, "unrevealed")
            everybody: Stacks = dict.fromkeys(range(self.seats), stack)
            machine.secret_stacks = self._stacks(shot.secret_steps or {}) or everybody
        machine.stacks = self._stacks(shot.steps)
        running = [
            self._seat("running", key) for key in dict.fromkeys(shot.running) if key in shot.steps
        ]
        machine.queue = tuple(dict.fromkeys([*running, *in_seat_order(machine.stacks)]))

    def _block(self, phase: Phase, shot: Snapshot) -> int:
        """The block may have gained or lost steps since, so the most similar one is taken."""
        stored = shot.block or []
        calls = [list(map(call_data, block.calls)) for block in phase.blocks]
        shared = [(it == stored, sum(call in stored for call in it)) for it in calls]
        if not any(count for _same, count in shared):
            raise NoLongerFits("block", self._unknown(shot.block))
        alike = [number for number, it in enumerate(shared) if it == max(shared)]
        return alike[shot.alike_before] if 0 <= shot.alike_before < len(alike) else alike[0]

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
        if not len(names) - len(run.__defaults__ or ()) <= len(args) <= len(names):
            raise NoLongerFits("steps", self._unknown(call))
        # The state's own annotation may name a class that only the type checker imports.
        wanted = {it: hint for it, hint in run.__annotations__.items() if it in names}
        hints = get_type_hints(SimpleNamespace(__annotations__=wanted), run.__globals__)
        try:
            typed = zip(args, names, strict=False)
            return name, tuple(structure(arg, hints.get(it, Any)) for arg, it in typed)
        except BadData:
            raise NoLongerFits("steps", self._unknown(call)) from None

    def _ask(self, name: str, args: list[Any]) -> Call:
        try:
            if name != ASK.name:
                return name, (structure(args, tuple[int, ...])[0],)
            seats, calls, secret = args
            steps = tuple(self._step([step, *its]) for step, its in calls)
            return ASK(structure(seats, tuple[int, ...]), steps, structure(secret, bool))
        except (BadData, LookupError, TypeError, ValueError):
            raise NoLongerFits("steps", self._unknown([name, *args])) from None

    def _chance(self, luck: _Luck) -> Chance:
        chance = Chance(luck.seed, luck.dice, luck.draws, luck.manual)
        chance.counters = {self._seat("luck.counters", k): n for k, n in luck.counters.items()}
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
