"""Breaking out of rules or bots that loop for ever."""

import ctypes
import sys
import threading
from typing import Self

_TICK_SECONDS = 0.1
# A page has no threads. It stops a run by ending its Web Worker.
_HAS_THREADS = sys.platform != "emscripten"

cancelled = threading.Event()
"""Set in a worker process when the parent cancels the run."""


class Stalled(BaseException):
    """A move took too long. Not an `Exception`, so that a bot cannot catch it by chance."""


class Cancelled(BaseException):
    """The run was cancelled during this batch."""


class Watchdog:
    """Raises `Stalled` in the thread that made it, if `heartbeat` stops rising for too long.

    A signal would not do: Dask plays outside the main thread, and Windows has no alarm.
    """

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.heartbeat = 0
        self._watched = threading.get_ident()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        if _HAS_THREADS:
            self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        if _HAS_THREADS:
            self._thread.join()

    def _watch(self) -> None:
        # Count ticks, because a clock would include the time that a laptop was asleep.
        seen = -1
        idle_ticks = 0
        while not self._done.wait(_TICK_SECONDS):
            if cancelled.is_set():
                return self._raise(Cancelled)
            heartbeat = self.heartbeat
            idle_ticks = idle_ticks + 1 if heartbeat == seen else 0
            seen = heartbeat
            if idle_ticks * _TICK_SECONDS >= self.patience:
                idle_ticks = 0
                self._raise(Stalled)

    def _raise(self, error: type[BaseException]) -> None:
        thread = ctypes.c_ulong(self._watched)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(error))
