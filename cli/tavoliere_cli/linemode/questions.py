"""`Questioner`: one seat's questions at the prompt, wherever its match is."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.console import Group
from rich.text import Text

from tavoliere import MalformedMove, Move, TavoliereError
from tavoliere.display import Controls, Scene
from tavoliere.display.stages import Draft
from tavoliere.display.story import headlines
from tavoliere.session import Request
from tavoliere.text import did_you_mean, quoted

from ..language import N_, _
from ..seating import SeatLike, SessionLike
from ..views.rules import contents, look_up, rule_or_tile
from .frame import asking, show_choice, show_stage, story
from .help import Command, show_help
from .menu import columns, full_list
from .stages import answer, begun, begun_at
from .terminal import Terminal

# What can be typed besides a move: the word, what follows it, and what it does.
COMMANDS = (
    (N_("moves"), "", N_("List every move, with its notation.")),
    (N_("hint"), "", N_("Suggest what to play, and say why.")),
    (N_("undo"), "", N_("Go back to your last choice.")),
    (N_("news"), "", N_("Tell again what has just happened.")),
    (N_("look"), "", N_("Show the position again.")),
    (N_("rules"), N_("[RULE]"), N_("List the rules, or read one by number or name.")),
    (N_("name"), N_("TEXT"), N_("Name your character.")),
    (N_("peek"), "", N_("Show your cards, when others can see the screen.")),
    (N_("aids"), "", N_("Turn forecasts and hints off, or on again.")),
    (N_("mute"), "", N_("Turn routine questions off, or on again.")),
    (N_("help"), "", N_("Show this help, with the key to the picture.")),
    (N_("quit"), "", N_("Stop for now. The game is saved after every move.")),
)


class Turn(NamedTuple):
    """A question as it was put to a person.

    `drafts` has one for each kind of move that is asked in stages, and `trail` the stages so far.
    `hinted` has the moves of the hint, once one has been given.
    """

    seat: SeatLike
    revision: int
    request: Request
    scene: Scene
    news: list[str]
    headlines: list[str]
    drafts: list[Draft]
    trail: list[Draft]
    hinted: list[Move]


class Questioner:
    """A subclass says who is asked when. Each of its `commands` is a method: `_undo` for `undo`."""

    commands: Sequence[Command] = COMMANDS

    def __init__(self, session: SessionLike, terminal: Terminal) -> None:
        self.session = session
        self.terminal = terminal
        self.words = session.words
        self.controls = Controls.of(session.game, session.options)
        self._again: Turn | None = None  # a turn whose news must be told once more
        self._notice = self._advice = _("Type a move's number or its notation, or else help.")

    def _put(self, seat: SeatLike) -> Turn:
        """Show the news, the position and the question."""
        request, scene = seat.request, seat.scene
        assert request is not None
        events, again, self._again = seat.news(), self._again, None
        news = story(events, scene.names, self.words)
        leading = [it.text for it in headlines(self.words, events, scene.names)]
        if again and (again.seat, again.revision) == (seat, seat.revision):
            news, leading = again.news + news, again.headlines + leading
        drafts = [] if request.luck else self.controls._drafts(scene)
        turn = Turn(seat, seat.revision, request, scene, news, leading, drafts, [], [])
        self._look(turn)
        return turn

    def _obey(self, line: str, turn: Turn) -> bool:
        """Do what a line says. True if the question must be put afresh."""
        word, _space, rest = line.partition(" ")
        word, rest = "help" if word == "?" else word.casefold(), rest.strip()
        verbs = {kind.verb for kind in self.session.game.table.moves}
        for command, argument, _purpose in self.commands[:-1]:  # the terminal sees to `quit`
            if word in (command, _(command)) and word not in verbs and (argument or not rest):
                act: Callable[..., bool | None] = getattr(self, f"_{command}")
                return bool(act(turn, rest) if argument else act(turn))
        if line == "0" and turn.hinted and not turn.trail:
            turn.seat.play(*turn.hinted, revision=turn.revision)
            return True
        if turn.trail and word in ("back", _("back")) and word not in verbs:
            turn.trail.pop()
        elif draft := self._drafted(line, turn):
            if draft.stage is None:
                turn.seat.play(draft.moves[0], revision=turn.revision)
                return True
            turn.trail.append(draft)
        else:
            return self._answer(line, turn)
        self._look(turn)
        return False

    def _drafted(self, line: str, turn: Turn) -> Draft | None:
        """Where a line leads, if it answers a stage or is the start of a move."""
        if turn.trail:
            return answer(line, turn.trail[-1], self.words) or begun(line, turn.drafts)
        # A script knows the list of moves, so its number is a place there.
        if turn.drafts and line.isdecimal() and self.terminal.has_person:
            return begun_at(line, turn.drafts)
        return begun(line, turn.drafts)

    def _answer(self, line: str, turn: Turn) -> bool:
        if not turn.request.luck and re.fullmatch(r"[-+]?\d+[.)]?", line):
            moves = {str(n): move for n, move in enumerate(turn.scene.moves, 1)}
            if line.rstrip(".)") not in moves:
                message = _("There is no move {number}: choose from 1 to {last}.")
                raise TavoliereError(message.format(number=quoted(line)[1:-1], last=len(moves)))
            turn.seat.play(moves[line.rstrip(".)")], revision=turn.revision)
            return True
        try:
            turn.seat.enter(line, turn.revision)
        except MalformedMove as error:
            if tile := len(line) > 2 and look_up(self.words, line):
                self.terminal.show(tile)
                return False
            known = [*self.words.known_names(), *(_(command[0]) for command in self.commands)]
            if near := did_you_mean(line, known):
                problem = _("{text} is not a move.").format(text=quoted(line))
                raise TavoliereError(problem + near) from None
            raise TavoliereError(f"{error} {_('Type help to see what you can type.')}") from None
        return True

    # The commands

    def _look(self, turn: Turn) -> None:
        if turn.trail:
            show_stage(self.terminal, turn.scene, self.words, turn.trail[-1])
            return
        if turn.drafts and self._notice == self._advice:  # stages bring advice of their own
            self._notice = ""
        news, self._notice = [*turn.news, *filter(None, [self._notice])], ""
        asked = asking(turn.request, self.words)
        show_choice(
            self.terminal,
            turn.scene,
            self.words,
            news,
            asked,
            turn.drafts,
            turn.headlines,
            self._tips(turn),
        )

    def _tips(self, turn: Turn) -> list[str]:
        """The commands that are worth knowing just now."""
        if not self.terminal.has_person:
            return []
        tips = []
        if invitation := self.words.invitation(turn.scene):
            tips.append(f"{invitation} {_('To name them, type: name TEXT')}")
        is_routine = turn.request.prompt.name in self.controls.mutable()
        if is_routine and self.controls.unasked(turn.scene):
            tips.append(_("Type mute to be asked this only when you have to act."))
        return tips

    def _moves(self, turn: Turn) -> None:
        if turn.request.luck:
            raise TavoliereError(_("The game is waiting for a roll or a draw."))
        rows = full_list(turn.scene, self.words, self.terminal.width, numbered=not turn.drafts)
        self.terminal.show(Group(*rows))

    def _hint(self, turn: Turn) -> None:
        hint = turn.seat.hint()()
        turn.hinted[:] = hint.moves
        move, *more = hint.moves
        text = hint.label if more else self.words.move(move, turn.scene)
        message = _("Hint: {number}) {text} [{move}]. {reason}")
        if turn.drafts or more:
            message = _("Hint: {text} [{move}]. {reason}")
        number = 0 if more else turn.scene.moves.index(move) + 1
        told = message.format(
            number=number, text=text, move=", ".join(hint.moves), reason=hint.note
        )
        self.terminal.say(f"{told} {_('Type 0 to play it.')}" if more else told)

    def _news(self, turn: Turn) -> None:
        self.terminal.say("\n".join(turn.news) or _("Nothing has happened since you last moved."))

    def _rules(self, turn: Turn, query: str) -> None:
        game, options, terminal = self.session.game, self.session.options, self.terminal
        if query:
            terminal.show(rule_or_tile(game, options, query))
            return
        terminal.show(Group(*columns([*map(Text, contents(game, options))], terminal.width)))
        if rule := turn.request.prompt.rule:
            message = _("To read the rule that applies now, type: rules {number}")
            terminal.say(message.format(number=rule))

    def _name(self, turn: Turn, text: str) -> bool:
        if turn.seat.number is None:
            raise TavoliereError(_("Name your character on your own turn."))
        turn.seat.rename(text)
        persona = self.words.persona(turn.seat.scene, turn.seat.number)
        self._notice = _("Your character is now {name}.").format(name=persona)
        self._again = turn
        return True

    def _aids(self, turn: Turn) -> bool:
        self.session.aids, self._again = not self.session.aids, turn
        self._notice = _("The aids are on.") if self.session.aids else _("The aids are off.")
        return True

    def _mute(self, turn: Turn) -> bool:
        if not (mutable := self.controls.mutable()):
            raise TavoliereError(_("This game has no question to turn off."))
        if turn.seat.muted:
            turn.seat.muted, notice = frozenset(), _("Turned on again: {questions}")
        else:
            turn.seat.muted = frozenset(mutable)
            notice = _("Turned off, until you type mute again: {questions}")
        self._notice, self._again = notice.format(questions=" ".join(mutable.values())), turn
        return True

    def _useful(self) -> dict[str, bool]:
        """Which commands are worth listing just now, of those that are not always."""
        return {"mute": bool(self.controls.mutable()), "help": False}

    def _help(self, turn: Turn) -> None:
        useful = self._useful()
        commands = [it for it in self.commands if useful.get(it[0], True)]
        show_help(self.terminal, turn.scene, self.words, commands, numbered=not turn.drafts)
