"""`GameScreen`: a game on this computer. It follows the session from turn to turn."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, cast

from rich.text import Text
from textual.binding import Binding, BindingType

from tavoliere import TavoliereError
from tavoliere.session import Seat, Session
from tavoliere.session.keyboard import Keyboard
from tavoliere.text import plain

from ..language import _
from ..seating import SeatLike
from .dialogs import Curtain, Dialog, complain
from .pace import Pace
from .seat import Key, Leaving, SeatScreen


class GameScreen(SeatScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "peek"),
        Binding("space", "skip"),
        Binding("plus,equals_sign", "pace(0.5)"),
        Binding("minus", "pace(2)"),
    ]
    session: Session

    def __init__(self, session: Session, pace: Pace) -> None:
        self.keyboard = Keyboard(session)
        super().__init__(session, self.keyboard.public, pace)
        self._handed_on = False

    def advance(self) -> None:
        """Show what the game waits for now, and set the bots going if it waits for them."""
        session, keyboard = self.session, self.keyboard
        self._clear()
        if not session.bot_turn:
            session.save()
        if turn := session.bot_turn:
            self._look_on(turn.seat)
            self.run_worker(self._run_bots())
        elif (seat := keyboard.next) is None:
            self._finish(self.seat if len(session.people) > 1 else keyboard.anybody)
        elif seat.number is not None and (self._handed_on or keyboard.must_pass(seat)):
            # After an undo at the curtain, nobody knows who has the keyboard.
            self._handed_on = True
            self._show(keyboard.public)
            self.offer(None, "")
            self.app.clear_notifications()  # a refusal can name a secret
            curtain = Curtain(self.scene.names[seat.number], min(self.pace.seconds, 0.5))
            self.app.push_screen(curtain, partial(self._lift, seat))
        else:
            self._ask(seat)

    def _lift(self, seat: Seat, answer: str | None) -> None:
        if answer == "show":
            self._handed_on = False
            self._ask(seat)
        elif answer == "undo":
            self.action_undo(self.advance)
        else:
            self.dismiss("quit")

    def _ask(self, seat: SeatLike) -> None:
        self.keyboard.hand_over(cast(Seat, seat))
        super()._ask(seat)

    def _offer_keys(self, own: list[Key]) -> None:
        can_peek = bool(self.request) and self.keyboard.can_peek
        super()._offer_keys([("p", _("Peek"), "peek")] * can_peek + own)

    # Bots

    def _look_on(self, bot: int) -> bool:
        """Show a bot's turn, and say whether the position looks any different."""
        before = self.scene.view
        self._show(self.keyboard.anybody)
        self.offer(None, _("{name} is playing…").format(name=self.scene.names[bot]))
        pace = [("+", _("Faster"), "pace(0.5)"), ("−", _("Slower"), "pace(2)")]
        self._offer_keys([(_("Space"), _("Skip"), "skip"), *pace])
        return self.scene.view != before

    async def _run_bots(self) -> None:
        await self.pace.run_bots(self.session, self._look_on, lambda: self.is_active)
        self.advance()

    def action_skip(self) -> None:
        self.pace.skip()

    def action_pace(self, factor: float) -> None:
        self.pace.scale(factor)
        self.app.clear_notifications()
        message = _("Bots pause for {seconds} s.").format(seconds=f"{self.pace.seconds:.2g}")
        self.notify(message, timeout=2, markup=False)

    # The other keys

    def _depart(self, wish: Leaving) -> None:
        self.session.save()
        super()._depart(wish)

    def action_leave(self) -> None:
        self.session.save()
        body = _("The game is saved in {path}.").format(path=(path := self.session.storage.path))
        if not (path and self.session.saved):
            body = _("The game is not saved. If you leave, its latest moves are lost.")
        answers = {"quit": _("Quit"), "start": _("Start screen"), "stay": _("Go on playing")}
        self.app.push_screen(Dialog(_("Leave the game?"), Text(plain(body)), answers), self._leave)

    def _leave(self, wish: str | None) -> None:
        if wish in (None, "stay") and self.request and self._revision != self.seat.revision:
            self.advance()  # saving has found that another program moved
        self._go_on(wish)

    def action_peek(self) -> None:
        if self.request and self.keyboard.can_peek:
            self.keyboard.peek()
            self._ask_again()

    def action_undo(self, otherwise: Callable[[], None] = lambda: None) -> None:
        """Take back the last gesture of any person, since all of them are at this screen."""
        mover = self.session.last_mover

        def undo(answer: str | None = "undo") -> None:
            if answer == "undo":
                self._attempt(mover.undo)
            else:
                otherwise()

        if self.cursor and self.cursor.is_begun:
            self.action_back()
            return
        try:
            warning = mover.undo_warning() or ""
        except TavoliereError as error:
            otherwise()
            complain(self.app, str(error))
            return
        if (
            mover.number is not None
            and mover is not self.keyboard.holder
            and len(self.session.people) > 1
        ):
            whose = _("The last move was made by {name}.")
            warning = f"{whose.format(name=self.scene.names[mover.number])} {warning}".strip()
        if warning:
            answers = {"undo": _("Undo anyway"), "stay": _("Leave it")}
            self.app.push_screen(Dialog(_("Undo?"), Text(warning), answers), undo)
        else:
            undo()
