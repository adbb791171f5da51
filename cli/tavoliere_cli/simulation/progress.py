"""How far a run has got, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tavoliere.lab import Simulation
from tavoliere.lab.numbers import whole

from ..language import _
from ..output import complain, console

_TIME_BETWEEN_LINES = 10  # seconds


@contextmanager
def progress_bar(simulation: Simulation, *, beside_output: bool) -> Iterator[Callable[[int], None]]:
    """A bar in a terminal, and a line now and then in a log. Rows that scroll by need neither."""
    if beside_output and sys.stdout.isatty():
        yield lambda done: None
    elif (terminal := console(stderr=True)).is_interactive:
        from rich import progress

        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(complete_style="green"),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(compact=True),
        )
        # It has no thread of its own, which would be unsafe to fork the workers from.
        bar = progress.Progress(
            *columns, console=terminal, transient=True, auto_refresh=False, redirect_stdout=False
        )
        rows = len(simulation.setups)
        task = bar.add_task(simulation.setups[0].game.name, total=simulation.games * rows)
        with bar:
            yield lambda done: bar.update(task, completed=done * rows, refresh=True)
    else:
        yield _logger(simulation)


def _logger(simulation: Simulation) -> Callable[[int], None]:
    last, rows = time.monotonic(), len(simulation.setups)

    def log(done: int) -> None:
        nonlocal last
        if time.monotonic() >= last + _TIME_BETWEEN_LINES:
            last = time.monotonic()
            counts = {"done": whole(done * rows), "games": whole(simulation.games * rows)}
            complain(_("Games played: {done} of {games}.").format(**counts))

    return log
