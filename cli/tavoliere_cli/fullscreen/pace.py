"""Bots think without freezing the screen, and move at a pace that can be followed."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

from tavoliere import Move

from ..session import Session, Turn

T = TypeVar("T")
_SLOWEST, _FASTEST = 4.0, 0.05


class Pace:
    """For how many seconds a bot's move stays on the screen."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._skipping = asyncio.Event()

    def scale(self, factor: float) -> None:
        self.seconds = min(max(self.seconds * factor, _FASTEST), _SLOWEST)

    def skip(self) -> None:
        """Neither show nor wait, until a person is next asked."""
        self._skipping.set()

    async def run_bots(
        self, session: Session, show: Callable[[Turn], bool], watched: Callable[[], bool]
    ) -> None:
        """Play until it is no bot's turn. `show` says whether anything new could be seen."""
        self._skipping.clear()
        changed = True
        while (turn := session.turn) and turn.kind == "bot":
            seat, move = await self._think(session, self.seconds * changed)
            while not watched():
                await asyncio.sleep(0.1)
            together = len(session.match.to_move) > 1
            session.play_bot(seat, move)
            changed, after = False, session.turn
            # Where all move at once, each bot's share of a phase is shown as one move.
            if after and after.kind == "bot" and not (together and after.seat == seat):
                changed = bool(self.seconds) and not self._skipping.is_set() and show(after)

    async def _think(self, session: Session, at_least: float) -> tuple[int, Move]:
        async def rest() -> None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skipping.wait(), at_least)

        # The thread gets a copy, since an undo may change the match while it is being read.
        thinking = in_background(Session(session.match.copy()).think)
        return (await asyncio.gather(thinking, rest()))[0]


async def in_background(work: Callable[[], T]) -> T:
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
