"""`LessonScreen`: a game with a lesson's words over its question."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.table import Table

from ..language import _
from ..views.guidance import guidance_text
from .client import Update
from .dialogs import Dialog
from .frame import Frame, Sentence
from .game import GameScreen
from .keys import Key
from .pace import Pace


class LessonScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("g", "graduate")]

    def __init__(self, lesson: GuidedSession, pace: Pace) -> None:
        super().__init__(Table(lesson, is_private=True), pace)
        self.lesson = lesson
        self.guidance = Static(id="guidance")

    def on_mount(self) -> None:
        self.query_one("#side").mount(self.guidance, before=0)

    def show(self, frame: Frame, update: Update) -> None:
        if self.lesson.is_finished:
            self.action_graduate()
            return
        if frame.revision != self.frame.revision:
            self.app.clear_notifications()
            self.guidance.update(guidance_text(self.lesson.guidance))
        super().show(frame, update)
        if update.answered == "tap" and frame.objection and not frame.trail:
            self.show_refusal(frame.objection)

    def show_refusal(self, refusal: Sentence) -> None:
        """The lesson's own offer is then in view again."""
        self.cursor.highlight(0)
        self.redraw()
        super().show_refusal(refusal)

    def leading(self) -> list[str]:
        """The lesson's words do the headlines' job."""
        return []

    def ask(self, text: str, who: str = "") -> None:
        super().ask(text)

    def keys_for_state(self) -> list[Key]:
        if not self.frame.is_asked:
            return super().keys_for_state()
        return [
            (_("Enter"), _("Choose"), "choose"),
            ("g", _("Skip the lesson"), "graduate"),
            ("u", _("Back"), "undo"),
            ("h", _("Hint"), "hint"),
            ("r", _("Rules"), "rule"),
            ("Tab", _("Look"), "look"),
        ]

    def action_graduate(self) -> None:
        if self.is_active:
            self.dismiss("play")

    def action_rule(self) -> None:
        self.ask_for_rule(*self.lesson.guidance.rules)

    def action_settings(self) -> None:
        self.notify(_("The aids stay on until the lesson ends."), markup=False)

    def action_leave(self) -> None:
        answers = {
            "quit": _("Quit"),
            "play": _("Play a real game"),
            "start": _("Start screen"),
            "stay": _("Go on playing"),
        }
        body = Text(_("You can take it again whenever you like."))
        self.app.push_screen(Dialog(_("Leave the lesson?"), body, answers), self.go_on)
