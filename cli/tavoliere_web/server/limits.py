"""What one server allows. `docs/hosting.md` states the same figures."""

from time import monotonic

from tavoliere import TavoliereError
from tavoliere.bots import find_bot

from ..language import _

MESSAGE_BYTES = 16_000
MESSAGES_A_SECOND, BURST = 100, 300
CONNECTIONS = 500
STRANGERS = 200  # connections that have not shown a link yet
CONNECTIONS_TO_A_LINK, WATCHERS = 8, 50
TABLES = 64
BOT_BUDGET = 2_000
THINKING_PROCESSES = 4

# In seconds.
TO_SHOW_A_LINK, TO_READ, TO_THINK, TO_CLOSE = 10.0, 30.0, 120.0, 5.0


class Allowance:
    """A token bucket for one connection's messages."""

    def __init__(self) -> None:
        self._left: float = BURST
        self._time = monotonic()

    def take(self) -> bool:
        """Is there room for one more message?"""
        last, self._time = self._time, monotonic()
        self._left = min(self._left + (self._time - last) * MESSAGES_A_SECOND, BURST) - 1
        return self._left >= 0


def check_bot(name: str) -> None:
    if (find_bot(name).budget or 0) > BOT_BUDGET:
        text = _("At a hosted table, a bot's budget is at most {most}.")
        raise TavoliereError(text.format(most=BOT_BUDGET))
