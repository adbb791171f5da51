"""Breaking out of rules or bots that loop for ever."""

import ctypes
import threading
from typing import Self

_TICK = 0.1  # seconds

abandoned = threading.Event()
"""Set in a worker process once nobody wants its games any more."""


class Stalled(BaseException):
    """One move has taken too long. It is no `Exception`, so that a bot cannot swallow it."""


class Abandoned(BaseException):
    """The run is over, and this batch with it."""


class Watchdog:
    """Raises `Stalled` in the thread that made it, if `beats` stands still for too long.

    A signal would not do: Dask plays outside the main thread, and Windows has no alarm.
    """

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.beats = 0
        self._watched = threading.get_ident()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self) -> None:
        # Counting ticks, not reading a clock, forgives a laptop that has been asleep.
        seen, quiet = -1, 0
        while not self._done.wait(_TICK):
            if abandoned.is_set():
                return self._raise(Abandoned)
            seen, quiet = self.beats, quiet + 1 if self.beats == seen else 0
            if quiet * _TICK >= self.patience:
                quiet = 0
                self._raise(Stalled)

    def _raise(self, error: type[BaseException]) -> None:
        thread = ctypes.c_ulong(self._watched)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(error))
