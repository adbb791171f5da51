"""`Room`: a hosted table, with its thread, its links and its connections."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from filelock import BaseFileLock

from tavoliere import Match, TavoliereError
from tavoliere.errors import BadFile, warn
from tavoliere.session import Session
from tavoliere.session.table import Table

from ..language import N_, _
from . import limits
from .connection import Connection, report
from .records import SHARED, WATCH, Record, claim, save_path
from .summary import summarize
from .threads import JobThread

T = TypeVar("T")

_GLANCE_SECONDS = 0.5  # between looks at whether the table is held

_UNSAVED = N_(
    "The table is waiting, because the host's computer cannot save the game. {cause} "
    "It will go on by itself, with the last move, once it can."
)
_HUNG = N_("The table is waiting, because the game's code does not answer. The host can close it.")


class TableHeld(TavoliereError):
    """Nothing can be done or shown at a table for now. It reads in whatever language is spoken."""

    def __init__(self, text: str, cause: str = "") -> None:
        super().__init__(text, cause)

    def _sentence(self) -> str:
        text, cause = self.args
        return _(text).format(cause=cause)


class Room:
    """The table is touched only in the room's own thread, so a slow game holds up no other.

    Nobody is shown what is not on disk. While the game cannot be saved, or its code does not
    return, the table is held.

    Args:
        session: The game.
        record: Its links.
        save_claim: What keeps other servers off its save.
        notify: Tells the host's pages of a change.
        sequel: Makes the session for a rematch.

    Attributes:
        connections: The role of the link by which each came in.
        changed: It is set after a change that may give a bot something to do.
        summaries: The table as it was last saved, by language.
    """

    def __init__(
        self,
        session: Session,
        record: Record,
        save_claim: BaseFileLock,
        notify: Callable[[], None],
        sequel: Callable[[Match], Session],
    ) -> None:
        self.table = Table(session, sequel)
        self.table.shift = record.shift
        self.record = record
        self.connections: dict[Connection, str] = {}
        self.changed = asyncio.Event()
        self.summaries = summarize(session)
        self._claims = {record.save: save_claim}
        self._notify = notify
        self._thread = JobThread()
        self._published_changes = 0
        self._unsaved_cause: str | None = None
        self._hung = asyncio.Event()
        self._is_closed = False

    def seats(self, link_role: str) -> list[int] | None:
        """The seats of a link's holder, as `Visit` takes them."""
        if link_role == SHARED:
            return None
        return [] if link_role == WATCH else [self.table.seat_at(int(link_role))]

    def connections_by(self, link_role: str) -> list[Connection]:
        return [connection for connection, role in self.connections.items() if role == link_role]

    # Work on the table

    async def run(self, job: Callable[[], T]) -> T:
        """Do a job for somebody who is waiting, and save what it changes, or raise `TableHeld`."""
        if self._hung.is_set():
            raise TableHeld(_HUNG)
        result = self.submit(partial(self._run_saved, job))
        hang = asyncio.create_task(self._hung.wait())
        try:
            either: list[asyncio.Future[Any]] = [result, hang]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise TableHeld(_HUNG)
            return result.result()
        finally:
            result.cancel()
            hang.cancel()

    def submit(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """Do a job after all those before it, however long they take, even at a held table."""
        result = asyncio.wrap_future(self._thread.submit(job))
        result.add_done_callback(lambda _result: self._publish_changes())
        return result

    def _run_saved(self, job: Callable[[], T]) -> T:
        self._require_saved()  # the bots may have moved
        try:
            return job()
        finally:
            self._require_saved()

    def _require_saved(self) -> None:
        self.store()
        if self._unsaved_cause is not None:
            raise TableHeld(_UNSAVED, self._unsaved_cause)

    def store(self, *, look_for_moves: bool = False) -> None:
        """In the room's thread: write whatever is not on disk, and hold the table if that fails.

        With `look_for_moves`, take up any that another program has made in the save.
        """
        if self._is_closed:
            return
        session = self.table.session
        match = session.match
        if look_for_moves or not session.saved:
            session.save()
        failure = session.failure or self._update_record()
        if failure and self._unsaved_cause is None:
            warn(_("A table is waiting until it can be saved. {cause}").format(cause=failure))
        if failure is None:
            self.summaries = summarize(session)
        cause = None if failure is None else _public_cause(failure)
        if session.match is not match or cause != self._unsaved_cause:
            self._unsaved_cause = cause
            self.table.changes += 1

    def _update_record(self) -> TavoliereError | None:
        """Have the links lead to the game as it now stands. It returns what prevents that."""
        path = save_path(self.table.session)
        try:
            if path not in self._claims:
                self._claims[path] = claim(path)
            self.record.follow(self.table)
        except TavoliereError as error:
            return error
        for earlier in self._claims.keys() - {path}:
            self._claims.pop(earlier).release()
        return None

    # Telling everybody

    def publish(self) -> None:
        for connection in self.connections:
            connection.refresh()
        self._notify()

    def _publish_changes(self) -> None:
        if self._published_changes != self.table.changes:
            self._published_changes = self.table.changes
            self.publish()
            self.changed.set()

    # Being held

    @property
    def hold(self) -> TableHeld | None:
        """Why the table is held, if it is."""
        if self._hung.is_set():
            return TableHeld(_HUNG)
        cause = self._unsaved_cause
        return None if cause is None else TableHeld(_UNSAVED, cause)

    async def wait_while_held(self) -> None:
        while self.hold:
            await asyncio.sleep(_GLANCE_SECONDS)

    async def watch_for_hangs(self) -> None:
        while True:
            await asyncio.sleep(_GLANCE_SECONDS)
            is_hung = self._thread.busy_seconds > limits.ANSWER_SECONDS
            if is_hung == self._hung.is_set():
                continue
            if is_hung:
                self._hung.set()
                report(
                    _("A game's code does not answer. It is here:") + "\n" + self._thread.stack()
                )
            else:
                self._hung.clear()
                self.changed.set()
            self.publish()

    # The end

    def close(self) -> None:
        """It does not wait for the thread, since all that anybody has seen is on disk already."""
        self._is_closed = True
        self._hung.set()  # so that nobody waits for a job
        self._thread.stop()
        for save_claim in list(self._claims.values()):
            save_claim.release()

    def join(self, seconds: float) -> bool:
        """Wait for a closed room's last job, and say whether the table may now be touched."""
        return self._thread.join(seconds)


def _public_cause(error: TavoliereError) -> str:
    """The players are not told where the host keeps files."""
    return error.cause if isinstance(error, BadFile) else str(error)
