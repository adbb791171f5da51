"""`Lobby`: the tables that one server hosts, and who is let in at each."""

import asyncio
import gc
import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

import anyio

from tavoliere import Match, TavoliereError
from tavoliere.errors import warn
from tavoliere.session import Session
from tavoliere.session.start import open_session, saving_session

from ..language import N_, _
from . import limits, records
from .addresses import Site
from .attendance import Attendance
from .clients import PAGE_ALONE, Seater
from .connection import CloseConnection, Connection
from .keeper import keep
from .records import WATCH, Record
from .room import Room
from .threads import in_own_thread, load

_CLOSED = N_("The host has closed this table.")
_TOO_MANY_TABLES = N_("One server hosts at most {most} tables. Close one first.")


class Lobby:
    """With `here`, the host's page plays each table that it starts on its own device.

    Attributes:
        token: That of the host's page.
        rooms: The open tables, by their ids.
        hosts: The connections of the host's pages.
    """

    def __init__(
        self,
        site: Site,
        *,
        aids: bool = True,
        here: bool = False,
        clients: Mapping[str, Seater] = PAGE_ALONE,
    ) -> None:
        self.site = site
        self.clients = clients
        self.aids = aids
        self.here = here
        self.token = records.host_token(site.port)
        self.rooms: dict[str, Room] = {}
        self.hosts: set[Connection] = set()
        self._keepers: dict[Room, asyncio.Task[None]] = {}
        self._processes = anyio.CapacityLimiter(limits.THINKING_PROCESSES)
        self._opening = asyncio.Lock()
        # A table's pages all come back at once, and its save is read only for the first.
        self._reopening = WeakValueDictionary[str, asyncio.Lock]()

    def notify(self) -> None:
        for connection in self.hosts:
            connection.refresh()

    # Opening tables

    async def host(self, session: Session) -> Room:
        """Open a table. A game that has been hosted before keeps its links."""
        if session.refereed:
            raise TavoliereError(_("A referee's game stays in the terminal."))
        for player in session.players:
            if player.bot:
                limits.check_bot(player.bot)
        async with self._opening:
            for room in self.rooms.values():
                if room.record.is_for(session):
                    return room
            if len(self.rooms) >= limits.TABLES:
                raise TavoliereError(_(_TOO_MANY_TABLES).format(most=limits.TABLES))
            room = await load(partial(self._new_room, session))
            self.rooms[room.record.id] = room
            self._keepers[room] = asyncio.create_task(self._keep(room))
        self.notify()
        return room

    def _new_room(self, session: Session) -> Room:
        # Claimed first, so that no other server can change the record once it has been read.
        save_claim = records.claim(records.save_path(session))
        try:
            record = self._record_for(session)
            session.storage.is_vital = True
            room = Room(session, record, save_claim, self.notify, _sequel)
            room.store()
        except BaseException:
            save_claim.release()
            raise
        return room

    def _record_for(self, session: Session) -> Record:
        """Find or make a game's record, and set the session up as it says."""
        session.aids = session.aids and self.aids
        record = records.record_for(session)
        if record is None:
            record = Record.new(session, self.site.port)
            record.update()
        elif record.closed or record.port != self.site.port:
            record.update(closed=False, port=self.site.port)
        session.aids = session.aids and record.aids
        for seat, bot in record.stand_ins.items():
            session.hand_over(seat, bot)
        return record

    async def resume(self, path: Path) -> Room:
        return await self.host(await load(partial(open_session, path, private=True)))

    async def _keep(self, room: Room) -> None:
        await keep(room, self._processes)
        self._put_away(room)
        gc.collect()  # tables live long enough to escape the usual collections

    # Closing them

    async def close(self, room: Room) -> None:
        """Close a table, until the host resumes it."""
        # Written first, or a page that comes back would reopen the table.
        await in_own_thread(partial(room.record.update, closed=True))
        for connection in room.connections:
            connection.dismiss(CloseConnection(_CLOSED, comeback="later"))
        self._put_away(room)

    def _put_away(self, room: Room) -> None:
        """Free a table's memory. Unless it is closed, any of its links opens it again."""
        keeper = self._keepers.pop(room, None)
        if keeper is None:
            return
        keeper.cancel()
        del self.rooms[room.record.id]
        room.close()
        self.notify()

    def shut_down(self) -> None:
        """Put every table away. It gives their threads a moment, so that no write is cut short."""
        rooms = list(self.rooms.values())
        for room in rooms:
            self._put_away(room)
        deadline = time.monotonic() + limits.SHUTDOWN_SECONDS
        for room in rooms:
            room.join(max(deadline - time.monotonic(), 0))

    # Letting people in

    async def admit(self, connection: Connection, token: str, client: str) -> None:
        """Seat a link's holder for as long as they stay."""
        if client not in self.clients:
            raise CloseConnection(N_("The host has another version of Tavoliere. Use a browser."))
        id = records.table_id(token)
        async with self._reopening.setdefault(id, asyncio.Lock()):
            if id not in self.rooms:
                await self._reopen(id, token)
        room = self.rooms.get(id)
        link_role = room.record.link_role(token) if room else None
        if room is None or link_role is None:
            raise CloseConnection(N_("This link opens no table here. Ask the host for a new one."))
        most = limits.WATCHERS_PER_TABLE if link_role == WATCH else limits.DEVICES_PER_LINK
        if len(room.connections_by(link_role)) >= most:
            text = N_("This link is already open on {most} devices.")
            raise CloseConnection(text, comeback="soon", most=most)
        await Attendance(room, connection, link_role, self.clients[client]).run()

    async def _reopen(self, id: str, token: str) -> None:
        """Open the table that a token is for, after a restart or once it has been put away."""
        record = records.find_record(id)
        if record is None or record.port != self.site.port or not record.link_role(token):
            return
        if record.closed:
            raise CloseConnection(_CLOSED, comeback="later")
        if len(self.rooms) >= limits.TABLES:
            raise CloseConnection(_TOO_MANY_TABLES, comeback="soon", most=limits.TABLES)
        try:
            session = await load(partial(open_session, record.save, private=True))
            if record.is_for(session):
                await self.host(session)
        except TavoliereError as error:
            warn(str(error))
            text = N_("This table's game cannot be opened. The host's terminal says why.")
            raise CloseConnection(text) from None


def _sequel(match: Match) -> Session:
    session = saving_session(match)
    session.storage.is_vital = True
    return session
