"""How far a run has got, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress

from tavoliere.lab.numbers import whole

from ..language import _
from ..output import complain, console

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_bar(
    title: str, total: int, *, beside_output: bool = False
) -> Iterator[Callable[[int], None]]:
    """A bar in a terminal, and a line now and then in a log. Rows that scroll by need neither."""
    last_line = time.monotonic()

    def log(done: int) -> None:
        nonlocal last_line
        if time.monotonic() >= last_line + _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            message = _("Games played: {done} of {games}.")
            complain(message.format(done=whole(done), games=whole(total)))

    if beside_output and sys.stdout.isatty():
        yield lambda done: None
    elif (terminal := console(stderr=True)).is_interactive:
        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(complete_style="green"),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(compact=True),
        )
        # No refresh thread: forking the workers while a thread runs is unsafe.
        bar = progress.Progress(
            *columns, console=terminal, transient=True, auto_refresh=False, redirect_stdout=False
        )
        task = bar.add_task(title, total=total)
        with bar:
            yield lambda done: bar.update(task, completed=done, refresh=True)
    else:
        yield log
