"""`Desk`: the host's page, which starts tables and looks after them."""

import asyncio
from functools import lru_cache, partial
from typing import Any

import attrs
import segno

from tavoliere import BadData, TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.language import current_language, speaking
from tavoliere.session.start import saving_session

from ..language import N_, _
from ..table import setup
from ..table.messages import Json, Settings, read
from ..table.visitor import spoken
from . import limits
from .connection import CloseConnection, Connection
from .lobby import Lobby
from .records import SHARED, WATCH
from .room import Room
from .saves import SaveList
from .threads import in_own_thread, load

_PAUSE_SECONDS = 0.25  # busy tables would otherwise redraw the page at every move
_POLL_SECONDS = 2  # between looks at the saves, which other programs change too


@attrs.frozen
class Resume:
    save: str


@attrs.frozen
class Close:
    table: str


@attrs.frozen
class Replace:
    table: str
    link_role: str


@attrs.frozen
class StandIn:
    table: str
    seat: int
    bot: str | None


@attrs.frozen
class Address:
    """The one among this computer's addresses that the links are to have."""

    address: str


_MESSAGES: tuple[type[Any], ...] = (
    Settings,
    Resume,
    Close,
    Replace,
    StandIn,
    Address,
    *setup.MESSAGES,
)


class Desk:
    """It names games, saves and tables only from the lists that the server has made."""

    def __init__(self, lobby: Lobby, connection: Connection) -> None:
        self._lobby = lobby
        self._connection = connection
        self._saves = SaveList()
        self._last_frame: Json = {}

    async def attend(self) -> None:
        self._lobby.hosts.add(self._connection)
        polling = asyncio.create_task(self._poll())
        try:
            await self._connection.converse(self._receive, self._frame)
        finally:
            polling.cancel()
            self._lobby.hosts.remove(self._connection)

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            self._connection.refresh()

    # What the host asks

    async def _receive(self, data: Json) -> Json | None:
        lobby = self._lobby
        with speaking(self._connection.language):
            message = read(data, _MESSAGES)
            match message:
                case Settings(language):
                    self._connection.language = spoken(language)
                case Resume(save):
                    return self._opened(await lobby.resume(self._saves.path(save)))
                case Close(table):
                    await lobby.close(self._room(table))
                case Replace(table, link_role):
                    await _replace_link(self._room(table), link_role)
                case StandIn(table, seat, bot):
                    await _hand_over(self._room(table), seat, bot)
                case Address(address):
                    await in_own_thread(partial(lobby.site.choose, address))
                    lobby.notify()
                case setup.Start():
                    session = saving_session(await load(partial(setup.match_for, message)))
                    session.aids = message.aids
                    return self._opened(await lobby.host(session))
                case _:
                    return await load(partial(setup.answer, message))
        return None

    def _room(self, id: str) -> Room:
        if id not in self._lobby.rooms:
            raise TavoliereError(_("That table is no longer open."))
        return self._lobby.rooms[id]

    def _opened(self, room: Room) -> Json:
        token = room.record.tokens[SHARED] if self._lobby.here else None
        return {"kind": "opened", "table": room.record.id, "token": token}

    # What the host is shown

    async def _frame(self) -> Json | None:
        if self._last_frame:
            await asyncio.sleep(_PAUSE_SECONDS)
        lobby, site = self._lobby, self._lobby.site
        with speaking(self._connection.language):
            hosted = {room.record.save for room in lobby.rooms.values()}
            await load(partial(self._saves.refresh, hosted))
            frame = {
                "kind": "desk",
                "language": self._connection.language,
                "private": site.is_private and not lobby.here,
                "addresses": [address._asdict() for address in site.choices],
                "address": site.chosen,
                "bots": list(installed_bots()),
                "tables": [self._table(room) for room in reversed(lobby.rooms.values())],
                "saves": self._saves.entries,
            }
        if frame == self._last_frame:
            return None
        self._last_frame = frame
        return frame

    def _table(self, room: Room) -> Json:
        """It does not wait for the room's thread, so that a hung table can still be closed."""
        summary = room.summaries[current_language()]
        seats = [seat._asdict() for seat in summary.seats]
        for number, seat in enumerate(seats):
            link_role = room.record.role_at(number, len(seats))
            if link_role in room.record.tokens:
                seat.update(self._link(room, link_role))
        return {
            "id": room.record.id,
            "game": summary.game,
            "heading": summary.heading,
            "trouble": str(room.hold or ""),
            "seats": seats,
            "watch": self._link(room, WATCH),
            "shared": self._link(room, SHARED),
        }

    def _link(self, room: Room, link_role: str) -> Json:
        link = self._lobby.site.link(room.record.tokens[link_role])
        devices = len(room.connections_by(link_role))
        return {"link_role": link_role, "link": link, "code": _qr_code(link), "devices": devices}


async def _replace_link(room: Room, link_role: str) -> None:
    if link_role not in room.record.tokens:
        raise BadData.not_among("link_role", link_role, room.record.tokens)
    try:
        await in_own_thread(partial(room.record.replace_link, link_role))
    except TavoliereError as error:
        text = _("The link has not been replaced, and still works. {cause}")
        raise TavoliereError(text.format(cause=error)) from None
    for connection in room.connections_by(link_role):
        connection.dismiss(CloseConnection(N_("This link has been replaced. Ask for the new one.")))
    room.publish()


async def _hand_over(room: Room, seat: int, bot: str | None) -> None:
    if bot is not None:
        limits.check_bot(bot)

    def hand_over() -> None:
        room.table.session.hand_over(seat, bot)
        room.table.changes += 1

    await room.run(hand_over)


@lru_cache(512)
def _qr_code(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(scale=5, light="white"))
