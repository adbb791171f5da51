"""`ReplayScreen`: a finished game, one move at a time, with every secret in view."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from tavoliere import Event, TavoliereError
from tavoliere.display import Offer

from ..language import _
from ..seating import SessionLike
from .chooser import Chooser
from .cursor import buttons
from .dialogs import complain


class ReplayScreen(Chooser[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "go('run')"),
        Binding("home", "go('first')"),
        Binding("end", "go('last')"),
        Binding("q", "go('close')"),
    ]

    def __init__(self, session: SessionLike, seat: int | None, pace: float) -> None:
        self.timeline = session.replay()
        super().__init__(session, self.timeline.scene(0))
        self.at = 0
        self._seat = seat
        self._pace = max(pace, 0.05)
        self._running_on = False

    def on_mount(self) -> None:
        self.set_interval(self._pace, self._tick)
        steps = [("←", _("Back"), "go('back')"), ("→", _("On"), "go('on')")]
        rest = [("l", _("Log"), "log"), ("q", _("Close"), "go('close')")]
        self.keys.fill([*steps, (_("Space"), _("Play or pause"), "go('run')"), *rest])
        self._show(0)

    def commit(self, offer: Offer) -> None:
        self.action_go(offer.answer)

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
        self._running_on = where == "run" and not self._running_on
        timeline, last, round = self.timeline, len(self.timeline) - 1, self.scene.round
        match where:
            case "close":
                self.dismiss()
            case "next round":
                later = (timeline.start_of(it) for it in range(round + 1, timeline.last_round + 1))
                self._show(next((at for at in later if at > self.at), last))
            case "last round":
                earlier = (timeline.start_of(it) for it in range(round, 0, -1))
                self._show(next((at for at in earlier if at < self.at), 0))
            case _:
                places = {"on": self.at + 1, "back": self.at - 1, "first": 0, "last": last}
                self._show(places.get(where, self.at))

    def _so_far(self, moves: int | None) -> tuple[list[Event], list[Event]]:
        first = 0 if moves is None else max(self.at - moves, 0)
        return self.timeline.leading_to(self.at - 1, first=first), self.timeline.leading_to(self.at)

    def _tick(self) -> None:
        if self._running_on and self.is_active and self.at < len(self.timeline) - 1:
            self._show(self.at + 1)

    def _show(self, at: int) -> None:
        last = len(self.timeline) - 1
        try:
            scene = self.timeline.scene(at := min(max(at, 0), last))
        except TavoliereError as error:
            complain(self.app, str(error))
            return
        self.at = at
        self.set_out(scene._replace(seat=self._seat), self._so_far)
        labels = {
            "on": _("Next move"),
            "back": _("Previous move"),
            "next round": _("Next round"),
            "last round": _("Previous round"),
            "close": _("Close"),
        }
        index = self.cursor.index if self.cursor else 0
        title = _("Replay: move {number} of {count}").format(number=at, count=last)
        self.offer(buttons(labels), title)
        if self.cursor and index:
            self.cursor.highlight(index)
            self.redraw()
