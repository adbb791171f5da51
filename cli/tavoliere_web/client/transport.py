"""A terminal's messages and their answers, over a `Line` or within one program."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Protocol

from tavoliere import TavoliereError

from ..language import _
from ..table.messages import Json


class Offline(TavoliereError):
    """The server cannot be reached just now."""


class Dismissed(TavoliereError):
    """The server will not have this terminal, so there is no use in trying again."""


class Connected:
    """The other end is new, and knows nothing of this terminal."""


Heard = Json | Connected | Offline | Dismissed


class Transport(Protocol):
    """A way to reach a table. Each message is answered by any reply, any frame, and then `done`."""

    def open(self, hear: Callable[[Heard], object]) -> None: ...

    def send(self, message: Json) -> None: ...


class Requests:
    """It knows whether the table can be reached, and whether an answer is still to come."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.is_online = False
        self._ids = count(1)
        self._awaited: dict[int, str] = {}

    @property
    def awaited(self) -> set[str]:
        """The kinds of message that have not been answered yet."""
        return set(self._awaited.values())

    def send(self, do: str, **fields: object) -> None:
        if not self.is_online:
            raise Offline(_("You are offline, so nothing was sent."))
        number = next(self._ids)
        self._awaited[number] = do
        self.transport.send({"do": do, "id": number, **fields})

    def note(self, heard: Heard) -> str | None:
        """Take in what has come, and give the kind of message whose answer it ends, if any.

        It raises `Dismissed` if the seat is lost.
        """
        if isinstance(heard, Dismissed):
            raise heard
        if isinstance(heard, Connected | Offline):
            self.is_online = isinstance(heard, Connected)
            self._awaited.clear()
        elif heard["kind"] == "done":
            return self._awaited.pop(heard["id"], None)
        return None


@contextmanager
def dismiss_on_decode_error() -> Iterator[None]:
    """What this terminal cannot make sense of, a browser can: its page comes from the host."""
    try:
        yield
    except TavoliereError:
        raise
    except Exception:
        cause = _("The host has sent something that this version of Tavoliere cannot read.")
        advice = _("Open the link in a browser instead: it needs nothing installed.")
        raise Dismissed(f"{cause} {advice}") from None
