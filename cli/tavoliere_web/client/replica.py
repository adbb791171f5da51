"""`Replica`: what a server has told one terminal. It changes only when it is asked to catch up."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any

from tavoliere import Event, TavoliereError
from tavoliere.files.shapes import structure

from ..language import _
from ..wire.codec import Codec
from ..wire.identity import Identity
from ..wire.increments import in_common
from ..wire.standing import Standing
from .line import Dismissed, Json, Line, Offline
from .link import Link


class Replica:
    """Making one waits for the first frame, and raises an error if there is none."""

    standing: Standing

    def __init__(self, link: Link) -> None:
        self.listener: Callable[[], object] = lambda: None
        """It is called from another thread, when there is something to catch up with."""
        self.events: list[Event] = []
        self.told = 0
        """How many events came before the person's last move."""
        self.read = 0
        """How many have been given out as news."""
        self.notices: list[str] = []
        self.is_online = True
        self.muted: frozenset[str] = frozenset()
        """What was muted from here. A server forgets it when it restarts."""
        self._dismissal: Dismissed | None = None
        self._heard: SimpleQueue[Json | Offline | Dismissed] = SimpleQueue()
        self.line = Line(link, self._hear)
        try:
            if isinstance(first := self._heard.get(), TavoliereError):
                raise first
            with understanding():
                self._identity = structure(first["game"], Identity)
                self.game, self.options = self._identity.installed()
                self.codec = Codec(self.game)
                self._take(first)
        except BaseException:
            self.line.close()
            raise
        self.read = self.told

    def _hear(self, message: Json | Offline | Dismissed) -> None:
        self._heard.put(message)
        self.listener()

    def catch_up(self) -> None:
        """Take in all that has come. It raises `Dismissed` if the seat is lost."""
        while not self._heard.empty():
            match message := self._heard.get():
                case Dismissed():
                    self._dismissal = message
                case Offline():
                    self.is_online = False
                case _:
                    try:
                        with understanding():
                            self._follow(message)
                    except Dismissed as dismissal:
                        self._dismissal = dismissal
        if self._dismissal:
            raise self._dismissal

    def _follow(self, frame: Json) -> None:
        had = len(self.events)
        if "game" in frame and structure(frame["game"], Identity) != self._identity:
            raise TavoliereError(_("The host's game has changed."))
        kept = self._take(frame)
        if frame["rematch"]:
            self.notices.append(_("The rematch begins."))
            self.read = 0
        elif "game" in frame:
            self.notices.append(_("You are back online."))
        elif kept < had:
            self.notices.append(_("A move was taken back."))
        if self.muted and (frame["rematch"] or "game" in frame):
            with suppress(TavoliereError):
                self.line.ask("mute", prompts=sorted(self.muted))

    def _take(self, frame: Json) -> int:
        """Take in a frame, and say how many of the events still stand."""
        events = self.events[: frame["kept"]] + self.codec.read(frame["events"])
        standing, kept = self.codec.read(frame["standing"]), in_common(self.events, events)
        if not isinstance(standing, Standing):
            raise TypeError(type(standing))
        self.standing, self.events, self.told = standing, events, int(frame["told"])
        self.read, self.is_online = min(self.read, kept), True
        return kept

    def fetch(self, do: str, **values: object) -> Any:
        """Ask the server for a value."""
        reply = self.line.ask(do, **values)
        with understanding():
            return self.codec.read(reply["value"])

    def change(self, do: str, **values: object) -> Json:
        """Ask the server for a change. It shows only once the server has made it."""
        try:
            return self.line.ask(do, **values)
        finally:
            self.catch_up()


@contextmanager
def understanding() -> Iterator[None]:
    """What the code on this computer cannot make sense of, a browser needs no code for."""
    try:
        yield
    except Exception as error:
        cause = _("The host has sent something that this version of Tavoliere cannot read.")
        advice = _("Open the link in a browser instead: it needs nothing installed.")
        raise Dismissed(
            f"{error if isinstance(error, TavoliereError) else cause} {advice}"
        ) from None
