"""`Line`: the connection to a server. It notices when it is dead, and comes back by itself."""

import json
import logging
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from tavoliere import IllegalMove, MalformedMove, TavoliereError
from tavoliere.language import current_language
from tavoliere.session import StaleChoice
from tavoliere.text import cause_of

from ..language import _
from ..wire.codec import harmless
from .link import Link

Json = dict[str, Any]

# In seconds. Messages are spaced so that a script stays within the server's limit on them.
_PING, _PATIENCE, _FIRST_RETRY, _LONGEST_RETRY, _TO_ANSWER, _SPACING = 3, 8, 0.25, 3, 30, 0.011
_LARGEST = 32 << 20  # bytes in a message

# The library would write its troubles over the screen.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Offline(TavoliereError):
    """The server cannot be reached just now."""


class Dismissed(TavoliereError):
    """The server will not have this terminal, so there is no use in trying again."""


class Line:
    """From a thread of its own, it tells `hear` of each frame, and of each loss of the server."""

    def __init__(self, link: Link, hear: Callable[[Json | Offline | Dismissed], None]) -> None:
        self._link = link
        self._hear = hear
        self._language = current_language()
        self._socket: ClientConnection | None = None
        self._replies: SimpleQueue[Json | None] = SimpleQueue()
        self._asking = Lock()
        self._ids = count(1)
        self._last_sent = 0.0
        self._closed = Event()
        Thread(target=self._keep_up, daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        if socket := self._socket:
            socket.close()

    def ask(self, do: str, **values: object) -> Json:
        """Send a message and wait for the reply, by when any frame that it caused is heard."""
        with self._asking:
            replies, socket = self._replies, self._socket
            if socket is None:
                raise Offline(_("You are offline, so nothing was sent."))
            time.sleep(max(self._last_sent + _SPACING - time.monotonic(), 0))
            self._last_sent, id = time.monotonic(), next(self._ids)
            reply: Json = {}
            with suppress(WebSocketException, OSError, Empty):
                socket.send(json.dumps({"do": do, "id": id, **values}))
                while message := replies.get(timeout=_TO_ANSWER):
                    if message["kind"] != "done":
                        reply = reply or message
                    elif message.get("id") != id:
                        reply = {}
                    elif reply.get("kind") == "refusal":
                        raise _refusal(reply)
                    else:
                        return reply
            socket.close()
        raise Offline(_("The host did not answer. The table will show what it has received."))

    def _keep_up(self) -> None:
        pause = _FIRST_RETRY
        while not self._closed.is_set():
            try:
                self._converse()
            except Exception as error:  # what answers may be any program, and say anything
                trouble = self._explained(error)
            pause = _FIRST_RETRY if self._socket else min(pause * 2, _LONGEST_RETRY)
            self._socket = None
            self._hear(trouble)
            self._replies.put(None)
            if isinstance(trouble, Dismissed):
                return
            self._closed.wait(pause)

    def _converse(self) -> None:
        """Read for as long as the connection lasts. It ends only with an error."""
        link = self._link
        with connect(
            link.socket,
            proxy=None if link.is_local else True,
            open_timeout=_PATIENCE,
            ping_interval=_PING,
            ping_timeout=_PATIENCE,
            close_timeout=1,
            max_size=_LARGEST,
            logger=_SILENT,
        ) as socket:
            hello = {"token": link.token, "language": self._language, "client": "terminal"}
            socket.send(json.dumps({"do": "hello", **hello}))
            self._replies = SimpleQueue()
            while not self._closed.is_set():
                message = harmless(json.loads(socket.recv(None if self._socket else _TO_ANSWER)))
                if message["kind"] == "standing":
                    self._socket = socket
                    self._hear(message)
                elif message["kind"] == "farewell" or not self._socket:
                    raise (Offline if message.get("retry") else Dismissed)(message["text"])
                else:
                    self._replies.put(message)
        raise ConnectionAbortedError

    def _explained(self, error: Exception) -> Offline | Dismissed:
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


def _refusal(reply: Json) -> TavoliereError:
    text, rule = str(reply.get("text")), reply.get("rule")
    for kind in (IllegalMove, MalformedMove):
        if reply.get("error") == kind.__name__:
            return kind(text, rule)
    return StaleChoice(text) if reply.get("error") == "StaleChoice" else TavoliereError(text)
