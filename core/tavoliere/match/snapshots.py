"""A match as JSON data, in which phases and steps go by their names alone."""

from typing import Any, NamedTuple

from ..data.plain import unstructure
from ..declared import memory
from ..flow import Block, calls_on
from ..rules.state import State
from ..steps import Call
from . import replay
from .asks import Stacks
from .history import Entry, earlier
from .machine import CLOSING, Machine
from .match import Match, Origin


class Archive(NamedTuple):
    """What a save holds besides the history: how the match began, and three snapshots.

    There is a `first` if history starts from a snapshot, and an `opening` if it reaches back to
    the opening of the current phase.
    """

    origin: Origin
    first: dict[str, Any] | None
    opening: dict[str, Any] | None
    current: dict[str, Any]


class Bookmark:
    """A place in a match's history."""

    def __init__(self, match: Match) -> None:
        self._log = match._machine.log
        self._length = match.length
        self._origin = match._origin

    def entries_since(self, match: Match) -> list[Entry] | None:
        """What a match has added since; `None` if its history does not pass through here."""
        log = earlier(match._machine.log, match.length - self._length)
        if log is self._log and match._origin is self._origin:
            return match.since(self._length)
        return None


def archive(match: Match) -> Archive:
    machine = match._machine
    origin = match._origin
    opening = replay.phase_opening(machine)
    first = _snapshot(replay.root(machine)) if origin.from_state else None
    return Archive(origin, first, _snapshot(opening) if opening else None, _snapshot(machine))


def snapshot(match: Match) -> dict[str, Any]:
    """The match as it stands, without its history."""
    return _snapshot(match._machine)


def _snapshot(machine: Machine) -> dict[str, Any]:
    state = machine.state
    chance = machine.chance
    block = machine.phase.blocks[machine.block] if machine.block >= 0 else None
    calls = block and [call_data(call) for call in block.calls]
    data = {
        "round": state.round,
        "phase": state.phase,
        "block": [] if machine.block == CLOSING else calls,
        "turn": machine.turn,
        "steps": _stacks(machine.stacks),
        "running": [seat_key(seat) for seat in machine.queue],
        "luck": {
            "seed": chance.seed,
            "counters": dict(
                sorted((seat_key(seat), count) for seat, count in chance.counters.items())
            ),
            "dice": list(chance.dice),
            "draws": list(chance.draws),
            "manual": chance.manual,
        },
        "pieces": pieces(state),
        "unrevealed": None if machine.unrevealed is None else pieces(machine.unrevealed),
        "result": machine.result and machine.result._asdict(),
        "halted": machine.stopped and machine.result is None,
    }
    if not machine.stopped:
        data |= _beyond_seat_order(machine, block)
    return data


def _beyond_seat_order(machine: Machine, block: Block | None) -> dict[str, Any]:
    """The keys that only some flows need."""
    keys: dict[str, Any] = {}
    if machine.unrevealed is not None and (not block or block.skip or not block.secret):
        keys["secret_steps"] = _stacks(machine.secret_stacks)
    if not block:
        return keys
    earlier_blocks = machine.phase.blocks[: machine.block]
    if alike := sum(other.calls == block.calls for other in earlier_blocks):
        keys["alike_before"] = alike
    if block.order:
        keys["lap"] = list(machine.lap)
    return keys


def pieces(state: State[Any]) -> dict[str, Any]:
    """The game's own state, and its variants' parts."""
    parts = {name: unstructure(part) for name, part in state.parts.items()}
    data = {"game": unstructure(state), "parts": parts}
    if state.memory:
        data["seen"] = memory.to_data(state.memory)
    return data


def seat_key(seat: int | None) -> str:
    return "table" if seat is None else str(seat)


def call_data(call: Call) -> list[Any]:
    return [call[0], *unstructure(call[1])]


def _stacks(stacks: Stacks) -> dict[str, list[list[Any]]]:
    data = {seat_key(seat): list(map(call_data, calls_on(stack))) for seat, stack in stacks.items()}
    return dict(sorted(data.items()))
