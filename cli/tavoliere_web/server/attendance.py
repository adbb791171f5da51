"""`Attendance`: one connection's stay in a room."""

from collections import deque
from contextlib import suppress

from tavoliere import TavoliereError
from tavoliere.language import speaking

from ..table.frames import refusal
from ..table.messages import Json
from .clients import Guest, Seater
from .connection import Connection
from .room import Room, TableHeld

# What a device says once, as it connects. A held table keeps these until it goes on.
GREETINGS = ("settings", "resize", "draft", "begin")
_MOST_KEPT_MESSAGES = 32


class Attendance:
    """It carries messages to a `Guest` in the room's thread, and frames back.

    While the table is held, a device that shows frames keeps its last one, with the reason as its
    `trouble`, and what it asks is refused. A prompt is told the reason, and its line waits.
    """

    def __init__(self, room: Room, connection: Connection, link_role: str, seat: Seater) -> None:
        self._room = room
        self._connection = connection
        self._link_role = link_role
        self._seat = seat
        self._guest: Guest | None = None
        self._inbox: deque[Json] = deque(maxlen=_MOST_KEPT_MESSAGES)
        self._last_frame: Json | None = None
        self._unsent_frame: Json | None = None
        self._hold_told = ""

    async def run(self) -> None:
        """Go on for as long as the device stays."""
        room = self._room
        room.connections[self._connection] = self._link_role
        room.publish()
        try:
            await self._connection.converse(self._receive, self._frame)
        finally:
            del room.connections[self._connection]
            room.submit(self._leave)
            room.publish()

    async def _receive(self, data: Json) -> Json | None:
        self._inbox.append(data)
        while True:
            try:
                return await self._room.run(self._read_inbox)
            except TableHeld as hold:
                if data.get("do") in GREETINGS:
                    return None
                if self._last_frame is None or self._shows_trouble:
                    with suppress(ValueError):  # it is gone if it was read, but not saved
                        self._inbox.remove(data)
                    raise
                await self._connection.send(self._tell_of(hold))
                await self._room.wait_while_held()

    async def _frame(self) -> Json | None:
        try:
            await self._room.run(self._make_frame)
        except TableHeld as hold:
            return self._tell_of(hold)
        frame, self._unsent_frame = self._unsent_frame, None
        self._last_frame = frame or self._last_frame
        if self._hold_told and self._shows_trouble:
            frame = self._last_frame
        self._hold_told = ""
        return frame

    @property
    def _shows_trouble(self) -> bool:
        return self._last_frame is not None and self._last_frame["kind"] == "table"

    def _tell_of(self, hold: TableHeld) -> Json | None:
        """The message that says why the table is held, unless the device has had it."""
        with speaking(self._connection.language):
            if str(hold) == self._hold_told:
                return None
            self._hold_told = str(hold)
            if self._last_frame and self._shows_trouble:
                return self._last_frame | {"trouble": str(hold)}
            return refusal(hold)

    # In the room's thread

    def _seated(self) -> Guest:
        if self._guest is None:
            table = self._room.table
            seats = self._room.seats(self._link_role)
            self._guest = self._seat(table, seats, self._connection.language)
            table.changes += 1
        return self._guest

    def _read_inbox(self) -> Json | None:
        """Only the last message is still waiting for a reply."""
        guest = self._seated()
        while len(self._inbox) > 1:
            with suppress(TavoliereError):
                guest.receive(self._inbox.popleft())
        reply = guest.receive(self._inbox.popleft()) if self._inbox else None
        self._connection.language = guest.language
        return reply

    def _make_frame(self) -> None:
        """It is kept, since a guest gives it only once, and it may come too late for its caller."""
        with suppress(TavoliereError):
            self._read_inbox()
        if self._unsent_frame is None:
            self._unsent_frame = self._seated().frame()
        else:
            self._room.table.changes += 1  # a newer frame is to follow

    def _leave(self) -> None:
        if self._guest:
            self._guest.visit.leave()
            self._room.table.changes += 1
