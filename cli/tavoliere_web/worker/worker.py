"""`Worker`: answers one page, and hosts its table. `page/site/worker.js` runs it."""

import asyncio
import json
import logging
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

from tavoliere import Match, TavoliereError
from tavoliere.language import LANGUAGES, current_language, set_language
from tavoliere.session import Session
from tavoliere.session.session import BotTurn

from ..language import _
from ..table.messages import Json, read
from ..table.sheets import refusal
from ..table.table import Table, Visitor
from ..table.visit import Visit
from .shelf import Shelf
from .thinker import Thinker


class Worker:
    """A page's subclass lists its own `MESSAGES` and answers them. Any other is for the table.

    It talks as the server does: each message gets any reply, then any frame, and then `done`.
    """

    MESSAGES: ClassVar[tuple[type[Any], ...]] = ()

    def __init__(
        self,
        post: Callable[[str], object],
        elsewhere: Callable[[str], Awaitable[str]] | None = None,
        shelf: Shelf | None = None,
    ) -> None:
        self.shelf = shelf or Shelf()
        self.table: Table | None = None
        self.visitor: Visitor | None = None
        self._post = post
        self._thinker = Thinker(elsewhere)
        self._jobs: dict[str, asyncio.Task[None]] = {}

    def answer(self, message: Any) -> Json | None:
        """Act on one of the `MESSAGES`, and perhaps reply. A `TavoliereError` refuses it."""
        raise NotImplementedError

    def session(self, match: Match) -> Session:
        """The session for a new match, or a rematch."""
        return Session(match)

    def bot_turn(self, table: Table) -> BotTurn | None:
        """The choice that a bot should make now."""
        return table.session.bot_turn

    def sit(self, session: Session, seats: Sequence[int] | None = None) -> Table:
        """Host a table in place of the last. The page plays these seats, or every person's."""
        self.stop("bots")
        self.table = table = Table(session, self.session)
        self.visitor = Visit(table, session.people if seats is None else seats, current_language())
        table.visitors.append(self.visitor)
        self.send({"kind": "seated"})
        return table

    def send(self, message: Json | None) -> None:
        if message:
            self._post(json.dumps(message, separators=(",", ":")))

    def start(self, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Begin a job, in place of the last of its name. Messages are answered when it awaits."""

        async def guarded() -> None:
            with self._guarded():
                await work()

        self.stop(name)
        self._jobs[name] = asyncio.get_event_loop().create_task(guarded())

    def stop(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.cancel()

    def receive(self, text: str) -> None:
        """Answer a message. One with a `language` sets it for all that follows."""
        data = json.loads(text)
        if data.get("language") in LANGUAGES:
            set_language(data["language"])
        with self._guarded(), self._warning():
            if data.get("do") in (kind.__name__.lower() for kind in self.MESSAGES):
                self.send(self.answer(read(data, self.MESSAGES)))
            elif self.visitor:
                self.send(self.visitor.receive(data))
            self._bots_first()
        self.show()
        self.send({"kind": "done", "id": data.get("id")})
        if self.table and ("bots" not in self._jobs or self._jobs["bots"].done()):
            self.start("bots", self._run_bots)

    def show(self) -> None:
        """Send the table as it stands."""
        if self.table and self.visitor:
            with self._guarded():
                self.table.session.save()
                self.send(self.visitor.frame())

    async def _run_bots(self) -> None:
        table, last = self.table, None
        while table and (turn := self.bot_turn(table)):
            session, bot = table.session, _bot(table.session, turn)
            pause = table.pause_before(turn.seat, last)
            if last is not None and (pause or (last != turn.seat and self._thinker.is_slow(bot))):
                self.show()
            await asyncio.sleep(pause)
            session.play_bot(turn, await self._thinker.move(bot, turn))
            last = turn.seat
            self._bots_first()
        if last is not None:
            self.show()

    def _bots_first(self) -> None:
        """Where all move at once, quick bots go before people, so a seed gives only one game."""
        while self.table and (turn := self.bot_turn(self.table)):
            session, bot = self.table.session, _bot(self.table.session, turn)
            if self._thinker.is_slow(bot) or {*session.people}.isdisjoint(session.to_move):
                return
            session.play_bot(turn, self._thinker.move_here(bot, turn))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except TavoliereError as error:
            self.send(refusal(error))
        except Exception as error:
            traceback.print_exception(error)
            text = _("The game's code has failed: {cause}").format(cause=repr(error))
            self.send(refusal(TavoliereError(text)))

    @contextmanager
    def _warning(self) -> Iterator[None]:
        """Pass on the engine's warnings, such as that a save no longer replays."""
        logger = logging.getLogger("tavoliere")
        relay = Relay(lambda text: self.send({"kind": "caution", "text": text}))
        logger.addHandler(relay)
        try:
            yield
        finally:
            logger.removeHandler(relay)


def _bot(session: Session, turn: BotTurn) -> str:
    return session.players[turn.seat].bot or session.stand_ins[turn.seat]


class Relay(logging.Handler):
    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__(logging.WARNING)
        self._send = send

    def emit(self, record: logging.LogRecord) -> None:
        self._send(record.getMessage())
