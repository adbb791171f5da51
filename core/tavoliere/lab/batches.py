"""Splitting a run into batches, and submitting them to workers."""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import NamedTuple, Self

from ..language import speaking
from .play import Play
from .records import Record, record
from .setups import Setup
from .totals import Contrast, Totals
from .watchdog import Watchdog

_MOST_GAMES = 1000


class Batch(NamedTuple):
    """The games with some numbers, for every setup. `patience` is the time for one move."""

    setups: tuple[Setup, ...]
    contrasts: tuple[Contrast, ...]
    seed: int
    patience: float
    numbers: range
    wants_records: bool


class BatchResult(NamedTuple):
    totals: Totals
    records: list[Record]
    seconds: float


def play_batch(batch: Batch) -> BatchResult:
    began = time.perf_counter()
    totals = Totals(len(batch.setups), batch.contrasts)
    records = []
    # An error must read the same from a worker, which does not know the user's language.
    with speaking("en"), Watchdog(batch.patience) as watchdog:
        for number in batch.numbers:
            plays = [Play(setup, batch.seed, number, watchdog) for setup in batch.setups]
            totals.add(plays)
            if batch.wants_records:
                records += [record(play, row) for row, play in enumerate(plays)]
    return BatchResult(totals, records, time.perf_counter() - began)


class WorkerDied(Exception):
    """A worker has died, and every pending batch must be submitted again."""


class Workers:
    """Plays batches in this process. Its subclasses hand them to an `Executor`."""

    # How long a batch should last: just long enough to outweigh the cost of sending it.
    seconds = 0.2
    # How many batches can be played at once, and how many may be pending.
    parallel = 1
    max_pending = 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """Stop at once, even in the middle of a game."""

    def submit(self, batch: Batch) -> Future[BatchResult]:
        future: Future[BatchResult] = Future()
        future.set_result(play_batch(batch))
        return future

    def wait(self, batch: Batch, future: Future[BatchResult]) -> BatchResult:
        """The result of a batch. It may raise `WorkerDied`."""
        return future.result()


def play_all(run: Batch, workers: Workers) -> Iterator[BatchResult]:
    """Play a run in batches. Their results come in order, and only a few are held at a time."""
    pending: deque[tuple[Batch, Future[BatchResult]]] = deque()
    left = run.numbers
    size = 1
    while left or pending:
        while left and len(pending) < workers.max_pending:
            # Batches shrink towards the end, so that the workers finish together.
            count = max(1, min(size, len(left) // (2 * workers.parallel)))
            batch = run._replace(numbers=left[:count])
            left = left[count:]
            pending.append((batch, workers.submit(batch)))
        try:
            played = workers.wait(*pending[0])
        except WorkerDied:
            pending = deque((batch, workers.submit(batch)) for batch, _future in pending)
            continue
        pending.popleft()
        pace = played.totals.games / max(played.seconds, 1e-6)
        size = max(1, min(int(pace * workers.seconds), 4 * size, _MOST_GAMES))
        yield played
