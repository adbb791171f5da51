"""`TableScreen`: a game being played. It follows the session from turn to turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Literal

from rich.text import Text
from textual.binding import Binding, BindingType

from tavoliere import PUBLIC, Move, TavoliereError
from tavoliere.display.screen import Gesture, Offer
from tavoliere.text import plain

from ..language import _
from ..session import Reader, Session, Turn
from ..session.referee import how_to_answer
from ..views.scores import verdict
from .chooser import Pointing
from .dialogs import Curtain, Dialog, complain
from .pace import Pace, in_background
from .pages import HelpDialog, RuleDialog, ScoreDialog, endings
from .playing import Playing
from .replay import ReplayScreen

Leaving = Literal["quit", "start", "rematch"]


class TableScreen(Pointing[Leaving]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help"),
        Binding("u,ctrl+z", "undo"),
        Binding("h", "hint"),
        Binding("r", "rule"),
        Binding("s", "scores"),
        Binding("m", "join"),
        Binding("t", "type"),
        Binding("n", "name"),
        Binding("space", "skip"),
        Binding("plus,equals_sign", "pace(0.5)"),
        Binding("minus", "pace(2)"),
        Binding("q", "leave"),
    ]

    def __init__(self, session: Session, pace: Pace) -> None:
        super().__init__(session.match)
        self.session = session
        self.playing = Playing(session)
        self.pace = pace
        self.reader: Reader = PUBLIC
        self.turn: Turn | None = None
        """What a person is being asked for, if anything."""
        self._keys: list[tuple[str, str, str]] = []
        self._handed_on = False

    def on_mount(self) -> None:
        self.session.on_warning = partial(complain, self.app)
        self.advance()

    def advance(self) -> None:
        """Show what the game waits for now, and set the bots going if it waits for them."""
        session = self.session
        self.workers.cancel_node(self)
        self.typing.close()
        self.turn = None
        if not (turn := session.turn) or turn.kind != "bot":
            session.save()
            turn = session.turn
        if turn is None:
            self._finish()
        elif turn.kind == "bot":
            self._look_on(turn)
            self.run_worker(self._run_bots())
        elif turn.reader != PUBLIC and (self._handed_on or session.must_pass(turn.reader)):
            # After an undo at the curtain, nobody knows who has the keyboard.
            self._handed_on = True
            self._show(PUBLIC)
            self.offer(None, "")
            self.app.clear_notifications()  # a refusal can name a secret
            curtain = Curtain(self.scene.names[turn.reader], min(self.pace.seconds, 0.5))
            self.app.push_screen(curtain, partial(self._lift, turn))
        else:
            self._ask(turn)

    def commit(self, moves: Sequence[Move]) -> None:
        if turn := self.turn:
            self._attempt(lambda: self.playing.play(turn, moves))
        else:
            self._go_on(moves[0])

    def _attempt(self, change: Callable[[], None]) -> None:
        match = self.session.match
        try:
            change()
        except TavoliereError as error:
            complain(self.app, str(error))
            if self.session.match is match:
                return
        self.advance()

    def _show(self, reader: Reader) -> None:
        self.reader = reader
        self.set_out(self.session.match, self.playing.scene(reader), *self.playing.events(reader))

    def _lift(self, turn: Turn, answer: str | None) -> None:
        if answer == "show":
            self._handed_on = False
            self._ask(turn)
        elif answer == "undo":
            self.action_undo(self.advance)
        else:
            self.dismiss("quit")

    def _ask(self, turn: Turn) -> None:
        session, self.turn = self.session, turn
        session.hand_over(turn.reader)
        session.news(turn.reader)
        self._show(turn.reader)
        scene, luck = self.scene, session.match.luck
        prompt = luck.prompt if luck else scene.prompt
        assert prompt is not None
        who = "" if turn.seat is None else scene.names[turn.seat]
        # A bot's dice are named from its own scene, of which nothing else is shown.
        question = self.words.question(prompt, session.scene(turn.seat) if luck else scene)
        self.offer(self.playing.gesture(turn, scene), question, who)
        rule = _("Rule {number}").format(number=prompt.rule) if prompt.rule else _("Rules")
        keys = [("u", _("Undo"), "undo"), *([] if luck else [("h", _("Hint"), "hint")])]
        self._offer_keys([*keys, ("r", rule, "rule"), ("Tab", _("Look"), "look")])
        if luck:
            self.action_type()

    def _offer_keys(self, own: list[tuple[str, str, str]]) -> None:
        usual = [("l", _("Log"), "log"), ("s", _("Scores"), "scores"), ("q", _("Leave"), "leave")]
        self._keys = [("?", _("Help"), "help"), *own, *usual]
        if not self.focused:
            self.keys.fill(self._keys)

    # Bots

    def _look_on(self, turn: Turn) -> bool:
        """Show a bot's turn, and say whether the position looks any different."""
        before = self.scene.view
        self._show(turn.reader)
        self.offer(None, _("{name} is playing…").format(name=self.scene.names[turn.seat or 0]))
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

    # The end

    def _finish(self) -> None:
        self._show(self.reader if len(self.session.people) > 1 else self.session.anybody)
        choices = {"scores": _("Score sheet"), **endings()}
        offers = [Offer(label, (Move(wish),)) for wish, label in choices.items()]
        self.offer(Gesture(offers), str(verdict(self.session.match, self.words)))
        self._offer_keys([("u", _("Undo"), "undo"), ("Tab", _("Look"), "look")])
        self.action_scores()

    def _go_on(self, wish: str | None) -> None:
        match wish:
            case "scores":
                self.action_scores()
            case "replay":
                self.app.push_screen(
                    ReplayScreen(self.session.match, self.reader, self.pace.seconds)
                )
            case "quit" | "start" | "rematch":
                self.session.save()
                self.dismiss(wish)

    # The other keys

    def action_help(self) -> None:
        self.app.push_screen(HelpDialog(self.display_of))

    def action_scores(self) -> None:
        dialog = ScoreDialog(self.session.match, self.reader, self.words)
        self.app.push_screen(dialog, self._go_on)

    def action_leave(self) -> None:
        path = self.session.path
        body = _("The game is saved in {path}.").format(path=path) if path else ""
        answers = {"quit": _("Quit"), "start": _("Start screen"), "stay": _("Go on playing")}
        self.app.push_screen(Dialog(_("Leave the game?"), Text(plain(body)), answers), self._go_on)

    def action_rule(self) -> None:
        match, moves = self.session.match, self.choosing.offer.moves if self.choosing else ()
        prompt = match.luck.prompt if match.luck else self.scene.prompt
        numbers = [prompt and prompt.rule]
        if self.turn and self.turn.kind == "person":
            numbers += [move.kind.rule for move in moves]
        self.app.push_screen(RuleDialog(match, numbers))

    def action_join(self) -> None:
        self.playing.joined = not self.playing.joined
        if self.turn:
            self._ask(self.turn)

    def action_undo(self, otherwise: Callable[[], None] = lambda: None) -> None:
        def undo(answer: str | None = "undo") -> None:
            if answer == "undo":
                self._attempt(self.playing.undo)
            else:
                otherwise()

        if self.choosing and self.choosing.is_begun:
            self.action_back()
            return
        try:
            warning = self.playing.undo_warning()
        except TavoliereError as error:
            otherwise()
            complain(self.app, str(error))
            return
        if warning:
            answers = {"undo": _("Undo anyway"), "stay": _("Leave it")}
            self.app.push_screen(Dialog(_("Undo?"), Text(warning), answers), undo)
        else:
            undo()

    def action_hint(self) -> None:
        if self.turn and self.turn.kind == "person" and self.turn.seat is not None:
            self.run_worker(self._hint(self.turn.seat), group="hint", exclusive=True)

    async def _hint(self, seat: int) -> None:
        move, reason = await in_background(partial(Session(self.session.match.copy()).hint, seat))
        if self.turn and self.choosing:
            offer = self.display_of.offer(move, self.scene)
            label = _("Hint: {move}").format(move=offer.label)
            self.choosing.suggest(offer._replace(label=label, note=reason, key=""))
            self.redraw()

    # Typing

    def on_descendant_focus(self) -> None:
        """While a line is being typed, the letters are not commands."""
        back = ("Esc", _("Menu and other keys"), "back")
        self.keys.fill([(_("Enter"), _("Confirm"), "focused.submit"), back])

    def on_descendant_blur(self) -> None:
        if not self.focused:
            self.keys.fill(self._keys)

    def action_type(self) -> None:
        if turn := self.turn:
            luck = self.session.match.luck
            advice = _("Type a move, then Enter.")
            if luck:
                advice = how_to_answer(luck, self.words, str(self.question.content))
            typed = partial(self._typed, partial(self.playing.type, turn))
            self.typing.open(" ".join(advice.split()), typed)

    def action_name(self) -> None:
        if self.turn and (seat := self.turn.reader) != PUBLIC:
            if (name := self.words.persona(self.scene, seat)) is None:
                complain(self.app, _("This game has no character to name."))
            else:
                advice = _("Type a new name for {name}.").format(name=name)
                self.typing.open(advice, partial(self._typed, partial(self.session.rename, seat)))

    def _typed(self, use: Callable[[str], None], text: str) -> None:
        if text:
            self._attempt(partial(use, text))
        elif self.turn and self.turn.kind == "luck":
            self.action_choose()
        else:
            self.typing.close()
