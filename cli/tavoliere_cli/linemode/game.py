"""A game at the prompt."""

import re
from collections.abc import Callable

from rich.console import Group
from rich.text import Text

from tavoliere import PUBLIC, MalformedMove, TavoliereError
from tavoliere.display import Scene
from tavoliere.text import quoted

from ..language import N_, _
from ..output import caution
from ..session import Overtaken, Session, Turn
from .frame import show_choice, show_position, story
from .menu import columns, full_list
from .terminal import Terminal

# What can be typed besides a move: the word, what follows it, and what it does.
COMMANDS = (
    (N_("moves"), "", N_("List every move, with its notation.")),
    (N_("hint"), "", N_("Suggest a move, and say why.")),
    (N_("undo"), "", N_("Go back to your last choice.")),
    (N_("news"), "", N_("Tell again what has just happened.")),
    (N_("look"), "", N_("Show the position again.")),
    (N_("rules"), N_("[RULE]"), N_("List the rules, or read one by its number or its name.")),
    (N_("name"), N_("TEXT"), N_("Name your character.")),
    (N_("help"), "", N_("Show this help, with the key to the picture.")),
    (N_("quit"), "", N_("Stop for now. The game is saved after every move.")),
)


class LineGame:
    """Plays a session to its end. `EOFError` or Ctrl-C leaves it earlier."""

    def __init__(self, session: Session, terminal: Terminal) -> None:
        self.session = session
        self.terminal = terminal
        self._told: list[str] = []
        self._notice = ""  # said once, with the next position

    def run(self) -> None:
        """Go on until the game is over."""
        session, people = self.session, self.session.people
        self._notice = _("Type a move's number or its notation, or else help.")
        if session.match.state.referee:
            self._notice = _("Type each roll, draw and move as it happens, or else help.")
        while turn := session.turn:
            if turn.kind == "bot":
                session.play_bot(*session.think())
                if not people and not session.match.state.referee and turn != session.turn:
                    self._tell_onlookers()
                continue
            session.save()
            # The turn differs if saving has found that another program moved.
            if turn == session.turn and self._hand_over(turn):
                self._take_turn(turn)
        session.save()
        reader = session.anybody
        news = story(session.news(reader), session.match, session.words)
        self.terminal.say()
        show_position(self.terminal, session.match, session.scene(reader), session.words, news)

    def _tell_onlookers(self) -> None:
        session = self.session
        for paragraph in story(session.news(PUBLIC), session.match, session.words):
            self.terminal.say(paragraph)

    def _hand_over(self, turn: Turn) -> bool:
        """Wait for the right person, if there is a secret about. False after an undo instead."""
        session, terminal = self.session, self.terminal
        if session.must_pass(turn.reader):
            terminal.wipe()
            if isinstance(turn.reader, int):
                message = _("Pass the keyboard to {name}, then press Enter. ")
                line = terminal.read(message.format(name=session.match.names[turn.reader]))
                if line.casefold() in ("undo", _("undo")):
                    self._undo_unseen(turn._replace(reader=session.holder))
                    return False
                if line and not terminal.has_person:
                    terminal.put_back(line)  # a script need not press Enter
        session.hand_over(turn.reader)
        return True

    def _undo_unseen(self, turn: Turn) -> None:
        """Undo for the last person. Anybody could have asked, so the keyboard is passed back."""
        try:
            if self._undo(turn):
                self.session.hand_over(PUBLIC)
        except TavoliereError as error:
            self._notice = str(error)

    def _take_turn(self, turn: Turn) -> None:
        """Show the position, and read lines until one changes the game."""
        session = self.session
        self._told = story(session.news(turn.reader), session.match, session.words)
        self._look(turn)
        name = "" if turn.seat is None else session.match.names[turn.seat]
        while True:
            line = self.terminal.read(f"{name}> ")
            try:
                if line and self._obey(line, turn):
                    return
            except Overtaken as error:
                self._notice = str(error)
                return
            except TavoliereError as error:
                self.terminal.say(str(error), "red")

    def _obey(self, line: str, turn: Turn) -> bool:
        """Do what a line says. True if that has changed the game."""
        word, _space, rest = line.partition(" ")
        word, rest = "help" if word == "?" else word.casefold(), rest.strip()
        verbs = {kind.verb for kind in self.session.match.game.table.moves}
        for command, argument, _purpose in COMMANDS[:-1]:  # the terminal sees to `quit`
            if word in (command, _(command)) and word not in verbs and (argument or not rest):
                act: Callable[..., bool | None] = getattr(self, f"_{command}")
                return bool(act(turn, rest) if argument else act(turn))
        if turn.kind == "luck":
            self.session.supply(line)
            return True
        return self._move(line, self._seat(turn))

    def _move(self, line: str, seat: int) -> bool:
        session = self.session
        if re.fullmatch(r"[-+]?\d+[.)]?", line):
            moves = {str(n): move for n, move in enumerate(session.match.moves(seat), 1)}
            if line.rstrip(".)") not in moves:
                message = _("There is no move {number}: choose from 1 to {last}.")
                raise TavoliereError(message.format(number=quoted(line)[1:-1], last=len(moves)))
            session.play(seat, moves[line.rstrip(".)")])
            return True
        try:
            session.play_line(seat, line)
        except MalformedMove as error:
            from ..naming import nearest
            from ..views.rules import look_up

            if tile := len(line) > 2 and look_up(session.words, line):
                self.terminal.show(tile)
                return False
            known = [*session.words.known_names(), *(_(command[0]) for command in COMMANDS)]
            if near := nearest(line, known):
                problem = _("{text} is not a move.").format(text=quoted(line))
                raise TavoliereError(problem + near) from None
            raise TavoliereError(f"{error} {_('Type help to see what you can type.')}") from None
        return True

    def _seat(self, turn: Turn) -> int:
        if turn.kind != "person" or turn.seat is None:
            raise TavoliereError(_("The game is waiting for a roll or a draw."))
        return turn.seat

    def _scene(self, turn: Turn) -> Scene:
        return self.session.scene(turn.reader)

    # The commands

    def _look(self, turn: Turn) -> None:
        session, scene = self.session, self._scene(turn)
        match, words = session.match, session.words
        if match.luck:
            from ..session.referee import request

            asked = request(match, words)
        else:
            assert scene.prompt is not None
            asked = words.question(scene.prompt, scene)
        news, self._notice = [*self._told, *filter(None, [self._notice])], ""
        show_choice(self.terminal, match, scene, words, news, asked)

    def _moves(self, turn: Turn) -> None:
        scene = self.session.scene(self._seat(turn))
        self.terminal.show(Group(*full_list(scene, self.session.words, self.terminal.width)))

    def _hint(self, turn: Turn) -> None:
        seat, scene = self._seat(turn), self._scene(turn)
        move, reason = self.session.hint(seat)
        number, text = scene.moves.index(move) + 1, self.session.words.move(move, scene)
        message = _("Hint: {number}) {text} [{move}]. {reason}")
        self.terminal.say(message.format(number=number, text=text, move=move, reason=reason))

    def _undo(self, turn: Turn) -> bool:
        if warning := self.session.undo_warning(turn.reader):
            caution(warning)
            if self.terminal.has_person and not self.terminal.confirm(_("Undo all the same?")):
                return False
        self.session.undo(turn.reader)
        self._notice = _("Undone.")
        return True

    def _news(self, turn: Turn) -> None:
        self.terminal.say("\n".join(self._told) or _("Nothing has happened since you last moved."))

    def _rules(self, turn: Turn, query: str) -> None:
        from ..views.rules import contents, rule_or_tile

        match, terminal = self.session.match, self.terminal
        if query:
            terminal.show(rule_or_tile(match.game, match.options, query))
            return
        titles = contents(match.game, match.options)
        terminal.show(Group(*columns([*map(Text, titles)], terminal.width)))
        prompt = match.luck.prompt if match.luck else self._scene(turn).prompt
        if prompt and prompt.rule:
            message = _("To read the rule that applies now, type: rules {number}")
            terminal.say(message.format(number=prompt.rule))

    def _name(self, turn: Turn, text: str) -> bool:
        if not isinstance(turn.reader, int):
            raise TavoliereError(_("Name your character on your own turn."))
        self.session.rename(turn.reader, text)
        persona = self.session.words.persona(self._scene(turn), turn.reader)
        self._notice = _("Your character is now {name}.").format(name=persona)
        return True

    def _help(self, turn: Turn) -> None:
        from .help import show_help

        show_help(self.terminal, self._scene(turn), self.session.words, COMMANDS)
