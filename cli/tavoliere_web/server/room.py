"""`Room`: a hosted table, with its links, its connections and its bots."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

import anyio
from anyio import to_process, to_thread

from tavoliere import Move
from tavoliere.session import Session
from tavoliere.session.session import BotTurn
from tavoliere.session.start import saving_session

from ..table.table import QUICK_BOTS, SLOW, Table
from . import limits
from .connection import Connection, report_crash
from .records import SHARED, WATCH, Record

T = TypeVar("T")

_POLL = 2  # seconds between looks at the save, in which another program may move


class Room:
    """The table is touched only in the room's own thread, so a slow game holds up no other."""

    def __init__(self, session: Session, record: Record, notify: Callable[[], None]) -> None:
        self.table = Table(session, saving_session)
        self.record = record
        self.connections: dict[Connection, str] = {}
        """The door by which each came in."""
        self._notify = notify
        self._thread = ThreadPoolExecutor(1, "table")
        self._changed = asyncio.Event()
        self._published = 0
        self._quick = {*QUICK_BOTS}
        self._bots: asyncio.Task[None] | None = None

    def seats(self, door: str) -> list[int]:
        if door == WATCH:
            return []
        return self.table.session.people if door == SHARED else [int(door)]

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

        result = await self.call(recorded)
        if always or self._published != self.table.changes:
            self._publish()
            self._changed.set()
        return result

    def _publish(self) -> None:
        self._published = self.table.changes
        for connection in self.connections:
            connection.refresh()
        self._notify()

    def open(self, processes: anyio.CapacityLimiter, retire: Callable[[], Awaitable[None]]) -> None:
        """Run the bots and watch the save. `retire` is called when a finished game is deserted."""

        async def keep_going() -> None:
            while True:
                self._changed.clear()
                await self._run_bots(processes)
                while not await self._stirs():
                    if self.table.session.result and not self.connections:
                        return await retire()

        self._bots = asyncio.create_task(keep_going())

    async def close(self) -> None:
        if self._bots and self._bots is not asyncio.current_task():
            self._bots.cancel()
        with suppress(TimeoutError):  # the game's code has hung, and people's moves are saved
            await asyncio.wait_for(self.call(self.table.session.save), limits.TO_CLOSE)
        self._thread.shutdown(wait=False)

    async def _stirs(self) -> bool:
        """Wait a while for a change, here or in the save."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), _POLL)
        if not self._changed.is_set() and await self.call(
            lambda: self.table.session.storage.changed
        ):
            await self.change(self.table.session.save)
        return self._changed.is_set()

    async def _run_bots(self, processes: anyio.CapacityLimiter) -> None:
        seat: int | None = None
        try:
            while turn := await self.call(lambda: self.table.session.bot_turn):
                last, seat = seat, turn.seat
                await self._play(turn, last, processes)
            if seat is not None or self.table.stuck is not None:
                self.table.stuck = None
                await self._show()
        except Exception as error:  # it is tried again at the next change
            report_crash(error)
            self.table.stuck = seat
            self._publish()

    async def _play(
        self, turn: BotTurn, last: int | None, processes: anyio.CapacityLimiter
    ) -> None:
        session = self.table.session
        bot = session.players[turn.seat].bot or session.stand_ins.get(turn.seat, "")
        pause = await self.call(partial(self.table.pause_before, turn.seat, last))
        if last is not None and (pause or (last != turn.seat and bot not in self._quick)):
            await self._show()
        await asyncio.sleep(pause)
        with anyio.fail_after(limits.TO_THINK):
            if bot in self._quick:
                move, seconds = await to_thread.run_sync(_timed, turn.think, abandon_on_cancel=True)
                self._quick -= {bot} if seconds > SLOW else set()
            else:
                move = await to_process.run_sync(
                    _meekly, turn.think, cancellable=True, limiter=processes
                )
        await self.call(partial(session.play_bot, turn, move))
        self.table.stuck = None

    async def _show(self) -> None:
        """Save what the bots have done, and then tell of it."""
        await self.call(self.table.session.save)
        self._publish()


def _contained(work: Callable[[], T]) -> T:
    """A plugin that calls `sys.exit` would otherwise end the whole server."""
    try:
        return work()
    except SystemExit as leaving:
        raise RuntimeError("a plugin called sys.exit") from leaving


def _timed(think: Callable[[], Move]) -> tuple[Move, float]:
    start = time.thread_time()
    return _contained(think), time.thread_time() - start


def _meekly(think: Callable[[], Move]) -> Move:
    """In a process of its own, a bot gives way to the people's tables."""
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, 19)
    return _contained(think)
