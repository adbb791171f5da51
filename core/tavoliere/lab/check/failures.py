"""Turning a fault into a failure, with the shortest scenario that is found to show it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...files.scenarios import TooLarge
from ...language import _
from ...text import plain
from .faults import Fault
from .properties import PROPERTIES, SHORT, TESTS
from .script import Script

# An unfinished game of more moves is given by its seed alone.
_MOST_MOVES_WRITTEN = 200


class Failure(NamedTuple):
    """A property that does not hold.

    Attributes:
        property: Its name, one of `PROPERTIES`.
        message: What went wrong.
        scenario: The text of a scenario file that leads to the fault, if play found it.
        path: The game's own scenario, if that is what failed.
    """

    property: str
    message: str
    scenario: str | None = None
    path: Path | None = None


def fault_in(name: str, script: Script) -> Fault | None:
    """The fault that the test of this name finds in a script."""
    try:
        TESTS[name](script)
    except Fault as fault:
        return fault
    return None


def failure(name: str, script: Script, fault: Fault) -> Failure:
    """The failure to report for a fault that was found in this script."""
    found = [(script.cut(fault.moves), fault)]
    if name == "ends" and fault.moves > _MOST_MOVES_WRITTEN:
        found = [(script.cut(0), fault)]
    elif name in TESTS and name != "ends":
        for shorter in _shorter(found[0][0]):
            if again := fault_in(name, shorter):
                found.append((shorter.cut(again.moves), again))
    shortest, its_fault = min(found, key=lambda pair: _length(pair[0]))
    return _written(name, shortest, its_fault)


def _length(script: Script) -> int:
    """How much a person has to follow: a position is as hard to read as ten moves."""
    return len(script.moves) + (0 if script.position is None else 10)


def _shorter(script: Script) -> Iterator[Script]:
    yield script.cut(SHORT)
    for earlier in (0, 1):
        with suppress(Exception):  # a broken game may not take its own view as a position
            shorter = script.from_last_phase(earlier)
            shorter.cut(len(shorter.moves) - earlier).end()
            shorter.text(title="", comment="")
            yield shorter
            return


def _written(name: str, script: Script, fault: Fault) -> Failure:
    message = plain(fault.message)
    advice = _("To test it again, and play on from here: tavoliere check THIS-FILE")
    try:
        return Failure(name, message, script.text(_(PROPERTIES[name]), f"{message}\n{advice}"))
    except TooLarge as error:
        advice = _("None is written. The same check finds the fault again.")
        return Failure(name, f"{message} {error} {advice}")
