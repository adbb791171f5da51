"""Threads for a plugin's code, which may never return.

Python waits for an executor's threads before it exits, so these are daemon threads instead.
"""

import asyncio
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from tavoliere import TavoliereError

from ..language import _
from . import limits

T = TypeVar("T")


class JobThread:
    """Does one job at a time, in the order in which they were submitted."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._busy_since: float | None = None
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """The job runs in the caller's language."""
        future: Future[T] = Future()
        self._jobs.put((partial(copy_context().run, job), future))
        return future

    def stop(self) -> None:
        """End the thread once it has done the jobs that it has."""
        self._jobs.put(None)

    def join(self, seconds: float) -> bool:
        """Wait for the thread to end, and say whether it has."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    @property
    def busy_seconds(self) -> float:
        """How long the present job has taken."""
        since = self._busy_since
        return 0 if since is None else time.monotonic() - since

    def stack(self) -> str:
        """Where the thread is now, as in a traceback."""
        frame = sys._current_frames().get(self._thread.ident or 0)
        return "".join(traceback.format_stack(frame)) if frame else ""

    def _work(self) -> None:
        while queued := self._jobs.get():
            job, future = queued
            if not future.set_running_or_notify_cancel():
                continue
            self._busy_since = time.monotonic()
            try:
                future.set_result(without_exit(job))
            except Exception as error:
                future.set_exception(error)
            self._busy_since = None


async def in_own_thread(job: Callable[[], T]) -> T:
    """If the caller is cancelled, the thread is abandoned."""
    thread = JobThread()
    future = thread.submit(job)
    thread.stop()
    return await asyncio.wrap_future(future)


async def load(job: Callable[[], T]) -> T:
    """Set a game up or read a save, for somebody who is waiting."""
    try:
        return await asyncio.wait_for(in_own_thread(job), limits.LOAD_SECONDS)
    except TimeoutError:
        text = _("The game's code has not answered in {seconds} seconds.")
        raise TavoliereError(text.format(seconds=round(limits.LOAD_SECONDS))) from None


def without_exit(job: Callable[[], T]) -> T:
    """A plugin that calls `sys.exit` would otherwise end the whole server."""
    try:
        return job()
    except SystemExit as leaving:
        raise RuntimeError("a plugin called sys.exit") from leaving
