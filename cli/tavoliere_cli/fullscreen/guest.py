"""The full screen at a table that another program hosts."""

from rich.text import Text
from textual.message import Message

from tavoliere_web.client.transport import Dismissed, Heard, Transport, dismiss_on_decode_error

from ..language import _
from ..linemode.terminal import Terminal
from ..views.scores import score_table
from . import take_over
from .app import Tavoliere
from .client import Client
from .dialogs import Dialog
from .pace import Pace
from .table import TableScreen


def join_on_full_screen(transport: Transport, terminal: Terminal, *, aids: bool) -> None:
    """Play until the person leaves. It raises `Dismissed` if the seat is lost."""
    app = GuestApp(transport, aids=aids)
    take_over(app)
    if app.table.dismissal:
        raise app.table.dismissal
    frame = app.table.frame
    if frame.scores:
        terminal.show(score_table(frame.scores.sheet, frame.scores.names))
        terminal.say(frame.question, "bold")


class GuestApp(Tavoliere):
    table: "GuestScreen"

    def __init__(self, transport: Transport, *, aids: bool = True) -> None:
        super().__init__(aids=aids)
        self._transport = transport

    def welcome(self) -> None:
        self.table = GuestScreen(self._transport, self.pace, aids=self.aids)
        self.push_screen(self.table, lambda wish: self.exit())


class GuestScreen(TableScreen):
    """It never waits for the network: what the host says comes as a message, in its own time."""

    class Received(Message):
        def __init__(self, heard: Heard) -> None:
            super().__init__()
            self.heard = heard

    def __init__(self, transport: Transport, pace: Pace, *, aids: bool) -> None:
        super().__init__(Client(transport, aids=aids), pace)
        self.dismissal: Dismissed | None = None
        self._transport = transport

    def on_mount(self) -> None:
        self._transport.open(lambda heard: self.post_message(self.Received(heard)))

    def on_guest_screen_received(self, message: Received) -> None:
        try:
            with dismiss_on_decode_error():
                self.hear(message.heard)
        except Dismissed as dismissal:
            self.dismissal = dismissal
            self.app.exit()

    def endings(self) -> dict[str, str]:
        endings = {"replay": _("Replay this game"), "quit": _("Quit")}
        return {"rematch": _("Rematch"), **endings} if self.frame.own else endings

    def action_leave(self) -> None:
        body = Text(_("The table stays open. To come back, join with the same link."))
        answers = {"quit": _("Quit"), "stay": _("Go on playing")}
        self.app.push_screen(Dialog(_("Leave the game?"), body, answers), self.go_on)
