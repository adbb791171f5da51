"""A lesson at the prompt. Enter, or 1, always takes it further."""

from rich.text import Text

from tavoliere.display import Preview, Scene
from tavoliere.display.stages import PartialMove
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.scheduler import Scheduler
from tavoliere.text import plain

from ..language import N_, _
from ..views.guidance import guidance_text
from .conversation import COMMANDS, Conversation
from .frame import show_guided
from .game import visit_at_prompt
from .help import Command
from .terminal import Terminal

_USUAL_COMMANDS = ("moves", "go", "hint", "news", "look", "rules", "help")


def learn_at_prompt(lesson: GuidedSession, terminal: Terminal) -> None:
    """Go on until the real game is due. `EOFError` or Ctrl-C leaves it earlier."""
    conversation = _Lesson(lesson, terminal)
    scheduler = Scheduler(conversation.visit.table)
    while not (lesson.is_finished or conversation.is_skipped):
        conversation.catch_up()
        conversation.obey(terminal.read())
        scheduler.run_at_once()
    terminal.say()
    terminal.say(_("Now for a real game. Type hint whenever you want advice."), "bold")


class _Lesson(Conversation):
    commands = (
        Command(N_("skip"), N_("Leave the lesson, and play a real game.")),
        Command(N_("undo"), N_("Go back a step.")),
        *(command for command in COMMANDS if command.word in _USUAL_COMMANDS),
        Command(N_("quit"), N_("Stop for now.")),
    )

    def __init__(self, lesson: GuidedSession, terminal: Terminal) -> None:
        super().__init__(visit_at_prompt(lesson, terminal), terminal)
        self.is_skipped = False
        self._lesson = lesson

    @property
    def scene(self) -> Scene:
        """With the lesson's move as number 1."""
        scene, due = super().scene, self._lesson.guidance.move
        return scene._replace(moves=sorted(scene.moves, key=lambda move: move != due))

    @property
    def kinds(self) -> list[PartialMove]:
        """No move is asked in stages."""
        return []

    def obey_at_table(self, line: str) -> None:
        if line.rstrip(".)") not in ("", "1"):
            super().obey_at_table(line)
        elif move := self._lesson.guidance.move:
            self.visit.play(move)
        else:
            self.visit.choose(self._lesson.reader.gesture().offers[0])

    def look(self) -> None:
        guidance, reader, scene = self._lesson.guidance, self._lesson.reader, self.scene
        assert reader.request is not None
        first = reader.gesture(joined=False).offers[0]
        choice = Text.assemble(("1) ", "bold"), plain(first.label))
        if guidance.move:
            label = plain(self.words.move(guidance.move, scene))
            notation = f"[{plain(guidance.move)}]"
            choice = Text.assemble(("1) ", "bold"), label, "  ", (notation, "cyan"))
        texts = [guidance_text(guidance), Text(plain(reader.request.question), "bold"), choice]
        if guidance.step == 1:
            advice = _("Press Enter to play it, or type a move, skip or help.")
            texts.append(Text(advice, "italic"))
        shown = first.picture if isinstance(first.picture, Preview) else scene
        show_guided(self.paper, shown, self.words, self.news, texts)

    def do_skip(self) -> None:
        self.is_skipped = True

    def do_undo(self) -> None:
        self.visit.undo()
