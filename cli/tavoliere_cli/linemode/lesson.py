"""A lesson at the prompt. Enter, or 1, always takes it further."""

from rich.text import Text

from tavoliere import TavoliereError
from tavoliere.display import Preview
from tavoliere.session.guide.session import GuidedSession
from tavoliere.text import plain

from ..language import N_, _
from ..views.guidance import guidance_text
from .frame import show_guided
from .game import LineGame
from .questions import COMMANDS, Turn
from .terminal import Terminal

_KEPT = ("moves", "news", "look", "rules", "help")


class LineLesson(LineGame):
    """`run` returns when the real game is due. `EOFError` or Ctrl-C leaves it earlier."""

    commands = (
        (N_("skip"), "", N_("Leave the lesson, and play a real game.")),
        (N_("undo"), "", N_("Go back a step.")),
        *(it for it in COMMANDS if it[0] in _KEPT),
        (N_("quit"), "", N_("Stop for now.")),
    )

    def __init__(self, lesson: GuidedSession, terminal: Terminal) -> None:
        super().__init__(lesson, terminal)
        self.lesson = lesson
        self._is_skipped = False

    def run(self) -> None:
        lesson = self.lesson
        while not (lesson.is_finished or self._is_skipped):
            turn = self._put(lesson.reader)
            while not self._is_answered(turn):
                pass
            lesson.run_bots()
        self.terminal.say()
        self.terminal.say(_("Now for a real game. Type hint whenever you want advice."), "bold")

    def _is_answered(self, turn: Turn) -> bool:
        line, move = self.terminal.read(), self.lesson.guidance.move
        try:
            if line.rstrip(".)") not in ("", "1"):
                return self._obey(line, self._renumbered(turn))
            if move:
                turn.seat.play(move, revision=turn.revision)
            else:
                turn.seat.choose(turn.seat.gesture().offers[0], turn.revision)
        except TavoliereError as error:
            self.terminal.say(str(error), "red")
            return False
        return True

    def _renumbered(self, turn: Turn) -> Turn:
        """With the lesson's move as number 1, and none asked in stages."""
        due = self.lesson.guidance.move
        moves = sorted(turn.scene.moves, key=lambda it: it != due)
        return turn._replace(scene=turn.scene._replace(moves=moves), drafts=[])

    def _look(self, turn: Turn) -> None:
        guidance, first = self.lesson.guidance, turn.seat.gesture(joined=False).offers[0]
        choice = Text.assemble(("1) ", "bold"), plain(str(first.label)))
        if move := guidance.move:
            label = plain(self.words.move(move, turn.scene))
            choice = Text.assemble(("1) ", "bold"), label, "  ", (f"[{plain(move)}]", "cyan"))
        words = [guidance_text(guidance), Text(plain(turn.request.question), "bold"), choice]
        if guidance.step == 1:
            advice = _("Press Enter to play it, or type a move, skip or help.")
            words.append(Text(advice, "italic"))
        shown = first.picture if isinstance(first.picture, Preview) else turn.scene
        show_guided(self.terminal, shown, self.words, turn.news, words)

    def _skip(self, turn: Turn) -> bool:
        self._is_skipped = True
        return True

    def _undo(self, turn: Turn) -> bool:
        self.lesson.reader.undo()
        return True
