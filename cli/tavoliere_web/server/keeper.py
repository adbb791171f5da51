"""What goes on in a room when nobody asks: its bots play, and its save is watched."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import anyio
from anyio import to_process

from tavoliere import Move
from tavoliere.session.scheduler import TURN_SECONDS, Scheduler
from tavoliere.session.session import BotTurn

from . import limits
from .connection import report_crash
from .room import Room
from .threads import in_own_thread, without_exit

T = TypeVar("T")

_POLL_SECONDS = 2  # between looks at the save, in which another program may move
_SLOW_SECONDS = 0.25  # a quick bot that thinks for so long goes to a process from then on
_LOWEST_PRIORITY = 19


async def keep(room: Room, processes: anyio.CapacityLimiter) -> None:
    """Keep a table going. It returns once the game is over and everybody has left."""
    scheduler = _RoomScheduler(room, processes)
    watchdog = asyncio.create_task(room.watch_for_hangs())
    try:
        while True:
            room.changed.clear()
            try:
                await scheduler.run()
            except Exception as error:  # it is tried again at the next change
                report_crash(error)
                room.publish()
            while not await _wait_for_change(room):
                if room.table.session.result and not room.connections and not room.hold:
                    return
    finally:
        watchdog.cancel()


async def _wait_for_change(room: Room) -> bool:
    """Wait a while, and say whether anything has changed, here or in the save."""
    with suppress(TimeoutError):
        await asyncio.wait_for(room.changed.wait(), _POLL_SECONDS)
        return True
    try:
        await room.submit(partial(_poll, room))
    except Exception as error:
        report_crash(error)
    return room.changed.is_set()


def _poll(room: Room) -> None:
    """It also tries again any write that has failed."""
    room.store(look_for_moves=True)
    if not room.record.is_on_disk:
        room.record.update()


class _RoomScheduler(Scheduler):
    """Quick bots think in a thread, and slow ones in a process."""

    def __init__(self, room: Room, processes: anyio.CapacityLimiter) -> None:
        super().__init__(room.table)
        self._room = room
        self._processes = processes
        self._found_slow: set[str] = set()

    def next_turn(self) -> BotTurn | None:
        return None if self._room.hold else super().next_turn()

    def is_slow(self, bot: str) -> bool:
        return super().is_slow(bot) or bot in self._found_slow

    async def call(self, work: Callable[[], T]) -> T:
        return await self._room.submit(work)

    async def think(self, turn: BotTurn) -> Move:
        with anyio.fail_after(limits.THINK_SECONDS):
            if self.is_slow(turn.bot):
                return await to_process.run_sync(
                    _think_at_low_priority, turn.think, cancellable=True, limiter=self._processes
                )
            # If it never answers, the next attempt is made in a process, which can be ended.
            self._found_slow.add(turn.bot)
            move, seconds = await in_own_thread(partial(_timed, turn.think))
        if seconds <= _SLOW_SECONDS:
            self._found_slow.remove(turn.bot)
        return move

    async def show(self) -> None:
        await self.call(self._room.store)
        self._room.publish()

    async def pause(self) -> None:
        await asyncio.sleep(TURN_SECONDS)


def _timed(think: Callable[[], Move]) -> tuple[Move, float]:
    start = time.thread_time()
    move = think()
    return move, time.thread_time() - start


def _think_at_low_priority(think: Callable[[], Move]) -> Move:
    """In a process of its own, a bot gives way to the people's tables."""
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
    return without_exit(think)
