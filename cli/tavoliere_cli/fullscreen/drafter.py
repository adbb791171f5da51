"""`Drafter`: the table's offers as a menu, and a typed line."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tavoliere import IllegalMove
from tavoliere_web.client.transport import Offline

from ..language import _
from .canvas import Canvas
from .chooser import Chooser
from .client import Update
from .cursor import HINT, Cursor, Entry
from .dialogs import caution, complain, complaining
from .frame import Frame, Label, Offer
from .stage import Result

_BACK = "back"
_MUTE = "mute"


class Drafter(Chooser[Result]):
    """The table holds the draft. Only the cursor is here, so that it moves with no delay."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint"),
        Binding("m", "join"),
        Binding("t", "type"),
        Binding("n", "name"),
    ]

    # The offer whose picture the table has last drawn, or been asked to draw.
    _pictured: int | None = None

    def entries(self, frame: Frame) -> list[Entry]:
        entries = []
        if frame.hint and frame.hint_label:
            entries.append(_entry(HINT, frame.hint, frame.hint_label))
        for place, (offer, label) in enumerate(zip(frame.offers, frame.labels, strict=True)):
            entries.append(_entry(place, offer, label))
        if frame.path:
            entries.append(Entry(_BACK, Text(_("‹ Back"))))
        elif frame.routine:
            note = _("You will be asked only when you have to act. Press o to turn it on again.")
            entries.append(Entry(_MUTE, Text(_("Stop asking me this")), Text(note)))
        return entries

    def show_menu(self, before: Frame, update: Update) -> None:
        """Show the frame's menu. While its question stands, the cursor and any typed line stay."""
        frame, entries = self.frame, self.entries(self.frame)
        is_same_question = _is_same_question(before, frame, is_greeted=update.is_greeted)
        if is_same_question and frame.path == before.path:
            self.cursor.refill(entries)
        else:
            self.cursor = Cursor(entries)
            self.looking_at = None
        depth = len(frame.path)
        has_stepped_back = depth < len(before.path) and frame.path == before.path[:depth]
        if is_same_question and has_stepped_back:  # to the offer that had been followed
            self.cursor.go_to(before.path[depth])
        if update.answered == "hint" and frame.hint:
            self.cursor.go_to(HINT)
        elif update.answered in ("tap", "trace") and frame.shortlist:
            self.cursor.go_to(frame.shortlist[0])
        elif update.answered == "tap" and frame.trail and frame.objection:
            self.app.clear_notifications()
            caution(self.app, str(IllegalMove(frame.objection.text, frame.objection.rule)))
        if not self.client.awaits("highlight"):
            self._pictured = frame.highlighted
        self.ask("" if frame.curtain is not None else frame.question, frame.name(frame.asked))
        if not is_same_question:
            self.typing.close()
            if frame.luck:
                self.action_type()
        is_refusal_in_view = self.typing.display and self.has_class("-reading")
        if not (is_same_question and is_refusal_in_view):
            self.redraw()

    def redraw(self) -> None:
        super().redraw()
        entry = self.cursor.entry
        place = entry.id if entry and isinstance(entry.id, int) else None
        if place != self._pictured and self.frame.is_asked and not self.client.is_busy:
            self._pictured = place
            with suppress(Offline):
                self.client.send_to_menu("highlight", offer=place)

    def _send_to_menu(self, do: str, **fields: object) -> None:
        if self.frame.is_asked and not self.client.is_busy:
            with complaining(self.app):
                self.client.send_to_menu(do, **fields)

    def commit(self, entry: Entry) -> None:
        if isinstance(entry.id, int):
            self._send_to_menu("choose", offer=entry.id)
        elif entry.id == HINT:
            self._send_to_menu("follow")
        elif entry.id == _BACK:
            self.step_back()
        elif entry.id == _MUTE:
            self.send("mute", prompts=[*self.frame.muted, self.frame.routine])

    def tap(self, spot: str) -> None:
        self._send_to_menu("tap", spots=[spot])

    def on_canvas_dragged(self, message: Canvas.Dragged) -> None:
        if message.canvas is self.picture:
            self._send_to_menu("trace", spots=message.spots)

    def step_back(self) -> None:
        if self.frame.path:
            self._send_to_menu("open", path=self.frame.path[:-1])

    def action_back(self) -> None:
        if self.focused or self.looking_at:
            super().action_back()
        else:
            self.step_back()

    def action_hint(self) -> None:
        if self.frame.hint:
            self.cursor.go_to(HINT)
            self.redraw()
        elif not self.frame.luck:
            self._send_to_menu("hint")

    def action_join(self) -> None:
        self.client.joined = not self.client.joined
        with complaining(self.app):
            self.client.send_settings()

    # Typing

    def action_type(self) -> None:
        if self.frame.is_asked:
            advice = self.frame.luck or _("Type a move, then Enter.")
            self.typing.open(" ".join(advice.split()), partial(self._send_typed, "enter"))

    def action_name(self) -> None:
        if not self.frame.is_asked or self.frame.seat is None:
            return
        if self.frame.persona is None:
            complain(self.app, _("This game has no character to name."))
        else:
            advice = _("Type a new name for {name}.").format(name=self.frame.persona)
            self.typing.open(advice, partial(self._send_typed, "rename"))

    def _send_typed(self, do: str, text: str) -> None:
        if not text and self.frame.luck:
            self.action_choose()
        elif not text:
            self.typing.close()
        elif do == "rename":
            self.send(do, persona=text)
        elif not self.client.is_busy:
            self.send(do, revision=self.frame.revision, text=text)


def _entry(name: int | str, offer: Offer, label: Label) -> Entry:
    return Entry(name, label.text, label.note, label.key, offer.spot, offer.final, label.rules)


def _is_same_question(before: Frame, now: Frame, *, is_greeted: bool) -> bool:
    """A host that has been restarted has new revisions for the same questions."""
    is_alike = (before.state, before.question_id) == (now.state, now.question_id)
    return is_alike and (is_greeted or before.revision == now.revision)
