"""`ReplayScreen`: the game so far, one move at a time."""

from contextlib import suppress
from typing import ClassVar

from textual.binding import Binding, BindingType

from tavoliere_web.client.transport import Offline

from ..language import _
from .chooser import Chooser
from .client import Client
from .cursor import Cursor, Entry, buttons
from .frame import Frame, Replay

_SHORTEST_PAUSE_SECONDS = 0.05


class ReplayScreen(Chooser[None]):
    """The table's screen, beneath it, passes on the frames."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "go('play')"),
        Binding("home", "go('first')"),
        Binding("end", "go('last')"),
        Binding("q", "go('close')"),
    ]

    def __init__(self, client: Client, pause_seconds: float, first_moment: int = 0) -> None:
        super().__init__(client)
        self._first_moment = first_moment
        self._pause_seconds = max(pause_seconds, _SHORTEST_PAUSE_SECONDS)
        self._is_playing = False
        self._replay = Replay(moment=0, last=0, rounds=[])
        labels = {
            "on": _("Next move"),
            "back": _("Previous move"),
            "next round": _("Next round"),
            "previous round": _("Previous round"),
            "close": _("Close"),
        }
        self.cursor = Cursor(buttons(labels))

    def on_mount(self) -> None:
        self.set_interval(self._pause_seconds, self._play_next)
        self.keys.fill(
            [
                ("←", _("Back"), "go('back')"),
                ("→", _("On"), "go('on')"),
                (_("Space"), _("Play or pause"), "go('play')"),
                ("l", _("Log"), "log"),
                ("q", _("Close"), "go('close')"),
            ]
        )
        self.send("replay", moment=self._first_moment)

    def show(self, frame: Frame, replay: Replay) -> None:
        self._replay = replay
        self.set_out(frame)
        title = _("Replay: move {number} of {count}")
        self.ask(title.format(number=replay.moment, count=replay.last))
        self.redraw()

    def commit(self, entry: Entry) -> None:
        self.action_go(str(entry.id))

    def action_arrow(self, dx: int, dy: int) -> None:
        if dx and not self.looking_at:
            self.action_go("on" if dx > 0 else "back")
        else:
            super().action_arrow(dx, dy)

    def action_back(self) -> None:
        if self.looking_at:
            super().action_back()
        else:
            self.action_go("close")

    def action_go(self, where: str) -> None:
        self._is_playing = where == "play" and not self._is_playing
        now, last, rounds = self._replay.moment, self._replay.last, self._replay.rounds
        moments = {
            "on": now + 1,
            "back": now - 1,
            "first": 0,
            "last": last,
            "next round": min((start for start in rounds if start > now), default=last),
            "previous round": max((start for start in rounds if start < now), default=0),
        }
        if where in moments:
            self.send("replay", moment=moments[where])
        elif where == "close":
            with suppress(Offline):  # the next connection starts at the present
                self.client.send("replay", moment=None)
            self.dismiss()

    def _play_next(self) -> None:
        can_go_on = self._replay.moment < self._replay.last and not self.client.awaits("replay")
        if self._is_playing and self.is_active and can_go_on and self.client.is_online:
            self.send("replay", moment=self._replay.moment + 1)
