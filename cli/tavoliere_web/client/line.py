"""`Line`: the connection to a server. It notices when it is dead, and comes back by itself."""

import json
import logging
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from tavoliere import TavoliereError
from tavoliere.language import current_language
from tavoliere.text import cause_of, plain

from ..language import _
from ..table.messages import Json
from .link import Link
from .transport import Connected, Dismissed, Heard, Offline

_PING_SECONDS = 3
_PATIENCE_SECONDS = 8
_FIRST_RETRY_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 3
_GREETING_SECONDS = 30
_SPACING_SECONDS = 0.011  # so that a script stays within the server's limit on messages
_LARGEST_MESSAGE_BYTES = 32 << 20

# The library would write its troubles over the screen.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Line:
    """It talks in threads of its own, so that none of its methods waits for the network.

    `client` is the kind of front end, for which the host will draw. Making one waits for the
    first connection, and raises an error if that fails.
    """

    def __init__(self, link: Link, client: str) -> None:
        self._link = link
        self._hello = {"token": link.token, "language": current_language(), "client": client}
        self._heard: SimpleQueue[Heard] = SimpleQueue()
        self._outbox: SimpleQueue[Json | None] = SimpleQueue()
        self._socket: ClientConnection | None = None
        self._closed = Event()
        Thread(target=self._keep_up, daemon=True).start()
        first = self._heard.get()
        if isinstance(first, TavoliereError):
            self.close()
            raise first

    def open(self, hear: Callable[[Heard], object]) -> None:
        """Have all that comes passed on, in order, from another thread."""

        def relay() -> None:
            hear(Connected())
            while not self._closed.is_set():
                hear(self._heard.get())

        Thread(target=relay, daemon=True).start()

    def send(self, message: Json) -> None:
        """A message that its connection does not carry is lost, and never sent on a later one."""
        self._outbox.put(message)

    def close(self) -> None:
        self._closed.set()
        if socket := self._socket:
            socket.close()

    def _keep_up(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while not self._closed.is_set():
            try:
                self._converse()
            except Exception as error:  # what answers may be any program, and say anything
                trouble = self._as_trouble(error)
            was_open = self._socket is not None
            self._socket = None
            self._outbox.put(None)  # which ends its writer
            self._heard.put(trouble)
            if isinstance(trouble, Dismissed):
                return
            pause = _FIRST_RETRY_SECONDS if was_open else min(pause * 2, _LONGEST_RETRY_SECONDS)
            self._closed.wait(pause)

    def _converse(self) -> None:
        """Read for as long as the connection lasts. It ends only with an error."""
        with connect(
            self._link.socket,
            proxy=None if self._link.is_local else True,
            open_timeout=_PATIENCE_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PATIENCE_SECONDS,
            close_timeout=1,
            max_size=_LARGEST_MESSAGE_BYTES,
            logger=_SILENT,
        ) as socket:
            self._outbox = SimpleQueue()
            self._outbox.put({"do": "hello", **self._hello})
            self._outbox.put({"do": "ping"})  # its answer shows that the link was accepted
            Thread(target=_write, args=[socket, self._outbox], daemon=True).start()
            message = _read(socket, _GREETING_SECONDS)
            self._socket = socket
            self._heard.put(Connected())
            while not self._closed.is_set():
                self._heard.put(message)
                message = _read(socket, None)
        raise ConnectionAbortedError

    def _as_trouble(self, error: Exception) -> Offline | Dismissed:
        """Why the connection has ended, in words for the person."""
        match error:
            case Offline() | Dismissed():
                return error
            case ssl.SSLCertVerificationError():
                text = _(
                    "The certificate of {place} is not trusted ({cause}). "
                    "If the host made it, name its file in SSL_CERT_FILE."
                )
                cause = error.verify_message
            case ConnectionRefusedError():
                text, cause = _("Nobody is listening at {place}. Is the host's table open?"), ""
            case OSError():
                text, cause = _("{place} cannot be reached ({cause})."), cause_of(error)
            case InvalidStatus():
                text = _("No table answers at {place} ({cause}). Check the link.")
                cause = f"HTTP {error.response.status_code}"
            case _:
                text, cause = _("What answers at {place} is not a table. Check the link."), ""
        return Offline(text.format(place=self._link.place, cause=cause))


def _write(socket: ClientConnection, outbox: SimpleQueue[Json | None]) -> None:
    with suppress(WebSocketException, OSError):  # the reader finds the connection dead too
        while message := outbox.get():
            socket.send(json.dumps(message))
            time.sleep(_SPACING_SECONDS)


def _read(socket: ClientConnection, seconds: float | None) -> Json:
    message: Json = escape_control_characters(json.loads(socket.recv(seconds)))
    if message["kind"] == "farewell":
        raise (Offline if message.get("retry") else Dismissed)(str(message["text"]))
    return message


def escape_control_characters(data: Any) -> Any:
    """JSON data in which no text can steer a terminal. Only the ends of lines are kept."""
    if isinstance(data, str):
        return data if data.isprintable() else "\n".join(map(plain, data.split("\n")))
    if isinstance(data, list):
        return [escape_control_characters(item) for item in data]
    if isinstance(data, dict):
        return {plain(key): escape_control_characters(value) for key, value in data.items()}
    return data
