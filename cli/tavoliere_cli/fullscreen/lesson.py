"""`LessonScreen`: a game with a lesson's words over its question. The real game is its rematch."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tavoliere import IllegalMove
from tavoliere.display import Gesture, Offer
from tavoliere.session.guide.session import GuidedSession

from ..language import _
from ..seating import SeatLike
from ..views.guidance import guidance_text
from .dialogs import Dialog, complain
from .game import GameScreen
from .pace import Pace
from .pages import RuleDialog
from .seat import Key


class LessonScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("g", "graduate")]

    def __init__(self, lesson: GuidedSession, pace: Pace) -> None:
        super().__init__(lesson, pace)
        self.lesson = lesson
        self.guidance = Static(id="guidance")

    def on_mount(self) -> None:
        self.query_one("#side").mount(self.guidance, before=0)

    def advance(self) -> None:
        if self.lesson.is_finished:
            self.action_graduate()
            return
        self.app.clear_notifications()
        self.guidance.update(guidance_text(self.lesson.guidance))
        super().advance()

    def commit(self, offer: Offer) -> None:
        """After a refusal, the lesson's own offer is in view again."""
        cursor = self.cursor
        super().commit(offer)
        if cursor and cursor is self.cursor:
            cursor.highlight(0)
            self.redraw()

    def tell(self) -> None:
        """The lesson's words do the headlines' job."""
        self._leading = ()
        super().tell()

    def ask(self, text: str, who: str = "") -> None:
        super().ask(text)

    def _gesture(self, seat: SeatLike, prompt: str) -> Gesture:
        return seat.gesture(joined=self._joined)

    def _offer_keys(self, own: list[Key]) -> None:
        if self.request:
            own = [(_("Enter"), _("Choose"), "choose"), ("g", _("Skip the lesson"), "graduate")]
            own += [("u", _("Back"), "undo"), ("r", _("Rules"), "rule"), ("Tab", _("Look"), "look")]
        super()._offer_keys(own)

    def click_on(self, spot: str | None, is_repeat: bool) -> None:
        gesture = self.cursor and self.cursor.gesture
        super().click_on(spot, is_repeat)
        if not (spot and gesture and self.cursor and self.cursor.gesture is gesture):
            return
        if refusal := self.lesson.reader.refusal(spot, gesture):
            self.app.clear_notifications()
            complain(self.app, str(IllegalMove(refusal.reason, refusal.rule)))

    def action_graduate(self) -> None:
        self.dismiss("rematch")

    def action_rule(self) -> None:
        self.app.push_screen(RuleDialog(self.session, self.lesson.guidance.rules))

    def action_settings(self) -> None:
        self.notify(_("The aids stay on until the lesson ends."), markup=False)

    def action_leave(self) -> None:
        answers = {
            "quit": _("Quit"),
            "rematch": _("Play a real game"),
            "start": _("Start screen"),
            "stay": _("Go on playing"),
        }
        body = Text(_("You can take it again whenever you like."))
        self.app.push_screen(Dialog(_("Leave the lesson?"), body, answers), self._go_on)
