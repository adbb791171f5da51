"""Playing on a Dask cluster."""

import logging
import pickle
import time
from collections.abc import Sequence
from concurrent.futures import Executor, Future, wait
from importlib.metadata import version
from typing import Any

from ..data.pip import pip_install
from ..errors import TavoliereError, warn
from ..language import _
from ..text import plain, quoted
from .batches import Batch, BatchResult, Workers, play_batch
from .inventory import Inventory, difference, inventory, needs
from .setups import Setup

_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_COUNTS = 5
_DASK_LOGGER = logging.getLogger("distributed.client")


class Cluster(Workers):
    """The workers of a scheduler, which reassigns a dead worker's batches by itself."""

    seconds = 0.5

    def __init__(self, address: str, setups: Sequence[Setup]) -> None:
        try:
            from distributed import Client
        except ImportError:
            message = _("A cluster needs Dask. Install it with: {command}")
            command = pip_install("tavoliere[cluster]")
            raise TavoliereError(message.format(command=command)) from None
        self._address = address
        self._needs = needs(setups)
        self._inventory = inventory(self._needs)
        self._is_empty = False
        try:
            self._client: Any = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
        except Exception as error:  # Dask has many ways to refuse an address
            message = _("No Dask scheduler answers at {address} ({cause}).")
            raise TavoliereError(message.format(address=quoted(address), cause=error)) from None
        self._executor: Executor = self._client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        _DASK_LOGGER.addFilter(_has_no_traceback)
        try:
            self._check_workers()
            self._count_workers()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error: object) -> None:
        self._client.close()  # the scheduler then drops this client's batches
        _DASK_LOGGER.removeFilter(_has_no_traceback)

    def submit(self, batch: Batch) -> Future[BatchResult]:
        # Pickled here, so that a worker unpickles it only after checking its inventory.
        job = (self._needs, self._inventory, pickle.dumps(batch))
        try:
            return self._executor.submit(_check_and_play, *job)
        except Exception as error:
            raise self._cluster_error(error) from None

    def wait(self, batch: Batch, future: Future[BatchResult]) -> BatchResult:
        while True:
            try:
                if time.monotonic() > self._counted_at + _SECONDS_BETWEEN_COUNTS:
                    self._count_workers()
                if wait([future], timeout=1).done:
                    return future.result()
            except _Mismatch as mismatch:  # a worker that joined late
                worker, theirs = mismatch.args
                cause = difference(self._inventory, theirs)
                raise self._mismatch_error([(worker, cause)]) from None
            except Exception as error:
                raise self._cluster_error(error) from None

    def _count_workers(self) -> None:
        threads = sum(self._client.nthreads().values())
        if not threads and not self._is_empty:
            message = _("The scheduler at {address} has no workers. Waiting for one.")
            warn(message.format(address=quoted(self._address)))
        self._is_empty = not threads
        self._counted_at = time.monotonic()
        self.parallel = max(1, threads)
        self.max_pending = 4 * self.parallel

    def _check_workers(self) -> None:
        faults = []
        for worker, theirs in self._client.run(inventory, self._needs, on_error="return").items():
            if isinstance(theirs, OSError):  # it has died, and the scheduler has yet to notice
                continue
            if isinstance(theirs, BaseException):
                faults.append((worker, self._why_it_cannot_answer(worker, theirs)))
            elif theirs != self._inventory:
                faults.append((worker, difference(self._inventory, theirs)))
        if faults:
            raise self._mismatch_error(faults)

    def _why_it_cannot_answer(self, worker: str, error: BaseException) -> str:
        # Any worker can run this function, whatever is installed there.
        found = self._client.run(version, "tavoliere", workers=[worker], on_error="return")[worker]
        if isinstance(found, str) and found != self._inventory.version:
            return difference(self._inventory, self._inventory._replace(version=found))
        return _("It cannot load Tavoliere ({cause}).").format(cause=_cause(error))

    def _mismatch_error(self, faults: Sequence[tuple[str, str]]) -> TavoliereError:
        message = _("The worker {worker} cannot play these games. {cause}")
        sentences = [message.format(worker=worker, cause=cause) for worker, cause in sorted(faults)]
        return TavoliereError(" ".join(sentences))

    def _cluster_error(self, error: BaseException) -> TavoliereError:
        message = _(
            "The cluster at {address} could not finish the games ({cause}). Check that its "
            "scheduler is running, and that it and every worker have Tavoliere {version}."
        )
        facts = {"address": quoted(self._address), "version": self._inventory.version}
        return TavoliereError(message.format(cause=_cause(error), **facts))


class _Mismatch(Exception):
    """A worker's address, and what it has installed."""


def _check_and_play(wanted: Any, expected: Inventory, batch: bytes) -> BatchResult:
    from distributed import get_worker

    if (found := inventory(wanted)) != expected:
        raise _Mismatch(get_worker().address, found)
    return play_batch(pickle.loads(batch))


def _has_no_traceback(record: logging.LogRecord) -> bool:
    """Dask logs long tracebacks when the scheduler goes away; `Cluster` reports it in one line."""
    return not record.exc_info


def _cause(error: BaseException) -> str:
    # What Dask could not send as it was comes as the text of a bare `Exception`.
    text = str(error) if type(error) is Exception else f"{type(error).__name__}: {error}"
    return plain(" ".join(text.split())[:300].removesuffix(":"))
