"""`DevLobby`: the one table of `dev`, or only its panel while the game cannot be loaded."""

import asyncio
import hmac
import secrets
from collections.abc import Mapping
from typing import Any

from filelock import FileLock

from tavoliere import Match, TavoliereError
from tavoliere.session import Session

from ..language import N_, _
from ..server.addresses import Site
from ..server.attendance import GREETINGS
from ..server.clients import Seater
from ..server.connection import CloseConnection, Connection
from ..server.keeper import keep
from ..server.lobby import Lobby
from ..server.records import SHARED, WATCH, Record, is_same_token, save_path
from ..server.room import Room
from ..table.messages import Json
from .faults import Faults
from .inspector import Inspector

INSPECTOR = "inspector"
# A token starts with its table's id. By this one, the page knows to add the panel.
_TABLE_ID = "dev-game"


def token_for(secret: bytes, link_role: str) -> str:
    """The same after every reload."""
    return _TABLE_ID + hmac.new(secret, link_role.encode(), "sha256").hexdigest()[:32]


class _RecordInMemory(Record):
    """Its links end with the command."""

    @property
    def is_on_disk(self) -> bool:
        return True

    def update(self, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(self, name, value)


class DevLobby(Lobby):
    def __init__(
        self, site: Site, secret: bytes, faults: Faults, clients: Mapping[str, Seater]
    ) -> None:
        super().__init__(site, clients=clients)
        self.token = secrets.token_urlsafe()  # nobody is given it, for there is no host's page
        self._secret = secret
        self._faults = faults

    def _new_room(self, session: Session) -> Room:
        path = save_path(session)
        roles = [*map(str, session.people), WATCH, SHARED]
        tokens = {role: token_for(self._secret, role) for role in roles}
        record = _RecordInMemory(
            id=_TABLE_ID, port=self.site.port, saves=[str(path)], tokens=tokens
        )

        def sequel(match: Match) -> Session:
            return Session(match, session.storage)

        return Room(session, record, FileLock(f"{path}.lock"), self.notify, sequel)

    async def _keep(self, room: Room) -> None:
        """The table stays, even once its game is over and its page is closed."""
        while True:
            await keep(room, self._processes)
            await room.changed.wait()

    async def admit(self, connection: Connection, token: str, client: str) -> None:
        room = self.rooms.get(_TABLE_ID)
        if room and client != INSPECTOR:
            return await super().admit(connection, token, client)
        if not is_same_token(token, token_for(self._secret, SHARED)):
            text = N_("This link opens no table here. Ask the host for a new one.")
            raise CloseConnection(text, comeback="never" if room else "soon")
        if client != INSPECTOR:
            return await connection.converse(self._refuse, _no_frame)
        loop = asyncio.get_running_loop()
        self._faults.on_fault = lambda: loop.call_soon_threadsafe(self.notify)
        self.hosts.add(connection)
        try:
            await Inspector(connection, room, self._faults).attend()
        finally:
            self.hosts.remove(connection)

    async def _refuse(self, data: Json) -> Json | None:
        """The line stays open, so that the page comes back at once after the next reload."""
        if data.get("do") in GREETINGS:
            return None
        raise TavoliereError(_("There is no game until its files are mended."))


async def _no_frame() -> None:
    return None
