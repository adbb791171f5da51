"""Cutting a run into batches, and handing them to whatever plays them."""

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


class Played(NamedTuple):
    totals: Totals
    records: list[Record]
    seconds: float


def play_batch(batch: Batch) -> Played:
    began = time.perf_counter()
    totals, records = Totals(len(batch.setups), len(batch.contrasts)), []
    # An error must read the same from a worker, which does not know the user's language.
    with speaking("en"), Watchdog(batch.patience) as watchdog:
        for number in batch.numbers:
            plays = [Play(setup, batch.seed, number, watchdog) for setup in batch.setups]
            totals.add(plays, batch.contrasts)
            if batch.wants_records:
                records += [record(play, row) for row, play in enumerate(plays)]
    return Played(totals, records, time.perf_counter() - began)


class Lost(Exception):
    """A worker has died, and every batch that is out must be handed in again."""


class Workers:
    """Plays batches in this process. Its subclasses hand them to an `Executor`."""

    # How long a batch should last: long enough to pay for its journey, and no longer.
    seconds = 0.2
    # How many batches can be played at once, and how many may be out.
    lanes = window = 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """Stop at once, even in the middle of a game."""

    def submit(self, batch: Batch) -> Future[Played]:
        future: Future[Played] = Future()
        future.set_result(play_batch(batch))
        return future

    def wait(self, batch: Batch, future: Future[Played]) -> Played:
        """The result of a batch. It may raise `Lost`."""
        return future.result()


def play_all(whole: Batch, workers: Workers) -> Iterator[Played]:
    """Play a run in batches. Their results come in order, and only a few are held at a time."""
    out: deque[tuple[Batch, Future[Played]]] = deque()
    left, size = whole.numbers, 1
    while left or out:
        while left and len(out) < workers.window:
            # Batches shrink towards the end, so that the workers finish together.
            count = max(1, min(size, len(left) // (2 * workers.lanes)))
            batch, left = whole._replace(numbers=left[:count]), left[count:]
            out.append((batch, workers.submit(batch)))
        try:
            played = workers.wait(*out[0])
        except Lost:
            out = deque((batch, workers.submit(batch)) for batch, _future in out)
            continue
        out.popleft()
        pace = played.totals.games / max(played.seconds, 1e-6)
        size = max(1, min(int(pace * workers.seconds), 4 * size, _MOST_GAMES))
        yield played
