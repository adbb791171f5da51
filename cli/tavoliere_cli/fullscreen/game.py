"""`GameScreen`: a game being played. It follows the session from turn to turn."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Literal

from rich.text import Text
from textual.binding import Binding, BindingType

from tavoliere import TavoliereError
from tavoliere.display import Gesture, Offer
from tavoliere.display.scores import verdict
from tavoliere.display.story import headlines
from tavoliere.session import Request, Seat, Session, StaleChoice
from tavoliere.session.keyboard import Keyboard
from tavoliere.session.referee import how_to_answer
from tavoliere.text import plain

from ..language import _
from .chooser import Chooser
from .cursor import buttons
from .dialogs import Curtain, Dialog, complain
from .pace import Pace, in_background
from .pages import HelpDialog, RuleDialog, ScoreDialog, endings
from .replay import ReplayScreen
from .settings import SettingsDialog

Leaving = Literal["quit", "start", "rematch"]
_MUTE = "mute"
_NEWS = 600  # entries of history, which is more than a round


class GameScreen(Chooser[Leaving]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help"),
        Binding("u,ctrl+z", "undo"),
        Binding("h", "hint"),
        Binding("r", "rule"),
        Binding("s", "scores"),
        Binding("m", "join"),
        Binding("t", "type"),
        Binding("n", "name"),
        Binding("o", "settings"),
        Binding("p", "peek"),
        Binding("space", "skip"),
        Binding("plus,equals_sign", "pace(0.5)"),
        Binding("minus", "pace(2)"),
        Binding("q", "leave"),
    ]

    def __init__(self, session: Session, pace: Pace) -> None:
        super().__init__(session)
        self.keyboard = Keyboard(session)
        self.pace = pace
        self.seat = self.keyboard.public
        """Whose screen this is."""
        self.request: Request | None = None
        """What they are being asked for, if anything."""
        self._revision = 0
        self._joined = True  # False lists the moves one by one
        self._keys: list[tuple[str, str, str]] = []
        self._handed_on = False

    def on_mount(self) -> None:
        self.advance()

    def advance(self) -> None:
        """Show what the game waits for now, and set the bots going if it waits for them."""
        session, keyboard = self.session, self.keyboard
        self.workers.cancel_node(self)
        self.typing.close()
        self.request = None
        if not session.bot_turn:
            session.save()
        if turn := session.bot_turn:
            self._look_on(turn.seat)
            self.run_worker(self._run_bots())
        elif (seat := keyboard.next) is None:
            self._finish()
        elif seat.number is not None and (self._handed_on or keyboard.must_pass(seat)):
            # After an undo at the curtain, nobody knows who has the keyboard.
            self._handed_on = True
            self._show(keyboard.public)
            self.offer(None, "")
            self.app.clear_notifications()  # a refusal can name a secret
            curtain = Curtain(self.scene.names[seat.number], min(self.pace.seconds, 0.5))
            self.app.push_screen(curtain, partial(self._lift, seat))
        else:
            self._ask(seat)

    def commit(self, offer: Offer) -> None:
        if self.request and offer.answer is _MUTE:
            self._attempt(partial(self._mute, self.seat.muted | {self.request.prompt.name}))
        elif self.request:
            self._attempt(partial(self.seat.choose, offer, self._revision))
        else:
            self._go_on(offer.answer)

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except TavoliereError as error:
            is_stale = isinstance(error, StaleChoice)
            if self.typing.display and not is_stale:
                self.refuse(str(error))
            else:
                complain(self.app, str(error))
            if not is_stale:
                return
        self.advance()

    def _show(self, seat: Seat) -> None:
        self.seat = seat
        scene, news = seat.scene, seat.log(_NEWS)[1]
        if not self.session.people:  # nobody moves, so nothing ever stops being news
            news = [event for event in news if event.round == scene.round]
        lines = [it.text for it in headlines(self.words, news, scene.names)]
        if seat.is_asked and (invitation := self.words.invitation(scene)):
            lines.insert(0, f"{invitation} {_('Press n to name them.')}")
        self.set_out(scene, seat.log, lines)

    def _lift(self, seat: Seat, answer: str | None) -> None:
        if answer == "show":
            self._handed_on = False
            self._ask(seat)
        elif answer == "undo":
            self.action_undo(self.advance)
        else:
            self.dismiss("quit")

    def _ask(self, seat: Seat) -> None:
        self.keyboard.hand_over(seat)
        self._show(seat)
        self.request, self._revision = seat.request, seat.revision
        assert self.request is not None
        number, prompt, question, luck = self.request
        who = "" if number is None else self.scene.names[number]
        self.offer(self._gesture(seat, prompt.name), question, who)
        rule = _("Rule {number}").format(number=prompt.rule) if prompt.rule else _("Rules")
        keys = [("p", _("Peek"), "peek")] * self.keyboard.can_peek + [("u", _("Undo"), "undo")]
        keys += [("h", _("Hint"), "hint")] * (seat.aids and not luck)
        self._offer_keys([*keys, ("r", rule, "rule"), ("Tab", _("Look"), "look")])
        if luck:
            self.action_type()

    def _gesture(self, seat: Seat, prompt: str) -> Gesture:
        """The seat's offers, and a way to turn the question off if it has one."""
        gesture = seat.gesture(joined=self._joined)
        if prompt not in self.controls.mutable() or self.controls.unasked(self.scene) is None:
            return gesture
        note = _("You will be asked only when you have to act. Press o to turn it on again.")
        mute = Offer(_("Stop asking me this"), note=note, answer=_MUTE)
        return gesture._replace(offers=[*gesture.offers, mute])

    def _ask_again(self) -> None:
        """Show the same question afresh, and keep what has been drafted."""
        older = self.cursor
        self._ask(self.seat)
        if older and self.cursor:
            self.cursor.retrace(older)
            self.redraw()

    def _offer_keys(self, own: list[tuple[str, str, str]]) -> None:
        usual = [("l", _("Log"), "log"), ("s", _("Scores"), "scores")]
        usual += [("o", _("Aids"), "settings"), ("q", _("Leave"), "leave")]
        self._keys = [("?", _("Help"), "help"), *own, *usual]
        if not self.focused:
            self.keys.fill(self._keys)

    # Bots

    def _look_on(self, bot: int) -> bool:
        """Show a bot's turn, and say whether the position looks any different."""
        before = self.scene.view
        self._show(self.keyboard.anybody)
        self.offer(None, _("{name} is playing…").format(name=self.scene.names[bot]))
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
        self._show(self.seat if len(self.session.people) > 1 else self.keyboard.anybody)
        title = _("The game is halted.")
        if result := self.session.result:
            title = verdict(result, self.seat.score_sheet(), self.scene.names, self.words)
        self.offer(buttons({"scores": _("Score sheet"), **endings()}), title)
        self._offer_keys([("u", _("Undo"), "undo"), ("Tab", _("Look"), "look")])
        self.action_scores()

    def _go_on(self, wish: str | None) -> None:
        match wish:
            case "scores":
                self.action_scores()
            case "replay":
                self.app.push_screen(
                    ReplayScreen(self.session, self.seat.number, self.pace.seconds)
                )
            case "quit" | "start" | "rematch":
                self.session.save()
                self.dismiss(wish)

    # The other keys

    def action_help(self) -> None:
        self.app.push_screen(HelpDialog(self.game_screen))

    def action_scores(self) -> None:
        self.app.push_screen(ScoreDialog(self.seat, self.words), self._go_on)

    def action_leave(self) -> None:
        self.session.save()
        body = _("The game is saved in {path}.").format(path=(path := self.session.storage.path))
        if not (path and self.session.saved):
            body = _("The game is not saved. If you leave, its latest moves are lost.")
        answers = {"quit": _("Quit"), "start": _("Start screen"), "stay": _("Go on playing")}
        self.app.push_screen(Dialog(_("Leave the game?"), Text(plain(body)), answers), self._leave)

    def _leave(self, wish: str | None) -> None:
        if wish in (None, "stay") and self.request and self._revision != self.seat.revision:
            self.advance()  # saving has found that another program moved
        self._go_on(wish)

    def action_rule(self) -> None:
        moves = self.cursor.offer.moves if self.cursor else ()
        numbers = [self.request and self.request.prompt.rule, *(move.kind.rule for move in moves)]
        self.app.push_screen(RuleDialog(self.session, numbers))

    def action_join(self) -> None:
        self._joined = not self._joined
        if self.request:
            self._ask(self.seat)

    def action_peek(self) -> None:
        if self.request and self.keyboard.can_peek:
            self.keyboard.peek()
            self._ask_again()

    def action_settings(self) -> None:
        """The aids are for the whole screen, and the muted questions for the person at it."""
        mutable = {} if self.seat.number is None else self.controls.mutable()
        dialog = SettingsDialog(self.session.aids, self.seat.muted, mutable)
        self.app.push_screen(dialog, partial(self._settle, dialog))

    def _settle(self, dialog: SettingsDialog, _answer: str | None) -> None:
        self.session.aids = dialog.aids
        try:
            self._mute(dialog.muted)
        except TavoliereError as error:
            complain(self.app, str(error))
        if self.request and self._revision == self.seat.revision:
            self.workers.cancel_group(self, "hint")
            self._ask_again()
        elif not self.session.result:
            self.advance()

    def _mute(self, prompts: frozenset[str]) -> None:
        self.seat.muted = prompts

    def action_undo(self, otherwise: Callable[[], None] = lambda: None) -> None:
        """Take back the last gesture of any person, since all of them are at this screen."""
        mover = self.session.last_mover

        def undo(answer: str | None = "undo") -> None:
            if answer == "undo":
                self._attempt(mover.undo)
            else:
                otherwise()

        if self.cursor and self.cursor.is_begun:
            self.action_back()
            return
        try:
            warning = mover.undo_warning() or ""
        except TavoliereError as error:
            otherwise()
            complain(self.app, str(error))
            return
        if (
            mover.number is not None
            and mover is not self.keyboard.holder
            and len(self.session.people) > 1
        ):
            whose = _("The last move was made by {name}.")
            warning = f"{whose.format(name=self.scene.names[mover.number])} {warning}".strip()
        if warning:
            answers = {"undo": _("Undo anyway"), "stay": _("Leave it")}
            self.app.push_screen(Dialog(_("Undo?"), Text(warning), answers), undo)
        else:
            undo()

    def action_hint(self) -> None:
        if self.request and not self.request.luck:
            try:
                think = self.seat.hint()
            except TavoliereError as error:
                complain(self.app, str(error))
            else:
                self.run_worker(self._hint(think), group="hint", exclusive=True)

    async def _hint(self, think: Callable[[], Offer]) -> None:
        offer = await in_background(think)
        if self.request and self.cursor:
            self.cursor.suggest(offer._replace(label=_("Hint: {move}").format(move=offer.label)))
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
        if self.request:
            advice = _("Type a move, then Enter.")
            if luck := self.request.luck:
                advice = how_to_answer(luck, self.words, str(self.question.content))
            typed = partial(self._typed, partial(self.seat.enter, revision=self._revision))
            self.typing.open(" ".join(advice.split()), typed)

    def action_name(self) -> None:
        if self.request and self.seat.number is not None:
            if (name := self.words.persona(self.scene, self.seat.number)) is None:
                complain(self.app, _("This game has no character to name."))
            else:
                advice = _("Type a new name for {name}.").format(name=name)
                self.typing.open(advice, partial(self._typed, self.seat.rename))

    def _typed(self, use: Callable[[str], None], text: str) -> None:
        if text:
            self._attempt(partial(use, text))
        elif self.request and self.request.luck:
            self.action_choose()
        else:
            self.typing.close()
