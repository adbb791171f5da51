"""Bots think without freezing the screen, and move at a pace that can be followed."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

from tavoliere import Move
from tavoliere.session.scheduler import Scheduler
from tavoliere.session.session import BotTurn
from tavoliere.session.table import Table

T = TypeVar("T")
_LONGEST_SECONDS = 4.0
_SHORTEST_SECONDS = 0.05
_GLANCE_SECONDS = 0.1


class Pace:
    """For how many seconds a bot's move stays on the screen."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds

    def scale(self, factor: float) -> None:
        self.seconds = min(max(self.seconds * factor, _SHORTEST_SECONDS), _LONGEST_SECONDS)


class PacedScheduler(Scheduler):
    """The bots wait while the table is not `is_watched`, as when a dialog covers it."""

    pauses_within_a_turn = True

    def __init__(
        self, table: Table, pace: Pace, redraw: Callable[[], None], is_watched: Callable[[], bool]
    ) -> None:
        super().__init__(table)
        self._pace = pace
        self._redraw = redraw
        self._is_watched = is_watched
        self._skipping = asyncio.Event()

    def skip(self) -> None:
        """Neither show nor wait, until a person is next asked."""
        self._skipping.set()

    async def run(self) -> None:
        self._skipping.clear()
        while self.table.bot_turn:  # saving may find that another program has moved
            await super().run()

    async def think(self, turn: BotTurn) -> Move:
        move = await _in_background(turn.think)
        while not self._is_watched():
            await asyncio.sleep(_GLANCE_SECONDS)
        return move

    async def show(self) -> None:
        if not self.table.bot_turn:
            self.table.session.save()
            self._redraw()
        elif self._pace.seconds and not self._skipping.is_set():
            self._redraw()

    async def pause(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._skipping.wait(), self._pace.seconds)


async def _in_background(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, except that quitting does not wait for a bot to finish."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
