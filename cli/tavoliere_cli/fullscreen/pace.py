"""Bots think without freezing the screen, and move at a pace that can be followed."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

from tavoliere.session import Session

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
        self, session: Session, show: Callable[[int], bool], watched: Callable[[], bool]
    ) -> None:
        """Play until it is no bot's turn. `show(seat)` says whether anything new could be seen."""
        self._skipping.clear()
        changed, turn = True, session.bot_turn
        while turn:
            move, _rested = await asyncio.gather(in_background(turn.think), self._rest(changed))
            while not watched():
                await asyncio.sleep(0.1)
            together = len(session.to_move) > 1
            session.play_bot(turn, move)
            changed, last, turn = False, turn, session.bot_turn
            # Where all move at once, each bot's share of a phase is shown as one move.
            if turn and not (together and turn.seat == last.seat):
                changed = bool(self.seconds) and not self._skipping.is_set() and show(turn.seat)

    async def _rest(self, needed: bool) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._skipping.wait(), self.seconds * needed)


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
