"""Stepping through a saved game at a prompt."""

import re
from collections.abc import Callable
from pathlib import Path

from tavoliere import Match, TavoliereError
from tavoliere.rules.events import Onlooker
from tavoliere.session import Session
from tavoliere.session.timeline import Timeline
from tavoliere.text import quoted

from ..language import N_, _
from ..seating import TimelineLike
from .frame import show_position
from .help import show_commands
from .terminal import Terminal

COMMANDS = (
    (N_("next"), "[N]", N_("Go forward one move, or N. Enter alone does the same.")),
    (N_("back"), "[N]", N_("Go back one move, or N.")),
    (N_("round"), "N", N_("Jump to the start of a round.")),
    (N_("move"), "N", N_("Jump to just after a move. The number alone does the same.")),
    (N_("start"), "", N_("Jump to the start.")),
    (N_("end"), "", N_("Jump to the end.")),
    (N_("export"), N_("FILE"), N_("Write this moment as a scenario file.")),
    (N_("help"), "", N_("Show this help.")),
    (N_("quit"), "", N_("Stop.")),
)


class Stepper:
    """Shows one moment at a time, until `quit` or the end of input raises `EOFError`."""

    def __init__(
        self,
        timeline: TimelineLike,
        terminal: Terminal,
        show: Callable[[int], None],
        export: Callable[[int, Path], None] | None = None,
    ) -> None:
        self.timeline = timeline
        self.terminal = terminal
        self.show = show
        self.export = export
        self.last = len(timeline) - 1
        self.moment = 0

    def run(self, moment: int) -> None:
        """Start at this moment."""
        self._go(moment)
        advice = _("Press Enter to go on, or type back, round N, export FILE or help.")
        if self.export is None:
            advice = _("Press Enter to go on, or type back, round N, quit or help.")
        self.terminal.say(advice)
        while True:
            prompt = _("Move {number} of {last}> ").format(number=self.moment, last=self.last)
            try:
                self._obey(self.terminal.read(prompt))
            except TavoliereError as error:
                self.terminal.say(str(error), "red")

    def _obey(self, line: str) -> None:
        word, _space, rest = line.partition(" ")
        if word.isdecimal():
            word, rest = "move", word
        command = _command(word.casefold() or "next")
        if command in ("next", "back"):
            if self.moment == (self.last if command == "next" else 0):
                raise TavoliereError(_("The game goes no further that way."))
            steps = _number(rest or "1") * (1 if command == "next" else -1)
            self._go(min(max(self.moment + steps, 0), self.last))
        elif command == "round":
            self._go(self.timeline.start_of(_number(rest)))
        elif command == "move":
            self._go(_number(rest))
        elif command in ("start", "end"):
            self._go(0 if command == "start" else self.last)
        elif command == "export" and self.export:
            if not rest.strip():
                raise TavoliereError(_("Say where to write it, as in: export bug.toml"))
            self.export(self.moment, Path(rest.strip()))
        elif command == "quit":
            raise EOFError
        else:
            offered = (it for it in COMMANDS if self.export or it[0] != "export")
            show_commands(self.terminal, offered)

    def _go(self, moment: int) -> None:
        self.show(moment)
        self.moment = moment


def saved_game_stepper(
    timeline: Timeline,
    onlooker: Onlooker,
    terminal: Terminal,
    export: Callable[[Match, Path], None],
) -> Stepper:
    def show(moment: int) -> None:
        session = Session(timeline.at(moment))
        terminal.say()
        events = timeline.leading_to(moment, onlooker)
        show_position(terminal, session.seat(onlooker), session.words, events)

    return Stepper(timeline, terminal, show, lambda moment, path: export(timeline.at(moment), path))


def _command(word: str) -> str:
    """The first command that starts like this, in the current language or in English."""
    names = [name for name, _argument, _purpose in COMMANDS]
    for spelling, name in [*((_(it), it) for it in names), *((it, it) for it in names)]:
        if spelling.startswith(word):
            return name
    if word == "?":
        return "help"
    problem = _("There is no command {name}.").format(name=quoted(word))
    raise TavoliereError(f"{problem} {_('Type help to see what you can type.')}")


def _number(text: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,9}", text):
        raise TavoliereError(_("This needs a number, not {text}.").format(text=quoted(text)))
    return int(text)
