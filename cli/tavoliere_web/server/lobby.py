"""`Lobby`: the tables that one server hosts, and who is let in at each."""

import asyncio
import gc
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import anyio

from tavoliere import TavoliereError
from tavoliere.errors import warn
from tavoliere.session import Session
from tavoliere.session.start import open_session

from ..language import N_, _
from ..table.messages import Json
from . import limits
from .addresses import Site
from .clients import PAGE_ALONE, Guest, Seater
from .connection import Connection, Farewell
from .records import WATCH, Record, find_record, host_token, records_of, table_id
from .room import Room


class Lobby:
    """With `here`, the host's page plays each table that it starts on its own device."""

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
        self.token = host_token(site.port)
        self.rooms: dict[str, Room] = {}
        self.hosts: set[Connection] = set()
        self._processes = anyio.CapacityLimiter(limits.THINKING_PROCESSES)
        self._opening = asyncio.Lock()

    def notify(self) -> None:
        for connection in self.hosts:
            connection.refresh()

    async def host(self, session: Session, record: Record | None = None) -> Room:
        """Open a table. A game that has been hosted before keeps its links."""
        if session.refereed:
            raise TavoliereError(_("A referee's game stays in the terminal."))
        for bot in filter(None, (player.bot for player in session.players)):
            limits.check_bot(bot)
        for room in self.rooms.values():
            if room.record.is_for(session):
                return room
        if len(self.rooms) >= limits.TABLES:
            text = _("One server hosts at most {most} tables. Close one first.")
            raise TavoliereError(text.format(most=limits.TABLES))
        record = await asyncio.to_thread(self._recorded, session, record)
        self.rooms[record.id] = room = Room(session, record, self.notify)
        room.open(self._processes, partial(self.close, room))
        self.notify()
        return room

    def _recorded(self, session: Session, record: Record | None) -> Record:
        if session.saved and session.storage.path and not record:
            record = next(
                (it for it in records_of(session.storage.path) if it.is_for(session)), None
            )
        if record:
            session.aids = session.aids and record.aids
            for seat, bot in record.stand_ins.items():
                session.hand_over(seat, bot)
        session.aids = session.aids and self.aids
        session.save()
        record = record or Record.new(session, self.site.port)
        record.port, record.closed = self.site.port, False
        record.note(session)
        record.write()
        return record

    async def resume(self, path: Path) -> Room:
        async with self._opening:
            return await self.host(await asyncio.to_thread(open_session, path, private=True))

    async def close(self, room: Room, *, for_good: bool = False) -> None:
        """Put a table away. Its links open it again, unless it is closed `for_good`."""
        if self.rooms.pop(room.record.id, None):
            if for_good:
                room.record.closed = True
                room.record.write()  # at once, or a page that comes back would reopen it
                for connection in room.connections:
                    connection.dismiss(Farewell(N_("The host has closed this table.")))
            self.notify()
            await room.close()
            gc.collect()  # tables live long enough to escape the usual collections

    async def admit(
        self,
        connection: Connection,
        token: str,
        seat: Seater,
    ) -> None:
        """Seat a link's holder for as long as they stay."""
        room, door = await self._find(token)
        most = limits.WATCHERS if door == WATCH else limits.CONNECTIONS_TO_A_LINK
        if [*room.connections.values()].count(door) >= most:
            text = N_("This link is already open on {most} devices.")
            raise Farewell(text, retry=True, most=most)
        room.connections[connection] = door
        try:
            await self._attend(room, connection, partial(seat, room.table, room.seats(door)))
        finally:
            del room.connections[connection]
            self.notify()

    async def _attend(
        self, room: Room, connection: Connection, seat: Callable[[str], Guest]
    ) -> None:
        guest = await room.change(partial(seat, connection.language))

        async def receive(data: Json) -> Json | None:
            reply = await room.change(partial(guest.receive, data), always=False)
            connection.language = guest.language
            return reply

        try:
            await connection.converse(receive, partial(room.call, guest.frame))
        finally:
            if room in self.rooms.values():
                await room.change(guest.visit.leave)

    async def _find(self, token: str) -> tuple[Room, str]:
        """The room and the door that a token opens. After a restart, it reopens the table."""
        id = table_id(token)
        if id not in self.rooms:
            async with self._opening:
                await self._reopen(id, token)
        if (room := self.rooms.get(id)) and (door := room.record.door(token)):
            return room, door
        raise Farewell(N_("This link opens no table here. Ask the host for a new one."))

    async def _reopen(self, id: str, token: str) -> None:
        record = None if id in self.rooms else find_record(id)
        if record and record.port == self.site.port and record.door(token):
            if record.closed:
                raise Farewell(N_("The host has closed this table."))
            if len(self.rooms) >= limits.TABLES:
                text = N_("One server hosts at most {most} tables. Close one first.")
                raise Farewell(text, retry=True, most=limits.TABLES)
            try:
                session = await asyncio.to_thread(
                    open_session, Path(record.saves[-1]), private=True
                )
                if record.is_for(session):
                    await self.host(session, record)
            except TavoliereError as error:
                warn(str(error))
                text = N_("This table's game cannot be opened. The host's terminal says why.")
                raise Farewell(text) from None
