"""`SeatScreen`: a game as one seat sees it, wherever its match is."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Literal

from textual.binding import Binding, BindingType

from tavoliere import TavoliereError
from tavoliere.display import Gesture, Offer
from tavoliere.display.scores import verdict
from tavoliere.display.story import headlines
from tavoliere.session import Request, StaleChoice
from tavoliere.session.referee import how_to_answer

from ..language import _
from ..seating import SeatLike, SessionLike
from .chooser import Chooser
from .cursor import buttons
from .dialogs import complain, complaining
from .pace import Pace, in_background
from .pages import HelpDialog, RuleDialog, ScoreDialog, endings
from .replay import ReplayScreen
from .settings import SettingsDialog

Leaving = Literal["quit", "start", "rematch"]
Key = tuple[str, str, str]  # with its label and its action
_MUTE = "mute"
_NEWS = 600  # entries of history, which is more than a round


class SeatScreen(Chooser[Leaving]):
    """A subclass says what is shown when, and what it is to undo and to leave."""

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
        Binding("q", "leave"),
    ]

    def __init__(self, session: SessionLike, seat: SeatLike, pace: Pace) -> None:
        super().__init__(session, seat.scene)
        self.pace = pace
        self.seat = seat
        """Whose screen this is."""
        self.request: Request | None = None
        """What they are being asked for, if anything."""
        self._revision = 0
        self._joined = True  # False lists the moves one by one
        self._keys: list[Key] = []

    def on_mount(self) -> None:
        self.advance()

    def advance(self) -> None:
        """Show what the game waits for now."""
        raise NotImplementedError

    def _clear(self) -> None:
        self.workers.cancel_node(self)
        self.typing.close()
        self.request = None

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

    def _show(self, seat: SeatLike) -> None:
        self.seat = seat
        scene, news = seat.scene, seat.log(_NEWS)[1]
        if not self.session.people:  # nobody moves, so nothing ever stops being news
            news = [event for event in news if event.round == scene.round]
        lines = [it.text for it in headlines(self.words, news, scene.names)]
        if seat.is_asked and (invitation := self.words.invitation(scene)):
            lines.insert(0, f"{invitation} {_('Press n to name them.')}")
        self.set_out(scene, seat.log, lines)

    def _ask(self, seat: SeatLike) -> None:
        self._show(seat)
        self.request, self._revision = seat.request, seat.revision
        assert self.request is not None
        number, prompt, question, luck = self.request
        who = "" if number is None else self.scene.names[number]
        self.offer(self._gesture(seat, prompt.name), question, who)
        rule = _("Rule {number}").format(number=prompt.rule) if prompt.rule else _("Rules")
        keys = [("u", _("Undo"), "undo")]
        keys += [("h", _("Hint"), "hint")] * (seat.aids and not luck)
        self._offer_keys([*keys, ("r", rule, "rule"), ("Tab", _("Look"), "look")])
        if luck:
            self.action_type()

    def _gesture(self, seat: SeatLike, prompt: str) -> Gesture:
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

    def _offer_keys(self, own: list[Key]) -> None:
        usual = [("l", _("Log"), "log"), ("s", _("Scores"), "scores")]
        usual += [("o", _("Aids"), "settings"), ("q", _("Leave"), "leave")]
        self._keys = [("?", _("Help"), "help"), *own, *usual]
        if not self.focused:
            self.keys.fill(self._keys)

    # The end

    def _finish(self, seat: SeatLike) -> None:
        self._show(seat)
        title = _("The game is halted.")
        if result := self.session.result:
            title = verdict(result, self.seat.score_sheet(), self.scene.names, self.words)
        self.offer(buttons({"scores": _("Score sheet"), **self._endings()}), title)
        self._offer_keys([("u", _("Undo"), "undo"), ("Tab", _("Look"), "look")])
        self.action_scores()

    def _endings(self) -> dict[str, str]:
        return endings()

    def _go_on(self, wish: str | None) -> None:
        match wish:
            case "scores":
                self.action_scores()
            case "replay":
                with complaining(self.app):
                    replay = ReplayScreen(self.session, self.seat.number, self.pace.seconds)
                    self.app.push_screen(replay)
            case "quit" | "start" | "rematch":
                self._depart(wish)

    def _depart(self, wish: Leaving) -> None:
        self.dismiss(wish)

    # The other keys

    def action_help(self) -> None:
        self.app.push_screen(HelpDialog(self.game_screen))

    def action_scores(self) -> None:
        with complaining(self.app):
            self.app.push_screen(ScoreDialog(self.seat, self.words, self._endings()), self._go_on)

    def action_rule(self) -> None:
        moves = self.cursor.offer.moves if self.cursor else ()
        numbers = [self.request and self.request.prompt.rule, *(move.kind.rule for move in moves)]
        self.app.push_screen(RuleDialog(self.session, numbers))

    def action_join(self) -> None:
        self._joined = not self._joined
        if self.request:
            self._ask(self.seat)

    def action_settings(self) -> None:
        """The aids are for the whole screen, and the muted questions for the person at it."""
        mutable = {} if self.seat.number is None else self.controls.mutable()
        dialog = SettingsDialog(self.session.aids, self.seat.muted, mutable)
        self.app.push_screen(dialog, partial(self._settle, dialog))

    def _settle(self, dialog: SettingsDialog, _answer: str | None) -> None:
        self.session.aids = dialog.aids
        with complaining(self.app):
            self._mute(dialog.muted)
        if self.request and self._revision == self.seat.revision:
            self.workers.cancel_group(self, "hint")
            self._ask_again()
        elif not self.session.result:
            self.advance()

    def _mute(self, prompts: frozenset[str]) -> None:
        self.seat.muted = prompts

    def action_hint(self) -> None:
        if self.request and not self.request.luck:
            with complaining(self.app):
                self.run_worker(self._hint(self.seat.hint()), group="hint", exclusive=True)

    async def _hint(self, think: Callable[[], Offer]) -> None:
        with complaining(self.app):
            offer = await in_background(think)
            if self.request and self.cursor:
                label = _("Hint: {move}").format(move=offer.label)
                self.cursor.suggest(offer._replace(label=label))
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
            typed = partial(self._typed, lambda text: self.seat.enter(text, self._revision))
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
