"""What one server allows. `docs/hosting.md` states the same figures."""

from time import monotonic

from tavoliere import TavoliereError
from tavoliere.bots import find_bot

from ..language import _

MESSAGE_BYTES = 16_000
MESSAGES_PER_SECOND = 100
BURST_MESSAGES = 300
CONNECTIONS = 500
CONNECTIONS_WITHOUT_A_LINK = 200
DEVICES_PER_LINK = 8
WATCHERS_PER_TABLE = 50
TABLES = 64
BOT_BUDGET = 2_000
THINKING_PROCESSES = 4

HELLO_SECONDS = 10.0  # for a new connection to show a link
SEND_SECONDS = 30.0  # for a client to read what it is sent
THINK_SECONDS = 120.0  # for a bot's move
ANSWER_SECONDS = 10.0  # for a game's code, before its table is called hung
LOAD_SECONDS = 20.0  # for a game to be set up, or read from its save
SHUTDOWN_SECONDS = 2  # for the connections to end, and again for the tables' last work


class TokenBucket:
    """Limits the rate of one connection's messages."""

    def __init__(self) -> None:
        self._tokens: float = BURST_MESSAGES
        self._filled_at = monotonic()

    def take(self) -> bool:
        """Is there room for one more message?"""
        now = monotonic()
        earned = (now - self._filled_at) * MESSAGES_PER_SECOND
        self._filled_at = now
        self._tokens = min(self._tokens + earned, BURST_MESSAGES) - 1
        return self._tokens >= 0


def check_bot(name: str) -> None:
    if (find_bot(name).budget or 0) > BOT_BUDGET:
        text = _("At a hosted table, a bot's budget is at most {most}.")
        raise TavoliereError(text.format(most=BOT_BUDGET))
