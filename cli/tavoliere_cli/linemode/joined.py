"""`JoinedGame`: one seat of a hosted table, at the prompt."""

from contextlib import suppress
from threading import Event, Thread
from typing import NamedTuple

from tavoliere import ScoreSheet, TavoliereError
from tavoliere.display import Scene
from tavoliere.display.story import chapters
from tavoliere.rules.state import Prompt
from tavoliere.session import Request, StaleChoice
from tavoliere_web.client.line import Dismissed, Offline
from tavoliere_web.client.session import RemoteSession

from ..language import N_, _
from ..output import caution
from ..signals import interruptible
from ..views.scores import score_table
from .frame import show_position, story, waiting
from .questions import COMMANDS, Questioner, Turn
from .replay import Stepper
from .terminal import Quit, Terminal

_OWN_COMMANDS = (
    (N_("scores"), "", N_("Show the scores so far.")),
    (N_("log"), "", N_("Tell all that has happened.")),
    (N_("agree"), "", N_("Agree to an undo or a rematch.")),
    (N_("refuse"), "", N_("Refuse one, or withdraw your own request.")),
    (N_("reclaim"), "", N_("Take your seat back from a bot.")),
    (N_("rematch"), "", N_("Ask to play again, once the game is over.")),
    (N_("replay"), "", N_("Step through the game, once it is over.")),
)
# What stands for a question while the seat has none.
_NOTHING = Request(None, Prompt("", {}, None, "", False), "", None)
_GLANCE = 0.1  # seconds between looks for news, while a line is being typed


class JoinedGame(Questioner):
    """A person can type at any time. A script's next line is read only when its seat is asked."""

    commands = (*(it for it in COMMANDS[:-2] if it[0] != "peek"), *_OWN_COMMANDS, *COMMANDS[-2:])
    session: RemoteSession

    def __init__(self, session: RemoteSession, terminal: Terminal) -> None:
        super().__init__(session, terminal)
        self.seat = seat = session.seat
        self._prompt = "> " if seat.number is None else f"{seat.scene.names[seat.number]}> "
        self._turn: Turn | None = None
        self._choice: object = None
        self._status: list[str] = []
        self._unanswered: tuple[str, object] | None = None  # a script's line, and what it was for
        self._due = Event()
        session.listen(self._due.set)

    def run(self, *, linger: bool) -> None:
        """Go on until the game is over, or to `linger`, until `EOFError` or Ctrl-C."""
        session, terminal = self.session, self.terminal
        self._catch_up()
        while linger or not session.result:
            if terminal.has_person:
                line = self._read(linger)
            elif self.seat.is_asked and session.is_online:
                line = self._read_script()
            else:
                line = ""
                self._due.wait()
            self._catch_up(afresh=bool(line) and self._respond(line))

    def _read(self, linger: bool) -> str:
        """A person's line. Meanwhile the others' moves are told above it."""
        typed = Event()

        def tell() -> None:
            while not typed.wait(_GLANCE):
                if self._due.is_set():
                    try:
                        with self.terminal.above(self._prompt):
                            self._catch_up()
                    except Dismissed:  # whoever next catches up is told why
                        return interrupt()
                    if self.session.result and not linger:
                        return interrupt()
            return None

        with interruptible() as interrupt:
            (teller := Thread(target=tell, daemon=True)).start()
            try:
                return self.terminal.read(self._prompt)
            finally:
                typed.set()
                teller.join()

    def _read_script(self) -> str:
        """A line that was lost with the connection is given again, if its question still stands."""
        unanswered, self._unanswered = self._unanswered, None
        if unanswered and unanswered[1] == self.seat.choice:
            self.terminal.put_back(unanswered[0])
        return self.terminal.read(self._prompt)

    def _respond(self, line: str) -> bool:
        assert self._turn is not None
        try:
            return self._obey(line, self._turn)
        except Dismissed:
            raise
        except TavoliereError as error:
            self.terminal.say(str(error), "red")
            if isinstance(error, Offline | StaleChoice):
                self._unanswered = line, self._choice
            return False

    def _catch_up(self, *, afresh: bool = False) -> None:
        """Tell what has changed. A question that stands is not put again, and keeps its draft."""
        self._due.clear()
        seat, turn, terminal = self.seat, self._turn, self.terminal
        for notice in self.session.catch_up():
            terminal.say(notice, "bold")
        before, self._choice = self._choice, seat.choice
        if seat.is_asked and (afresh or before != self._choice):
            self._turn = self._put(seat)
            self._status.append(self.session.waiting)  # it is among the tips
        elif turn and seat.is_asked:
            self._tell_news()
            self._turn = turn._replace(revision=seat.revision, scene=seat.scene)
        else:
            self._wait(turn)
        status = self._standing()
        for line in status:
            if line not in self._status:
                terminal.say(line, "bold")
        self._status = status

    def _wait(self, before: Turn | None) -> None:
        seat, scene, terminal = self.seat, self.seat.scene, self.terminal
        self._turn = Turn(
            seat, seat.revision, _NOTHING, scene._replace(moves=[]), [], [], [], [], []
        )
        if before is None or scene.result != before.scene.result:
            terminal.say()
            show_position(terminal, seat, self.words, seat.news())
            self._status.append(waiting(seat, scene))  # the position ends with it
            if scene.result and terminal.has_person:
                terminal.say(_("Type rematch, replay or quit."), "dim")
        else:
            self._tell_news()
        if self._notice not in ("", self._advice):
            terminal.say(self._notice)
            self._notice = ""

    def _tell_news(self) -> None:
        for paragraph in story(self.seat.news(), self.seat.scene.names, self.words):
            self.terminal.say(paragraph)

    def _standing(self) -> list[str]:
        """What is said once, for as long as it holds."""
        session = self.session
        lines = [session.trouble, session.waiting]
        if session.has_stand_in:
            lines.append(_("A bot is playing your seat. Type reclaim to take it back."))
        if consent := session.consent:
            advice = {"asked": _("Type agree or refuse."), "agreed": "", "told": ""}[consent.role]
            lines.append(f"{consent.text} {advice}".strip())
        return [*filter(None, lines)]

    def _tips(self, turn: Turn) -> list[str]:
        return [*filter(None, [self.session.waiting]), *super()._tips(turn)]

    def _useful(self) -> dict[str, bool]:
        session, is_over = self.session, bool(self.session.result)
        consent = dict.fromkeys(("agree", "refuse"), bool(session.consent))
        rest = {"reclaim": session.has_stand_in, "rematch": is_over, "replay": is_over}
        return super()._useful() | consent | rest

    def _answer(self, line: str, turn: Turn) -> bool:
        if turn.request is _NOTHING:
            problem = _("You have no move to make. Type help to see what you can type.")
            raise TavoliereError(f"{self.session.waiting} {problem}".strip())
        return super()._answer(line, turn)

    # The commands

    def _look(self, turn: Turn) -> None:
        if turn.request is _NOTHING:
            show_position(self.terminal, self.seat, self.words, [])
        else:
            super()._look(turn)

    def _moves(self, turn: Turn) -> None:
        if turn.request is _NOTHING:
            self._answer("", turn)
        super()._moves(turn)

    def _news(self, turn: Turn) -> None:
        super()._news(turn._replace(news=story(self.seat.log()[1], turn.scene.names, self.words)))

    def _scores(self, turn: Turn) -> None:
        sheet = self.seat.score_sheet()
        self.terminal.show(score_table(sheet, self.session.game, turn.scene.names))

    def _log(self, turn: Turn) -> None:
        told, news = self.seat.log()
        for heading, sentences in chapters(self.words, told + news, turn.scene.names):
            self.terminal.say(heading, "bold")
            self.terminal.say("\n".join(it.text for it in sentences))

    def _undo(self, turn: Turn) -> None:
        if warning := self.seat.wish("undo"):
            caution(warning)
            if not self.terminal.has_person or self.terminal.confirm(_("Undo all the same?")):
                self.seat.wish("undo", sure=True)

    def _agree(self, turn: Turn) -> None:
        self.seat.answer(True)

    def _refuse(self, turn: Turn) -> None:
        self.seat.answer(False)

    def _reclaim(self, turn: Turn) -> None:
        if not self.session.has_stand_in:
            raise TavoliereError(_("No bot is playing your seat."))
        self.seat.take_back()
        self.terminal.say(_("The seat is yours again."), "bold")

    def _rematch(self, turn: Turn) -> None:
        self.seat.wish("rematch")

    def _replay(self, turn: Turn) -> None:
        timeline = self.session.replay()

        def show(moment: int) -> None:
            outlook = _Moment(*timeline.position(moment))
            self.terminal.say()
            show_position(self.terminal, outlook, self.words, timeline.leading_to(moment))

        with suppress(Quit):
            Stepper(timeline, self.terminal, show).run(0)


class _Moment(NamedTuple):
    scene: Scene
    scores: ScoreSheet
    request: None = None

    def score_sheet(self) -> ScoreSheet:
        return self.scores
