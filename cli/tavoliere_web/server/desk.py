"""`Desk`: the host's page, which starts tables and looks after them."""

import asyncio
import hashlib
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import attrs
import segno

from tavoliere import BadData, TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.display.story import heading
from tavoliere.files.folder import saved_games, unfinished_games
from tavoliere.language import LANGUAGES, speaking
from tavoliere.session.start import saving_session

from ..language import N_, _
from ..table import setup
from ..table.messages import Json, Settings, read
from . import limits
from .connection import Connection, Farewell
from .lobby import Lobby
from .records import SHARED, WATCH
from .room import Room

_PAUSE = 0.25  # seconds: busy tables would otherwise redraw the page at every move


@attrs.frozen
class Saves:
    pass


@attrs.frozen
class Resume:
    save: str


@attrs.frozen
class Close:
    table: str


@attrs.frozen
class Replace:
    table: str
    door: str


@attrs.frozen
class StandIn:
    table: str
    seat: int
    bot: str | None


_MESSAGES: tuple[type[Any], ...] = (
    Settings,
    Saves,
    Resume,
    Close,
    Replace,
    StandIn,
    *setup.MESSAGES,
)


class Desk:
    """It names games, saves and tables only from the lists that the server has made."""

    def __init__(self, lobby: Lobby, connection: Connection) -> None:
        self._lobby = lobby
        self._connection = connection
        self._last: Json = {}

    async def attend(self) -> None:
        self._lobby.hosts.add(self._connection)
        try:
            await self._connection.converse(self._receive, self._frame)
        finally:
            self._lobby.hosts.remove(self._connection)

    async def _receive(self, data: Json) -> Json | None:
        lobby = self._lobby
        with speaking(self._connection.language):
            match message := read(data, _MESSAGES):
                case Settings(language):
                    self._connection.language = language if language in LANGUAGES else "en"
                case Saves():
                    return await asyncio.to_thread(self._saves)
                case Resume(save):
                    paths = {_key(it.path): it.path for it in await asyncio.to_thread(saved_games)}
                    if save not in paths:
                        raise TavoliereError(_("That game is no longer among the saves."))
                    return self._opened(await lobby.resume(paths[save]))
                case Close(table):
                    await lobby.close(self._room(table), for_good=True)
                case Replace(table, door):
                    await self._replace(self._room(table), door)
                case StandIn(table, seat, bot):
                    if bot is not None:
                        limits.check_bot(bot)
                    room = self._room(table)
                    await room.change(lambda: room.table.session.hand_over(seat, bot))
                case setup.Start():
                    session = saving_session(await asyncio.to_thread(setup.match_for, message))
                    session.aids = message.aids
                    return self._opened(await lobby.host(session))
                case _:
                    return await asyncio.to_thread(setup.answer, message)
        return None

    def _room(self, id: str) -> Room:
        if id not in self._lobby.rooms:
            raise TavoliereError(_("That table is no longer open."))
        return self._lobby.rooms[id]

    async def _replace(self, room: Room, door: str) -> None:
        if door not in room.record.tokens:
            raise BadData.not_among("door", door, room.record.tokens)
        room.record.replace(door)
        for connection in [it for it, used in room.connections.items() if used == door]:
            connection.dismiss(Farewell(N_("This link has been replaced. Ask for the new one.")))
        await room.change(room.record.write)

    def _opened(self, room: Room) -> Json:
        token = room.record.tokens[SHARED] if self._lobby.here else None
        return {"kind": "opened", "table": room.record.id, "token": token}

    def _saves(self) -> Json:
        hosted = {room.record.saves[-1] for room in self._lobby.rooms.values()}
        saves = [
            {"key": _key(save.path), "label": label, "table": table, "stamp": stamp}
            for save, label, table, stamp in unfinished_games()
            if str(save.path.resolve()) not in hosted
        ]
        return {"kind": "saves", "saves": saves}

    async def _frame(self) -> Json | None:
        await asyncio.sleep(_PAUSE if self._last else 0)
        lobby = self._lobby
        with speaking(self._connection.language):
            frame = {
                "kind": "desk",
                "language": self._connection.language,
                "private": lobby.site.is_private and not lobby.here,
                "bots": [*installed_bots()],
                "tables": [self._table(room) for room in reversed(lobby.rooms.values())],
            }
        last, self._last = self._last, frame
        return None if frame == last else frame

    def _table(self, room: Room) -> Json:
        """Read without waiting for the room's thread, so that a hung table can still be closed."""
        session, match = room.table.session, room.table.session.match
        door = partial(self._door, room)
        seats = [
            {
                "name": name,
                "to_move": seat in session.to_move,
                "stand_in": session.stand_ins.get(seat),
            }
            | (door(str(seat)) if seat in session.people else {})
            for seat, name in enumerate(session.names)
        ]
        progress = heading(session.words, match.round, match.phase)
        return {
            "id": room.record.id,
            "game": session.game.name,
            "heading": _("Finished") if session.result else progress,
            "seats": seats,
            "watch": door(WATCH),
            "shared": door(SHARED),
        }

    def _door(self, room: Room, door: str) -> Json:
        link = self._lobby.site.link(room.record.tokens[door])
        devices = [*room.connections.values()].count(door)
        return {"door": door, "link": link, "code": _code(link), "devices": devices}


def _key(path: Path) -> str:
    return hashlib.sha256(bytes(path)).hexdigest()[:16]


@lru_cache(512)
def _code(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(scale=5, light="white"))
