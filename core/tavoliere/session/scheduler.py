"""`Scheduler`: when a table's bots move, and when the people are shown what they have done."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ..match.probes import secret_block
from ..rules.moves import Move
from .session import BotTurn
from .table import Table

T = TypeVar("T")

# Sending a match to another process costs more than these bots' thoughts.
QUICK_BOTS = ("random", "easy", "smart")
TURN_SECONDS = 0.7  # for which a turn stays in view before a bot takes the next


class Scheduler:
    """By default it neither waits nor shows. A host overrides the steps that its medium needs."""

    pauses_within_a_turn = False
    """For a medium that cannot act a turn out, so that each of its moves must be seen."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._last_phase: object = None

    async def run(self) -> None:
        """Play for the bots until none is to move."""
        last: BotTurn | None = None
        while turn := await self.call(self.next_turn):
            session = self.table.session
            should_pause = await self.call(partial(self._should_pause, turn, last))
            is_long_wait = self.is_slow(turn.bot) and last is not None and last.seat != turn.seat
            if last and (should_pause or is_long_wait):
                await self.show()
            if should_pause:
                await self.pause()
            try:
                move = await self.think(turn)
                await self.call(partial(session.play_bot, turn, move))
            except Exception:
                self.table.stuck = turn.seat
                raise
            self.table.stuck = None
            last = turn
        if last or self.table.stuck is not None:
            self.table.stuck = None
            await self.show()

    def run_at_once(self) -> None:
        """`run`, with no event loop, for a host whose steps never wait."""
        with suppress(StopIteration):
            self.run().send(None)
            raise RuntimeError("this scheduler needs an event loop")

    def _should_pause(self, turn: BotTurn, last: BotTurn | None) -> bool:
        """A move is worth watching if a bot makes it alone, and in the open.

        So is each phase of a game of bots alone, which nobody's choice would stop.
        """
        match = self.table.session.match
        is_new_phase = self._last_phase != (match.round, match.phase)
        self._last_phase = match.round, match.phase
        if not self.table.devices:
            return False
        if is_new_phase and not self.table.session.people:
            return True
        if match.to_move != [turn.seat]:
            return False
        if last and last.seat == turn.seat and not self.pauses_within_a_turn:
            return False
        is_unseen = all(move.kind.private for move in match.moves(turn.seat))
        return secret_block(match) is None and not is_unseen

    # The steps

    def next_turn(self) -> BotTurn | None:
        return self.table.bot_turn

    def is_slow(self, bot: str) -> bool:
        return bot not in QUICK_BOTS

    async def call(self, work: Callable[[], T]) -> T:
        """Do some work on the table."""
        return work()

    async def think(self, turn: BotTurn) -> Move:
        return turn.think()

    async def show(self) -> None:
        """Store the game, and let the people see it."""

    async def pause(self) -> None:
        """Leave the position in view for a moment."""
