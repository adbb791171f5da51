"""A game on this computer, at the prompt."""

from tavoliere import TavoliereError
from tavoliere.session import Seat, Session, StaleChoice
from tavoliere.session.keyboard import Keyboard

from ..language import _
from ..output import caution
from .frame import show_position, story
from .questions import Questioner, Turn
from .terminal import Terminal


class LineGame(Questioner):
    """Plays a session to its end. `EOFError` or Ctrl-C leaves it earlier."""

    session: Session

    def __init__(self, session: Session, terminal: Terminal) -> None:
        super().__init__(session, terminal)
        self.keyboard = Keyboard(session, in_order=not terminal.has_person)
        if session.refereed:
            self._notice = _("Type each roll, draw and move as it happens, or else help.")

    def run(self) -> None:
        """Go on until the game is over."""
        session, keyboard = self.session, self.keyboard
        while True:
            self._run_bots()
            session.save()
            if session.bot_turn:  # saving has found that another program moved
                continue
            if (seat := keyboard.next) is None:
                break
            if self._hand_over(seat):
                self._take_turn(seat)
        self.terminal.say()
        show_position(self.terminal, keyboard.anybody, self.words, keyboard.anybody.news())

    def _run_bots(self) -> None:
        """With nobody to ask, the story is told as it goes."""
        session, public = self.session, self.keyboard.public
        watched, turn = not session.people and not session.refereed, session.bot_turn
        while turn:
            session.play_bot(turn, turn.think())
            last, turn = turn, session.bot_turn
            if watched and not (turn and turn.seat == last.seat):
                for paragraph in story(public.news(), session.names, self.words):
                    self.terminal.say(paragraph)

    def _hand_over(self, seat: Seat) -> bool:
        """Wait for the right person, if there is a secret about. False after an undo instead."""
        keyboard, terminal = self.keyboard, self.terminal
        if keyboard.must_pass(seat):
            terminal.wipe()
            if seat.number is not None:
                message = _("Pass the keyboard to {name}, then press Enter. ")
                line = terminal.read(message.format(name=self.session.names[seat.number]))
                if line.casefold() in ("undo", _("undo")):
                    self._undo_unseen()
                    return False
                if line and not terminal.has_person:
                    terminal.put_back(line)  # a script need not press Enter
        keyboard.hand_over(seat)
        return True

    def _undo_unseen(self) -> None:
        """Undo for the last person. Anybody could have asked, so the keyboard is passed back."""
        try:
            if self._take_back(self.keyboard.holder):
                self.keyboard.hand_over(self.keyboard.public)
        except TavoliereError as error:
            self._notice = str(error)

    def _take_turn(self, seat: Seat) -> None:
        """Show the position, and read lines until one changes the game."""
        turn = self._put(seat)
        name = "" if turn.request.seat is None else turn.scene.names[turn.request.seat]
        while True:
            line = self.terminal.read(f"{name}> ")
            try:
                if line and self._obey(line, turn):
                    return
            except StaleChoice as error:
                self._notice = str(error)
                return
            except TavoliereError as error:
                self.terminal.say(str(error), "red")

    def _take_back(self, seat: Seat) -> bool:
        if warning := seat.undo_warning(gesture=False):
            caution(warning)
            if self.terminal.has_person and not self.terminal.confirm(_("Undo all the same?")):
                return False
        seat.undo(gesture=False)
        self._notice = _("Undone.")
        return True

    def _tips(self, turn: Turn) -> list[str]:
        can_peek = self.terminal.has_person and self.keyboard.can_peek
        return super()._tips(turn) + [_("Type peek to see your cards.")] * can_peek

    def _useful(self) -> dict[str, bool]:
        return super()._useful() | {"peek": self.keyboard.can_peek}

    # The commands

    def _undo(self, turn: Turn) -> bool:
        return self._take_back(self.keyboard.holder)

    def _peek(self, turn: Turn) -> bool:
        if not self.keyboard.can_peek:
            raise TavoliereError(_("Nothing of yours is hidden."))
        self.keyboard.peek()
        self._again = turn
        return True
