"""`Conversation`: what a line that is typed at a table's prompt does."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from rich.console import Group
from rich.text import Text

from tavoliere import IllegalMove, MalformedMove, TavoliereError
from tavoliere.display.scores import score_rows
from tavoliere.session import StaleChoice, news, notices
from tavoliere.session.host import stale
from tavoliere.session.visit import Visit
from tavoliere.text import did_you_mean, quoted

from ..language import N_, _
from ..views.rules import contents, look_up, rule_or_tile
from ..views.scores import score_table
from . import stages
from .drafting import Drafting
from .frame import story
from .help import Command, show_help
from .menu import columns, full_list
from .narrator import Narrator
from .paper import Paper
from .replay import Stepper
from .terminal import is_yes, yes_or_no

# What can be typed besides a move.
COMMANDS = (
    Command(N_("moves"), N_("List every move, with its notation.")),
    Command(N_("go"), N_("Draft a walk by these cells, near or far, then confirm."), N_("CELLS")),
    Command(N_("hint"), N_("Suggest what to play, and say why.")),
    Command(N_("undo"), N_("Go back to your last choice.")),
    Command(N_("news"), N_("Tell again what has just happened.")),
    Command(N_("look"), N_("Show the position again.")),
    Command(N_("rules"), N_("List the rules, or read one by number or name."), N_("[RULE]")),
    Command(N_("name"), N_("Name your character."), N_("TEXT")),
    Command(N_("peek"), N_("Show your cards, when others can see the screen.")),
    Command(N_("aids"), N_("Turn forecasts and hints off, or on again.")),
    Command(N_("mute"), N_("Turn routine questions off, or on again.")),
    Command(N_("scores"), N_("Show the scores so far.")),
    Command(N_("log"), N_("Tell all that has happened.")),
    Command(N_("agree"), N_("Agree to an undo or a rematch.")),
    Command(N_("refuse"), N_("Refuse one, or withdraw your own request.")),
    Command(N_("bot"), N_("Leave your seat to a bot.")),
    Command(N_("reclaim"), N_("Take your seat back from a bot.")),
    Command(N_("rematch"), N_("Ask to play again, once the game is over.")),
    Command(N_("replay"), N_("Step through the game so far.")),
    Command(N_("help"), N_("Show this help, with the key to the picture.")),
    Command(N_("quit"), N_("Stop for now. The game is saved after every move.")),
)


class Seen(NamedTuple):
    """The revision of the question, and the number of the proposal, that a line answers."""

    revision: int
    proposal: int | None


class Aside(Protocol):
    """A question of our own, which takes the lines until it is done."""

    @property
    def prompt(self) -> str: ...

    def obey(self, line: str) -> bool:
        """True if it is done."""


class Conversation(Narrator):
    """Call `catch_up`, read a line at the `prompt`, `obey` it, and so on.

    Each of the `commands` is a method: `do_undo` for `undo`. Whoever reads sees to `quit`.
    """

    commands: Sequence[Command] = COMMANDS

    def __init__(self, visit: Visit, paper: Paper) -> None:
        super().__init__(visit, paper)
        self.aside: Aside | None = None
        self._seen = Seen(0, None)

    @property
    def prompt(self) -> str:
        visit, names = self.visit, self.visit.session.names
        if self.aside:
            return self.aside.prompt
        if visit.awaited and visit.awaited.number is not None:
            message = _("Pass the keyboard to {name}, then press Enter. ")
            return message.format(name=names[visit.awaited.number])
        request = visit.seat.request
        number = request.seat if request else visit.seat.number
        return "> " if number is None else f"{names[number]}> "

    @property
    def expects_line(self) -> bool:
        """Is there a question to answer?"""
        return bool(self.aside or self.visit.awaited or self.visit.is_asked)

    @property
    def shown(self) -> Seen:
        """What a line would answer if it were typed now."""
        proposal = notices.proposal_notice(self.visit.table, self.visit.seats)
        return Seen(self.visit.revision, proposal.number if proposal else None)

    def catch_up(self) -> None:
        if self.visit.session is not self.visit.table.session:
            self.aside = None
        super().catch_up()

    def obey(self, line: str, seen: Seen | None = None) -> None:
        """Do what a line says. If it comes from afar, the table may have changed since."""
        self._seen = seen or self.shown
        try:
            if self.aside:
                self._obey_aside(self.aside, line)
            elif self.visit.awaited:
                self._obey_at_curtain(line)
            else:
                self.obey_at_table(line)
        except StaleChoice as error:
            self.repeat_question(str(error))
        except TavoliereError as error:
            self.paper.say(str(error), "red")

    def _obey_aside(self, aside: Aside, line: str) -> None:
        self.aside = None  # in case it fails
        if not aside.obey(line):
            self.aside = aside

    def _obey_at_curtain(self, line: str) -> None:
        if _is_word(line, N_("undo")):
            self.do_undo()
            return
        assert self.visit.awaited and self.visit.awaited.number is not None
        self.visit.lift_curtain(self.visit.awaited.number)
        if line and not self.paper.has_person:  # a script need not press Enter
            self.catch_up()
            self.paper.say(self.prompt + line)
            self.obey(line)

    def obey_at_table(self, line: str) -> None:
        if not line or self._obey_command(line):
            return
        self._require_question()
        if line == "0" and self.hinted and not self.visit.menu.path:
            self.visit.play(*self.hinted)
        elif not self._walk_stages(line):
            self._play(line)

    def _obey_command(self, line: str) -> bool:
        word, _space, rest = line.partition(" ")
        word = "help" if word == "?" else word
        rest = rest.strip()
        if self._is_verb(word):
            return False
        for command in self.commands:
            act: Callable[..., None] | None = getattr(self, f"do_{command.word}", None)
            if act is None or not _is_word(word, command.word):
                continue
            if command.argument:
                act(rest)
                return True
            if not rest:
                act()
                return True
        return False

    def _is_verb(self, word: str) -> bool:
        """A game's own moves come before our commands."""
        return any(kind.verb == word.casefold() for kind in self.visit.session.game.table.moves)

    def _require_question(self) -> None:
        if not self.visit.is_asked:
            problem = _("You have no move to make. Type help to see what you can type.")
            raise TavoliereError(f"{notices.waiting(self.visit.table)} {problem}".strip())
        self._require_fresh()

    def _require_fresh(self) -> None:
        if self._seen.revision != self.visit.revision:
            raise stale(False)

    def _walk_stages(self, line: str) -> bool:
        """Go on or back in a move that is asked in stages. False if the line is no part of one."""
        menu = self.visit.menu
        move = stages.asked(menu)
        if not self.kinds:
            return False
        if move and _is_word(line, N_("back")) and not self._is_verb(line):
            menu.back()
        elif move and (place := stages.place_of_answer(line, move, self.words)) is not None:
            if menu.offer(place).is_final:
                self.visit.choose(menu.offer(place))
                return True
            menu.follow(place)
        elif path := self._path_of(line):
            menu.open(path)
        else:
            return False
        self.look()
        return True

    def _path_of(self, line: str) -> list[int]:
        # A script knows the list of moves, so its number is a place there.
        if line.isdecimal() and self.paper.has_person:
            return stages.path_of_number(line, self.visit.menu)
        return stages.path_of_first_words(line, self.visit.menu)

    def _play(self, line: str) -> None:
        request = self.visit.seat.request
        if request and not request.luck and re.fullmatch(r"[-+]?\d+[.)]?", line):
            self.visit.play(self._numbered_move(line))
            return
        try:
            refusal = self.visit.enter(line)
        except MalformedMove as error:
            self._explain_unknown(line, error)
            return
        if refusal:
            self.paper.say(str(refusal), "red")

    def _numbered_move(self, line: str) -> str:
        moves = {str(number): move for number, move in enumerate(self.scene.moves, 1)}
        if line.rstrip(".)") not in moves:
            message = _("There is no move {number}: choose from 1 to {last}.")
            raise TavoliereError(message.format(number=quoted(line)[1:-1], last=len(moves)))
        return moves[line.rstrip(".)")]

    def _explain_unknown(self, line: str, error: MalformedMove) -> None:
        """A line that is no move may be a tile's name, or a slip."""
        if len(line) > 2 and (tile := look_up(self.words, line)):
            self.paper.show(tile)
            return
        commands = [_(command.word) for command in self._useful_commands()]
        if near := did_you_mean(line, [*self.words.known_names(), *commands, _("help")]):
            raise TavoliereError(_("{text} is not a move.").format(text=quoted(line)) + near)
        raise TavoliereError(f"{error} {_('Type help to see what you can type.')}")

    # The commands

    def do_look(self) -> None:
        self.look()

    def do_moves(self) -> None:
        self._require_question()
        if not self.scene.moves:
            raise TavoliereError(_("The game is waiting for a roll or a draw."))
        rows = full_list(self.scene, self.words, self.paper.width, numbered=not self.kinds)
        self.paper.show(Group(*rows))

    def do_go(self, cells: str) -> None:
        self._require_question()
        drafting = Drafting(self.visit, self.paper)
        if not drafting.go(cells):
            self.aside = drafting

    def do_hint(self) -> None:
        hint, scene = self.visit.seat.hint()(), self.scene
        self.hinted = hint.moves
        is_one_move = len(hint.moves) == 1
        message = _("Hint: {text} [{move}]. {reason}")
        if is_one_move and not self.kinds:
            message = _("Hint: {number}) {text} [{move}]. {reason}")
        told = message.format(
            number=scene.moves.index(hint.moves[0]) + 1,
            text=self.words.move(hint.moves[0], scene) if is_one_move else hint.label,
            move=", ".join(hint.moves),
            reason=hint.note,
        )
        self.paper.say(told if is_one_move else f"{told} {_('Type 0 to play it.')}")

    def do_news(self) -> None:
        visit = self.visit
        paragraphs = self.news
        if not visit.has_everybody:  # the others' moves may have been told as they came
            paragraphs = story(visit.seat.log()[1], visit.session.names, self.words)
        self.paper.say("\n".join(paragraphs) or _("Nothing has happened since you last moved."))

    def do_log(self) -> None:
        for heading, lines in news.log(self.visit.table, self.visit.seat):
            self.paper.say(heading, "bold")
            self.paper.say("\n".join(line.text for line in lines))

    def do_scores(self) -> None:
        session = self.visit.session
        rows = score_rows(self.visit.seat.score_sheet(), session.game)
        self.paper.show(score_table(rows, session.names))

    def do_rules(self, query: str) -> None:
        game, options = self.visit.session.game, self.visit.session.options
        if query:
            self.paper.show(rule_or_tile(game, options, query))
            return
        titles = [Text(title) for title in contents(game, options)]
        self.paper.show(Group(*columns(titles, self.paper.width)))
        request = self.visit.seat.request
        if request and request.prompt.rule:
            message = _("To read the rule that applies now, type: rules {number}")
            self.paper.say(message.format(number=request.prompt.rule))

    def do_name(self, text: str) -> None:
        seat = self.visit.seat
        if seat.number is None:
            raise TavoliereError(_("Name your character on your own turn."))
        self.visit.rename(text)
        persona = self.words.persona(seat.scene, seat.number)
        self.repeat_question(_("Your character is now {name}.").format(name=persona))

    def do_peek(self) -> None:
        if not self.visit.can_peek:
            raise TavoliereError(_("Nothing of yours is hidden."))
        self.visit.keyboard.peek()
        self.repeat_question()

    def do_aids(self) -> None:
        visit = self.visit
        turns_on = not visit.seat.aids
        if turns_on and not visit.allows_aids:
            raise TavoliereError(_("The host has turned the aids off."))
        visit.set_aids(turns_on)
        self.repeat_question(_("The aids are on.") if turns_on else _("The aids are off."))

    def do_mute(self) -> None:
        seat, mutable = self.visit.seat, self.visit.table.controls.mutable()
        if not mutable:
            raise TavoliereError(_("This game has no question to turn off."))
        if seat.number is None:
            raise IllegalMove(_("An onlooker has no move."))
        if seat.muted:
            self.visit.mute((), [seat.number])
            notice = _("Turned on again: {questions}")
        else:
            self.visit.mute(mutable, [seat.number])
            notice = _("Turned off, until you type mute again: {questions}")
        self.repeat_question(notice.format(questions=" ".join(mutable.values())))

    def do_undo(self) -> None:
        self._require_fresh()
        warning = self.visit.undo_warning()
        if warning:
            self.paper.caution(warning)
        if warning and self.paper.has_person:
            self.aside = _Confirmation(yes_or_no(_("Undo all the same?")), self._undo)
        else:
            self._undo()

    def _undo(self) -> None:
        if self.visit.undo():
            self.repeat_question(_("Undone."))

    def do_agree(self) -> None:
        self._answer_proposal(agrees=True)

    def do_refuse(self) -> None:
        self._answer_proposal(agrees=False)

    def _answer_proposal(self, *, agrees: bool) -> None:
        if self._seen.proposal is None:
            raise TavoliereError(_("Nobody has asked for anything."))
        self.visit.answer(self._seen.proposal, agrees)

    def do_bot(self) -> None:
        self.visit.leave_to_bot()

    def do_reclaim(self) -> None:
        if not self.visit.has_stand_in:
            raise TavoliereError(_("No bot is playing your seat."))
        self.visit.reclaim()
        self.paper.say(_("The seat is yours again."), "bold")

    def do_rematch(self) -> None:
        self.visit.rematch()

    def do_replay(self) -> None:
        timeline = self.visit.timeline
        stepper = Stepper(timeline, timeline.witness, self.paper, aids=self.visit.seat.aids)
        stepper.start(0 if self.visit.session.result else len(timeline) - 1)
        self.aside = stepper

    def do_help(self) -> None:
        commands = self._useful_commands()
        show_help(self.paper, self.scene, self.words, commands, numbered=not self.kinds)

    def _useful_commands(self) -> list[Command]:
        """Those that are worth listing just now."""
        visit = self.visit
        is_over = bool(visit.session.result)
        has_proposal = self.shown.proposal is not None
        is_useful = {
            "name": self.words.persona(self.scene, visit.seat.number or 0) is not None,
            "go": visit.is_asked and bool(visit.seat.gesture().trail),
            "peek": visit.can_peek,
            "mute": bool(visit.table.controls.mutable()),
            # On one computer the help must fit a small window, and the picture has the scores.
            "scores": not visit.table.is_private,
            "log": not visit.table.is_private,
            "agree": has_proposal,
            "refuse": has_proposal,
            "bot": visit.can_leave_to_bot and not visit.table.is_private,
            "reclaim": visit.has_stand_in,
            "rematch": is_over,
            "replay": is_over or not visit.table.is_private,
            "help": False,
        }
        return [command for command in self.commands if is_useful.get(command.word, True)]


class _Confirmation(NamedTuple):
    prompt: str
    act: Callable[[], None]

    def obey(self, line: str) -> bool:
        if is_yes(line):
            self.act()
        return True


def _is_word(typed: str, word: str) -> bool:
    """In English, or in the current language."""
    return typed.casefold() in (word, _(word))
