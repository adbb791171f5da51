"""Going back in time, by playing the log again from a checkpoint."""

from collections.abc import Iterable

from . import history
from .history import Entry
from .machine import OPENING, Machine, Record


def begin(machine: Machine) -> Machine:
    """Make this machine's present the start of history, and run it to its first pause."""
    machine.log, machine.checkpoint = history.EMPTY, None
    machine.checkpoint = machine.copy()
    machine.run()
    return machine


def root(machine: Machine) -> Machine:
    """The checkpoint at which history starts."""
    while machine.checkpoint is not None:
        machine = machine.checkpoint
    return machine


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
        if entry.given and entry.kind == "move" and entry.seat is not None:
            machine.play(entry.seat, entry.value)
        elif entry.given:
            machine.supply(entry.value)
    return machine


def rewound(machine: Machine, log: history.Log) -> Machine:
    """The machine as it was at the pause when its log was `log`."""
    checkpoint = machine.checkpoint
    while checkpoint is not None and checkpoint.log[1] > log[1]:
        checkpoint = checkpoint.checkpoint
    assert checkpoint is not None
    earlier = replayed(checkpoint, history.entries(log, checkpoint.log[1]))
    if machine.record is not None:
        earlier.listen([noted for noted in machine.record if noted[0] <= log[1]])
    return earlier


def recorded(machine: Machine) -> Record:
    """The machine's events, which from now on it keeps."""
    if machine.record is None:
        machine.listen(replayed(root(machine), history.entries(machine.log), []).record)
    return machine.record or []


def phase_opening(machine: Machine) -> Machine | None:
    """The machine as its current phase opened, unless history starts later than that."""
    assert machine.checkpoint is not None
    start = machine.checkpoint.copy()
    if start.phase is machine.phase and start.state.round == machine.state.round:
        return start if start.block == OPENING else None
    # Halting there, as a scenario would, stops the replay in mid-stride.
    start.until, start.until_round = machine.phase.name, machine.state.round
    opening = replayed(start, history.entries(machine.log, start.log[1]))
    opening.stopped = False
    return opening
