"""`Room`: a hosted table, with its links, its connections and its bots."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import anyio
from anyio import to_process, to_thread

from tavoliere import Move
from tavoliere.session import Session
from tavoliere.session.scheduler import TURN_SECONDS, Scheduler
from tavoliere.session.session import BotTurn
from tavoliere.session.start import saving_session
from tavoliere.session.table import Table

from . import limits
from .connection import Connection, report_crash
from .records import SHARED, WATCH, Record

T = TypeVar("T")

_POLL_SECONDS = 2  # between looks at the save, in which another program may move
_SLOW_SECONDS = 0.25  # a quick bot that thinks for so long goes to a process from then on


class Room:
    """The table is touched only in the room's own thread, so a slow game holds up no other."""

    def __init__(self, session: Session, record: Record, notify: Callable[[], None]) -> None:
        self.table = Table(session, saving_session)
        self.record = record
        self.connections: dict[Connection, str] = {}
        """The role of the link by which each came in."""
        self._notify = notify
        self._thread = ThreadPoolExecutor(1, "table")
        self._changed = asyncio.Event()
        self._published = 0
        self._keeper: asyncio.Task[None] | None = None

    def seats(self, role: str) -> list[int] | None:
        """The seats of a link's holder, as `Visit` takes them."""
        if role == SHARED:
            return None
        return [] if role == WATCH else [int(role)]

    async def call(self, work: Callable[[], T]) -> T:
        """Do some work on the table, after all that was asked for before."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, _contained, work)

    async def change(self, work: Callable[[], T], *, always: bool = True) -> T:
        """Do some work, and have everybody told: `always`, or if the table says it has changed."""

        def recorded() -> T:
            result = work()
            if self.record.note(self.table.session):
                self.record.write()
            return result

        try:
            return await self.call(recorded)
        finally:
            if always or self._published != self.table.changes:
                self.publish()
                self._changed.set()

    def publish(self) -> None:
        self._published = self.table.changes
        for connection in self.connections:
            connection.refresh()
        self._notify()

    def open(self, processes: anyio.CapacityLimiter, retire: Callable[[], Awaitable[None]]) -> None:
        """Run the bots and watch the save. `retire` is called when a finished game is deserted."""
        scheduler = _RoomScheduler(self, processes)

        async def keep_going() -> None:
            while True:
                self._changed.clear()
                try:
                    await scheduler.run()
                except Exception as error:  # it is tried again at the next change
                    report_crash(error)
                    self.publish()
                while not await self._wait_for_change():
                    if self.table.session.result and not self.connections:
                        return await retire()

        self._keeper = asyncio.create_task(keep_going())

    async def close(self) -> None:
        if self._keeper and self._keeper is not asyncio.current_task():
            self._keeper.cancel()
        with suppress(TimeoutError):  # the game's code has hung, and people's moves are saved
            await asyncio.wait_for(self.call(self.table.session.save), limits.TO_CLOSE)
        self._thread.shutdown(wait=False)

    async def _wait_for_change(self) -> bool:
        """Wait a while, and say whether anything has changed, here or in the save."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)
            return True
        if await self.call(lambda: self.table.session.storage.changed):
            await self.change(self.table.session.save)
        return self._changed.is_set()


class _RoomScheduler(Scheduler):
    """Quick bots think in a thread, and slow ones in a process."""

    def __init__(self, room: Room, processes: anyio.CapacityLimiter) -> None:
        super().__init__(room.table)
        self._room = room
        self._processes = processes
        self._found_slow: set[str] = set()

    def is_slow(self, bot: str) -> bool:
        return super().is_slow(bot) or bot in self._found_slow

    async def call(self, work: Callable[[], T]) -> T:
        return await self._room.call(work)

    async def think(self, turn: BotTurn) -> Move:
        with anyio.fail_after(limits.TO_THINK):
            if self.is_slow(turn.bot):
                return await to_process.run_sync(
                    _think_at_low_priority, turn.think, cancellable=True, limiter=self._processes
                )
            move, seconds = await to_thread.run_sync(_timed, turn.think, abandon_on_cancel=True)
        if seconds > _SLOW_SECONDS:
            self._found_slow.add(turn.bot)
        return move

    async def show(self) -> None:
        await self.call(self.table.session.save)
        self._room.publish()

    async def pause(self) -> None:
        await asyncio.sleep(TURN_SECONDS)


def _contained(work: Callable[[], T]) -> T:
    """A plugin that calls `sys.exit` would otherwise end the whole server."""
    try:
        return work()
    except SystemExit as leaving:
        raise RuntimeError("a plugin called sys.exit") from leaving


def _timed(think: Callable[[], Move]) -> tuple[Move, float]:
    start = time.thread_time()
    return _contained(think), time.thread_time() - start


def _think_at_low_priority(think: Callable[[], Move]) -> Move:
    """In a process of its own, a bot gives way to the people's tables."""
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, 19)
    return _contained(think)
