"""Going back in time, by playing the log again from a checkpoint."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Any

from ..rules.events import Record
from . import history
from .history import Entry
from .machine import OPENING, Machine

# Beyond so many entries, playing the last few again costs less than keeping every event.
_LONG_HISTORY_ENTRIES = 10_000


def begin(machine: Machine) -> Machine:
    """Make this machine's present the start of history, and run it to its first pause."""
    machine.log = None
    machine.checkpoint = None
    machine.length = 0
    machine.round_start = 0
    machine.checkpoint = machine.copy()
    machine.run()
    return machine


def root(machine: Machine) -> Machine:
    """The checkpoint at which history starts."""
    while machine.checkpoint is not None:
        machine = machine.checkpoint
    return machine


def since(machine: Machine, length: int) -> list[Entry]:
    """The entries of history after the first `length`."""
    return history.latest(machine.log, machine.length - length)


def apply(entry: Entry, play: Callable[[Any, Any], None], supply: Callable[[Any], None]) -> None:
    """Give an entry again. One that was not given comes about by itself."""
    if entry.given and entry.kind == "move":
        play(entry.seat, entry.value)
    elif entry.given:
        supply(entry.value)


def replayed(
    checkpoint: Machine, entries: Iterable[Entry], record: Record | None = None
) -> Machine:
    """A new machine that has played these entries from a checkpoint."""
    machine = checkpoint.copy()
    machine.checkpoint = checkpoint
    machine.listen(record)
    machine.run()
    for entry in entries:
        if machine.stopped:
            break
        apply(entry, machine.play, machine.supply)
    return machine


def _checkpoint_at(machine: Machine, length: int) -> Machine | None:
    """The last checkpoint that is no later than this length of history."""
    checkpoint = machine.checkpoint
    while checkpoint is not None and checkpoint.length > length:
        checkpoint = checkpoint.checkpoint
    return checkpoint


def rewound(machine: Machine, length: int) -> Machine:
    """The machine as it was at the pause when its history had this length."""
    checkpoint = _checkpoint_at(machine, length)
    assert checkpoint is not None
    entries = since(machine, checkpoint.length)
    earlier = replayed(checkpoint, entries[: length - checkpoint.length])
    if machine.record is not None:
        earlier.listen(machine.record[: events_up_to(machine.record, length)])
    return earlier


def events_up_to(record: Record, length: int) -> int:
    """How many events there had been when history had this length."""
    return bisect_right(record, length, key=lambda noted: noted[0])


def recorded(machine: Machine) -> Record:
    """The machine's events, which from now on it keeps."""
    if machine.record is None:
        machine.listen(replayed(root(machine), since(machine, 0), record=[]).record)
    return machine.record or []


def events_since(machine: Machine, length: int | None) -> Record:
    """The events after history had this length, or all of them."""
    if length is None:
        return recorded(machine)
    checkpoint = None
    if machine.record is None and machine.length > _LONG_HISTORY_ENTRIES:
        checkpoint = _checkpoint_at(machine, length)
    if checkpoint:
        record = replayed(checkpoint, since(machine, checkpoint.length), record=[]).record or []
    else:
        record = recorded(machine)
    return record[events_up_to(record, length) :]


def phase_opening(machine: Machine) -> Machine | None:
    """The machine as its current phase opened, unless history starts later than that."""
    assert machine.checkpoint is not None
    start = machine.checkpoint.copy()
    if start.phase is machine.phase and start.state.round == machine.state.round:
        return start if start.block == OPENING else None
    # Halting there, as a scenario would, stops the replay in mid-stride.
    start.until = machine.phase.name
    start.until_round = machine.state.round
    opening = replayed(start, since(machine, start.length))
    opening.stopped = False
    return opening
