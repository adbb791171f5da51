"""Playing on the cores of this machine."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import Any

from ..errors import TavoliereError
from ..language import _
from . import watchdog
from .batches import Batch, BatchResult, WorkerDied, Workers, play_batch
from .interrupts import uninterrupted

_MOST_DEATHS = 3
_TIME_TO_STOP = 2  # seconds
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Processes(Workers):
    """A pool of processes, which is started again if one of them dies."""

    def __init__(self, jobs: int) -> None:
        self.parallel = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self.max_pending = 4 * self.parallel
        self._deaths = 0
        self._cancelled, self._cancel = multiprocessing.Pipe(duplex=False)
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self.parallel, initializer=_start_worker, initargs=(self._cancelled,)
        )

    def __exit__(self, *error: object) -> None:
        with uninterrupted():
            self._cancel.send(None)
            self._pool.shutdown(cancel_futures=True)
            self._cancel.close()
            self._cancelled.close()

    def submit(self, batch: Batch) -> Future[BatchResult]:
        try:
            with uninterrupted():  # a process that is being started must not be lost track of
                return self._pool.submit(play_batch, batch)
        except BrokenExecutor as error:
            future: Future[BatchResult] = Future()
            future.set_exception(error)
            return future

    def wait(self, batch: Batch, future: Future[BatchResult]) -> BatchResult:
        try:
            played = future.result()
        except BrokenExecutor:
            self._deaths += 1
            if self._deaths == _MOST_DEATHS:
                message = _(
                    "The worker processes keep dying, at or soon after game {number}. "
                    "Run with one job to see why."
                )
                raise TavoliereError(message.format(number=batch.numbers[0])) from None
            self._pool.shutdown()
            self._pool = self._new_pool()
            raise WorkerDied from None
        self._deaths = 0
        return played


def _start_worker(cancelled: Any) -> None:
    # Ctrl-C reaches every process of the terminal, but the parent decides how to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_watch_parent, args=[cancelled], daemon=True).start()


def _watch_parent(cancelled: Any) -> None:
    """Stop when the parent cancels or exits. Exit by force if that takes too long."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    if parent.sentinel not in wait([cancelled, parent.sentinel]):
        watchdog.cancelled.set()
        time.sleep(_TIME_TO_STOP)
    os._exit(1)
