"""`Worker`: answers one page, and hosts its table. `page/site/worker.js` runs it."""

import asyncio
import json
import logging
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from tavoliere import Match, Move, TavoliereError
from tavoliere.language import LANGUAGES, current_language, set_language
from tavoliere.session import Session
from tavoliere.session.scheduler import TURN_SECONDS, Scheduler
from tavoliere.session.session import BotTurn
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit

from ..language import _
from ..table.frames import refusal
from ..table.messages import Json, read
from ..table.panels import PanelRenderer
from ..table.visitor import Visitor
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
        self.thinker = Thinker(elsewhere)
        self._jobs: dict[str, asyncio.Task[None]] = {}

    def answer(self, message: Any) -> Json | None:
        """Act on one of the `MESSAGES`, and perhaps reply. A `TavoliereError` refuses it."""
        raise NotImplementedError

    def session(self, match: Match) -> Session:
        """The session for a new match, or a rematch."""
        return Session(match)

    def bot_turn(self, table: Table) -> BotTurn | None:
        """The choice that a bot should make now."""
        return table.bot_turn

    def sit(self, session: Session) -> None:
        """Host a table in place of the last. The page plays every person's seat."""
        self.stop("bots")
        self.table = Table(session, self.session)
        self.visitor = Visitor(Visit(self.table, None), PanelRenderer(), current_language())
        self.send({"kind": "seated"})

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
            if self.table:
                _PageScheduler(self, self.table).go_first()
        self.show()
        self.send({"kind": "done", "id": data.get("id")})
        if self.table and ("bots" not in self._jobs or self._jobs["bots"].done()):
            self.start("bots", _PageScheduler(self, self.table).run)

    def show(self) -> None:
        """Send the table as it stands."""
        if self.table and self.visitor:
            with self._guarded():
                self.table.session.save()
                self.send(self.visitor.frame())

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


class _PageScheduler(Scheduler):
    def __init__(self, worker: Worker, table: Table) -> None:
        super().__init__(table)
        self._worker = worker

    def go_first(self) -> None:
        """Where all move at once, quick bots go before people, so a seed gives only one game."""
        session = self.table.session
        while (turn := self.next_turn()) and self._shares_its_turn(turn):
            session.play_bot(turn, self._worker.thinker.move_here(turn))

    def _shares_its_turn(self, turn: BotTurn) -> bool:
        session = self.table.session
        return not self.is_slow(turn.bot) and any(
            seat in session.people for seat in session.to_move
        )

    def next_turn(self) -> BotTurn | None:
        return self._worker.bot_turn(self.table)

    def is_slow(self, bot: str) -> bool:
        return self._worker.thinker.is_slow(bot)

    async def think(self, turn: BotTurn) -> Move:
        if not self._shares_its_turn(turn):
            await asyncio.sleep(0)  # so that the page's messages are answered meanwhile
        return await self._worker.thinker.move(turn)

    async def show(self) -> None:
        self._worker.show()

    async def pause(self) -> None:
        await asyncio.sleep(TURN_SECONDS)


class Relay(logging.Handler):
    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__(logging.WARNING)
        self._send = send

    def emit(self, record: logging.LogRecord) -> None:
        self._send(record.getMessage())
