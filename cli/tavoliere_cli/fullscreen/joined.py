"""`JoinedScreen`: one seat of a hosted table. It follows the server, and keeps its draft."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Static

from tavoliere.display import Preview, Scene
from tavoliere.display.controls import Painter
from tavoliere.session.consent import Wish
from tavoliere_web.client.line import Dismissed
from tavoliere_web.client.seat import RemoteSeat
from tavoliere_web.client.session import RemoteSession

from ..language import _
from .app import Tavoliere
from .dialogs import Dialog, caution, complaining
from .pace import Pace
from .seat import Key, Leaving, SeatScreen
from .stage import Log


class JoinedApp(Tavoliere):
    def __init__(self, table: RemoteSession) -> None:
        super().__init__()
        self._table = table

    def _welcome(self) -> None:
        self.push_screen(JoinedScreen(self._table, self.pace), lambda wish: self.exit())


class JoinedScreen(SeatScreen):
    """Nothing that another person does opens a dialog, where a key in mid-air could answer it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "answer(True)"),
        Binding("x", "answer(False)"),
        Binding("b", "reclaim"),
    ]
    session: RemoteSession
    seat: RemoteSeat

    class Heard(Message):
        """The server has said something, or has been lost."""

    def __init__(self, session: RemoteSession, pace: Pace) -> None:
        super().__init__(session, session.seat, pace)
        self.notice = Static(id="notice")
        self._own_keys: list[Key] = []
        self._noticed = ""
        self._was_online = True

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self.notice

    def on_mount(self) -> None:
        self.session.listen(lambda: self.post_message(self.Heard()))
        self.post_message(self.Heard())

    def advance(self) -> None:
        seat = self.seat
        self._clear()
        if self.session.result:
            self._finish(seat)
        elif seat.is_asked:
            self._ask(seat)
        else:
            self._show(seat)
            self.offer(None, self.session.waiting)
            self._offer_keys([("u", _("Undo"), "undo"), ("r", _("Rules"), "rule")])
        self._announce()

    def on_joined_screen_heard(self) -> None:
        session, seat, before = self.session, self.seat, self.scene
        try:
            notices = session.catch_up()
        except Dismissed:  # whoever next catches up is told why
            self.app.exit()
            return
        for notice in notices:
            self.notify(notice, timeout=4, markup=False)
        is_back, self._was_online = session.is_online and not self._was_online, session.is_online
        if session.result != before.result or seat.is_asked != bool(self.request):
            while before.result and not self.is_active:  # such as the old game's replay
                self.app.pop_screen()
            self.advance()
        elif not self.request:
            self._show(seat)
            if not session.result:
                self._asked = session.waiting, ""
            self.redraw()
        elif is_back or seat.revision != self._revision or self._is_outdated(before):
            self.workers.cancel_group(self, "hint")
            self._ask_again()
        else:
            self._show(seat)
            self.redraw()
        self._announce()

    def _is_outdated(self, before: Scene) -> bool:
        """Were the gesture's pictures made from a position that has since changed?"""
        return bool(self.cursor and self.cursor.picture) and self.seat.scene.view != before.view

    def set_out(self, scene: Scene, log: Log, headlines: Sequence[str] = ()) -> None:
        others = self.session.waiting if self.seat.is_asked else ""
        super().set_out(scene, log, [*filter(None, [others]), *headlines])

    def draw(self, shown: Scene | Preview | Painter) -> None:
        if isinstance(shown, Preview) and shown.scene.to_move != self.scene.to_move:
            shown = shown._replace(scene=shown.scene._replace(to_move=self.scene.to_move))
        super().draw(shown)

    def _announce(self) -> None:
        """Show what is the matter, for as long as it is."""
        session = self.session
        lines = [session.trouble, session.consent.text if session.consent else ""]
        if session.has_stand_in:
            lines.append(_("A bot is playing your seat."))
        text = " ".join(filter(None, lines))
        if text and text != self._noticed and not self.is_active:
            caution(self.app, text)  # a dialog may cover the notice
        self._noticed = text
        self.set_class(bool(text), "-noticing")
        self.notice.update(Text(text))
        self._offer_keys(self._own_keys)

    def _offer_keys(self, own: list[Key]) -> None:
        self._own_keys, consent = own, self.session.consent
        keys = [("b", _("Take your seat back"), "reclaim")] * self.session.has_stand_in
        if consent and consent.role == "asked":
            keys += [("y", _("Agree"), "answer(True)"), ("x", _("Refuse"), "answer(False)")]
        elif consent and consent.role == "agreed":
            keys.append(("x", _("Withdraw"), "answer(False)"))
        is_watcher = self.seat.number is None
        super()._offer_keys(keys + [it for it in own if not (is_watcher and it[2] == "undo")])

    def _endings(self) -> dict[str, str]:
        absent = ("start", "rematch") if self.seat.number is None else ("start",)
        return {wish: label for wish, label in super()._endings().items() if wish not in absent}

    def _depart(self, wish: Leaving) -> None:
        if wish == "rematch":
            self._wish("rematch")
        else:
            super()._depart(wish)

    def action_undo(self) -> None:
        if self.cursor and self.cursor.is_begun:
            self.action_back()
        else:
            self._wish("undo")

    def _wish(self, wish: Wish, answer: str | None = "ask") -> None:
        with complaining(self.app):
            if answer in ("ask", "sure") and (
                warning := self.seat.wish(wish, sure=answer == "sure")
            ):
                answers = {"sure": _("Undo anyway"), "stay": _("Leave it")}
                dialog = Dialog(_("Undo?"), Text(warning), answers)
                self.app.push_screen(dialog, partial(self._wish, wish))

    def action_answer(self, agrees: bool) -> None:
        if (consent := self.session.consent) and consent.role != "told":
            with complaining(self.app):
                self.seat.answer(agrees)

    def action_reclaim(self) -> None:
        if self.session.has_stand_in:
            with complaining(self.app):
                self.seat.take_back()

    def action_leave(self) -> None:
        body = Text(_("The table stays open. To come back, join with the same link."))
        answers = {"quit": _("Quit"), "stay": _("Go on playing")}
        self.app.push_screen(Dialog(_("Leave the game?"), body, answers), self._go_on)
