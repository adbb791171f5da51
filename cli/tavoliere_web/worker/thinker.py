"""`Thinker`: a slow bot thinks in a second worker, so that the table goes on answering."""

import pickle
import time
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, cast

from tavoliere import Move
from tavoliere.session.scheduler import QUICK_BOTS
from tavoliere.session.session import BotTurn

# A second Python takes seconds to start, so a quick bot goes there only after so many thoughts in
# a row of so many seconds.
_THOUGHTS = 3
_LONG_SECONDS = 2


class Thinker:
    """`elsewhere` has another Python run `think`."""

    def __init__(self, elsewhere: Callable[[str], Awaitable[str]] | None) -> None:
        self._elsewhere = elsewhere
        self._long_thoughts = Counter[str]()

    def is_slow(self, bot: str) -> bool:
        return bot not in QUICK_BOTS or self._long_thoughts[bot] >= _THOUGHTS

    async def move(self, turn: BotTurn) -> Move:
        if self._elsewhere and self.is_slow(turn.bot):
            try:
                return cast(Move, _unpacked(await self._elsewhere(_packed(turn.think))))
            except Exception:  # a phone may lack the memory; if the bot is at fault, it fails again
                self._elsewhere = None
        return self.move_here(turn)

    def move_here(self, turn: BotTurn) -> Move:
        start = time.monotonic()
        move = turn.think()
        is_long = time.monotonic() - start > _LONG_SECONDS
        self._long_thoughts[turn.bot] = self._long_thoughts[turn.bot] + 1 if is_long else 0
        return move


def think(task: str) -> str:
    return _packed(_unpacked(task)())


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))
