"""Playing on the cores of this machine."""

import ctypes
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
_SECONDS_TO_STOP = 2
_MOST_PROCESSES_ON_WINDOWS = 61


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Processes(Workers):
    """A pool of processes, which is started again if one of them dies."""

    def __init__(self, jobs: int) -> None:
        if _is_worker_importing_script():
            sys.exit(1)  # without a traceback, since the parent says what is wrong
        if sys.platform == "win32":
            jobs = min(jobs, _MOST_PROCESSES_ON_WINDOWS)
        self.parallel = jobs
        self.max_pending = 4 * jobs
        self._deaths = 0
        self._any_worker_started = multiprocessing.RawValue(ctypes.c_bool, False)
        self._cancel_reader, self._cancel_writer = multiprocessing.Pipe(duplex=False)
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self.parallel,
            initializer=_start_worker,
            initargs=(self._any_worker_started, self._cancel_reader),
        )

    def __exit__(self, *error: object) -> None:
        with uninterrupted():
            self._cancel_writer.send(None)
            self._pool.shutdown(cancel_futures=True)
            self._cancel_writer.close()
            self._cancel_reader.close()

    def submit(self, batch: Batch) -> Future[BatchResult]:
        try:
            with uninterrupted():  # a process that is being started must not be lost track of
                return self._pool.submit(play_batch, batch)
        # The last two come from a fork server that has died.
        except (BrokenExecutor, ConnectionError, EOFError) as error:
            self._check_that_workers_can_start()
            future: Future[BatchResult] = Future()
            future.set_exception(BrokenExecutor(error))
            return future

    def wait(self, batch: Batch, future: Future[BatchResult]) -> BatchResult:
        try:
            played = future.result()
        except BrokenExecutor:
            self._check_that_workers_can_start()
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

    def _check_that_workers_can_start(self) -> None:
        """Call this once the pool is broken. Starting it again would only run the script again."""
        if not self._any_worker_started.value:
            message = _(
                "The worker processes could not start. Each one imports the main script, which "
                'must be a file that runs the simulation under `if __name__ == "__main__":`. '
                "Add that line, or run with one job."
            )
            raise TavoliereError(message) from None


def _is_worker_importing_script() -> bool:
    """Is this a new worker, in which a script with no `__main__` guard is running again?

    A worker imports the script as `__mp_main__`, which becomes its `__main__` only afterwards.
    """
    script = sys.modules["__mp_main__"]
    return script.__name__ == "__mp_main__" and script is not sys.modules["__main__"]


def _start_worker(any_worker_started: ctypes.c_bool, cancel_reader: Any) -> None:
    any_worker_started.value = True
    # Ctrl-C reaches every process of the terminal, but the parent decides how to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_watch_parent, args=[cancel_reader], daemon=True).start()


def _watch_parent(cancel_reader: Any) -> None:
    """Stop when the parent cancels or exits. Exit by force if that takes too long."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    ready = wait([cancel_reader, parent.sentinel])
    if parent.sentinel not in ready:
        watchdog.cancelled.set()
        time.sleep(_SECONDS_TO_STOP)
    os._exit(1)
