"""Stepping through a game at a prompt."""

import re
from collections.abc import Callable
from pathlib import Path

from tavoliere import Match, TavoliereError
from tavoliere.rules.events import Onlooker
from tavoliere.session import Session
from tavoliere.session.timeline import Timeline
from tavoliere.text import quoted

from ..language import N_, _
from .frame import show_position
from .help import Command, show_commands
from .paper import Paper

COMMANDS = (
    Command(N_("next"), N_("Go forward one move, or N. Enter alone does the same."), "[N]"),
    Command(N_("back"), N_("Go back one move, or N."), "[N]"),
    Command(N_("round"), N_("Jump to the start of a round."), "N"),
    Command(N_("move"), N_("Jump to just after a move. The number alone does the same."), "N"),
    Command(N_("start"), N_("Jump to the start.")),
    Command(N_("end"), N_("Jump to the end.")),
    Command(N_("export"), N_("Write this moment as a scenario file."), N_("FILE")),
    Command(N_("help"), N_("Show this help.")),
    Command(N_("quit"), N_("Stop.")),
)


class Stepper:
    """Shows one moment at a time, as an onlooker saw it. Without `export` it writes no file."""

    def __init__(
        self,
        timeline: Timeline,
        onlooker: Onlooker,
        paper: Paper,
        export: Callable[[Match, Path], None] | None = None,
        *,
        aids: bool = True,
    ) -> None:
        self._aids = aids
        self._timeline = timeline
        self._onlooker = onlooker
        self._paper = paper
        self._export = export
        self._last = len(timeline) - 1
        self._moment = 0

    @property
    def prompt(self) -> str:
        return _("Move {number} of {last}> ").format(number=self._moment, last=self._last)

    def start(self, moment: int) -> None:
        self._go_to(moment)
        if self._export:
            self._paper.say(_("Press Enter to go on, or type back, round N, export FILE or help."))
        else:
            self._paper.say(_("Press Enter to go on, or type back, round N, quit or help."))

    def obey(self, line: str) -> bool:
        """Do what a line says. True if it says to stop."""
        word, _space, rest = line.partition(" ")
        if word.isdecimal():
            rest = word
            word = "move"
        try:
            command = _command(word.casefold() or "next")
            if command == "quit":
                return True
            self._do(command, rest.strip())
        except TavoliereError as error:
            self._paper.say(str(error), "red")
        return False

    def _do(self, command: str, argument: str) -> None:
        match command:
            case "next":
                self._step(_number(argument or "1"))
            case "back":
                self._step(-_number(argument or "1"))
            case "round":
                self._go_to(self._timeline.start_of(_number(argument)))
            case "move":
                self._go_to(_number(argument))
            case "start":
                self._go_to(0)
            case "end":
                self._go_to(self._last)
            case "export" if self._export:
                if not argument:
                    raise TavoliereError(_("Say where to write it, as in: export bug.toml"))
                self._export(self._timeline.at(self._moment), Path(argument))
            case _:
                offered = [known for known in COMMANDS if self._export or known.word != "export"]
                show_commands(self._paper, offered)

    def _step(self, moves: int) -> None:
        moment = min(max(self._moment + moves, 0), self._last)
        if moves and moment == self._moment:
            raise TavoliereError(_("The game goes no further that way."))
        self._go_to(moment)

    def _go_to(self, moment: int) -> None:
        session = Session(self._timeline.at(moment), aids=self._aids)
        events = self._timeline.leading_to(moment, self._onlooker)
        self._paper.say()
        show_position(self._paper, session.seat(self._onlooker), session.words, events)
        self._moment = moment


def _command(word: str) -> str:
    """The first command that starts like this, in the current language or else in English."""
    for spell in (_, str):
        for command in COMMANDS:
            if spell(command.word).startswith(word):
                return command.word
    if word == "?":
        return "help"
    problem = _("There is no command {name}.").format(name=quoted(word))
    raise TavoliereError(f"{problem} {_('Type help to see what you can type.')}")


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise TavoliereError(_("This needs a number, not {text}.").format(text=quoted(text)))
    return int(text)
