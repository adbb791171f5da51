"""`GameScreen`: a table on this computer, with its bots."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tavoliere.language import current_language
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit
from tavoliere.text import plain
from tavoliere_web.client.local import LocalTransport
from tavoliere_web.table.visitor import Visitor

from ..language import _
from ..views.renderer import TextRenderer
from .client import Client
from .dialogs import Dialog
from .keys import Key
from .pace import Pace, PacedScheduler
from .table import TableScreen


class GameScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "skip"),
        Binding("plus,equals_sign", "pace(0.5)"),
        Binding("minus", "pace(2)"),
    ]

    def __init__(self, table: Table, pace: Pace) -> None:
        self.table = table
        visitor = Visitor(Visit(table, None), TextRenderer(), current_language())
        self._transport = LocalTransport(visitor, self._start_bots)
        self._scheduler = PacedScheduler(
            table, pace, self._transport.refresh, lambda: self.is_active
        )
        super().__init__(Client(self._transport, aids=table.session.aids), pace)

    def on_mount(self) -> None:
        self.table.session.save()
        self._transport.open(self.hear)
        self._start_bots()

    def _start_bots(self) -> None:
        """Whatever they were thinking about is no longer the position."""
        self.workers.cancel_node(self)
        if self.table.bot_turn:
            self.run_worker(self._scheduler.run())

    def keys_for_state(self) -> list[Key]:
        if self.frame.state != "waiting":
            return super().keys_for_state()
        return [
            (_("Space"), _("Skip"), "skip"),
            ("+", _("Faster"), "pace(0.5)"),
            ("−", _("Slower"), "pace(2)"),
        ]

    def action_skip(self) -> None:
        self._scheduler.skip()

    def action_pace(self, factor: float) -> None:
        self.pace.scale(factor)
        self.app.clear_notifications()
        message = _("Bots pause for {seconds} s.").format(seconds=f"{self.pace.seconds:.2g}")
        self.notify(message, timeout=2, markup=False)

    def endings(self) -> dict[str, str]:
        return {
            "rematch": _("Rematch"),
            "replay": _("Replay this game"),
            "start": _("Start screen"),
            "quit": _("Quit"),
        }

    def action_leave(self) -> None:
        session = self.table.session
        session.save()
        if session.storage.path and session.saved:
            body = _("The game is saved in {path}.").format(path=session.storage.path)
        else:
            body = _("The game is not saved. If you leave, its latest moves are lost.")
        answers = {"quit": _("Quit"), "start": _("Start screen"), "stay": _("Go on playing")}
        self.app.push_screen(Dialog(_("Leave the game?"), Text(plain(body)), answers), self._leave)

    def _leave(self, wish: str | None) -> None:
        if wish in ("quit", "start"):
            self.go_on(wish)
        else:  # saving may have found that another program moved
            self._start_bots()
            self._transport.refresh()
