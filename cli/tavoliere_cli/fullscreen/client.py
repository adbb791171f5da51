"""`Client`: the full screen's end of a transport."""

from contextlib import suppress
from typing import NamedTuple

from tavoliere.language import current_language
from tavoliere_web.client.transport import Connected, Heard, Offline, Requests, Transport
from tavoliere_web.table.messages import Json

from .frame import Frame, decode

# Until one of these is answered, the menu in view may not be the one that is open.
_MENU_CHANGERS = frozenset(
    ("open", "choose", "tap", "trace", "hint", "follow", "enter", "undo", "settings", "mute")
)


class Update(NamedTuple):
    """The kind of message that has been `answered`, with any `reply`.

    With `is_fresh` there is a new frame, and with `is_greeted` it is a connection's first.
    """

    answered: str | None = None
    reply: Json | None = None
    is_fresh: bool = False
    is_greeted: bool = False


class Client:
    """It holds the latest frame, and tells each new connection how things stood."""

    def __init__(self, transport: Transport, *, aids: bool) -> None:
        self.frame = Frame()
        self.aids = aids
        self.joined = True
        self._requests = Requests(transport)
        self._size = 80, 17
        self._is_greeting = False
        self._next_frame: Json | None = None
        self._reply: Json | None = None

    @property
    def is_online(self) -> bool:
        return self._requests.is_online

    @property
    def is_busy(self) -> bool:
        return self._is_greeting or not _MENU_CHANGERS.isdisjoint(self._requests.awaited)

    def awaits(self, do: str) -> bool:
        return do in self._requests.awaited

    def send(self, do: str, **fields: object) -> None:
        """It raises `Offline` if the table cannot be reached."""
        self._requests.send(do, **fields)

    def send_to_menu(self, do: str, **fields: object) -> None:
        """The same, for a message about the menu that is in view."""
        self.send(do, **{"revision": self.frame.revision, "path": self.frame.path, **fields})

    def send_settings(self, muted: list[str] | None = None) -> None:
        language = current_language()
        self.send("settings", language=language, aids=self.aids, joined=self.joined, muted=muted)

    def resize(self, width: int, height: int) -> None:
        if self._size != (width, height):
            self._size = width, height
            with suppress(Offline):  # the next connection is told
                self.send("resize", width=width, height=height)

    def take_in(self, heard: Heard) -> Update | None:
        """A reply and its frame are given together, once the answer is whole."""
        answered = self._requests.note(heard)
        if isinstance(heard, Connected):
            self._greet()
            return None
        if not isinstance(heard, dict):
            return Update()
        if heard["kind"] == "table":
            self._next_frame = heard
        elif heard["kind"] != "done":
            self._reply = heard
        is_answer_whole = heard["kind"] == "done" or not self._requests.awaited
        if self._is_greeting and answered != "draft":
            return None
        return self._update(answered) if is_answer_whole else None

    def _greet(self) -> None:
        frame = self.frame
        self._is_greeting = True
        self.send_settings(frame.muted if len(frame.own) == 1 else None)
        self.send("resize", width=self._size[0], height=self._size[1])
        self.send("draft", question_id=frame.question_id, path=frame.path)

    def _update(self, answered: str | None) -> Update:
        is_fresh = self._next_frame is not None
        if is_fresh:
            self.frame = decode(self._next_frame, Frame)
        update = Update(answered, self._reply, is_fresh, is_greeted=self._is_greeting)
        self._next_frame = None
        self._reply = None
        self._is_greeting = False
        return update
