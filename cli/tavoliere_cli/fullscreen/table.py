"""`TableScreen`: a table as one device sees it, wherever its match is."""

from functools import partial
from typing import ClassVar, Literal

from rich.text import Text
from textual.binding import Binding, BindingType

from tavoliere import IllegalMove
from tavoliere_web.client.transport import Heard
from tavoliere_web.table.messages import Json

from ..language import _
from ..views.scores import score_table
from .client import Client, Update
from .cursor import Entry, buttons
from .dialogs import Curtain, Dialog, caution, complain, complaining
from .drafter import Drafter
from .frame import Frame, Log, RulePage, Scores, Sentence, decode
from .keys import Key
from .pace import Pace
from .pages import HelpDialog, ResultDialog, RuleDialog, log_text
from .replay import ReplayScreen
from .settings import SettingsDialog

Leaving = Literal["quit", "start", "play"]
_LONGEST_CURTAIN_SECONDS = 0.5
_LATEST_MOMENT = 10**9  # the table shows the nearest that there is


class TableScreen(Drafter[Leaving]):
    """A subclass passes on what its transport hears, and says what it is to leave.

    No request of another person's opens a dialog, where a key in mid-air could answer it.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help"),
        Binding("u,ctrl+z", "undo"),
        Binding("r", "rule"),
        Binding("s", "scores"),
        Binding("o", "settings"),
        Binding("p", "peek"),
        Binding("y", "answer(True)"),
        Binding("x", "answer(False)"),
        Binding("b", "stand_in"),
        Binding("v", "look_back"),
        Binding("q", "leave"),
    ]

    def __init__(self, client: Client, pace: Pace) -> None:
        super().__init__(client)
        self.pace = pace
        self._notice_text = ""
        # While one curtain is up, or the question about an undo, no other may cover it.
        self._is_curtain_held_back = False

    def hear(self, heard: Heard) -> None:
        update = self.client.take_in(heard)
        if update is None:
            return
        if update.is_fresh:
            self.show(self.client.frame, update)
        if update.reply:
            self._show_reply(update.reply)
        elif update.answered == "rename":
            self.typing.close()
        self._show_notice()
        self._show_keys()
        self._hang_curtain()

    def show(self, frame: Frame, update: Update) -> None:
        before = self.frame
        if frame.replay:
            for screen in self.app.screen_stack:
                if isinstance(screen, ReplayScreen):
                    screen.show(frame, frame.replay)
            return
        if before.state == "over" and frame.state != "over":
            while self.app.screen is not self:  # such as the old game's replay
                self.app.pop_screen()
        if before.curtain is None and frame.curtain is not None:
            self.app.clear_notifications()  # a refusal can name a secret
        self.set_out(frame)
        self.show_menu(before, update)
        if before.state != "over" and frame.state == "over":
            self.action_scores()

    def leading(self) -> list[str]:
        frame = self.frame
        lines = [frame.others] if frame.others else []
        if frame.is_asked and frame.invitation:
            lines.append(f"{frame.invitation} {_('Press n to name them.')}")
        return lines + super().leading()

    def _show_reply(self, reply: Json) -> None:
        match reply["kind"]:
            case "refusal":
                self.show_refusal(decode(reply, Sentence))
            case "warning":
                self._confirm_undo(decode(reply, Sentence).text)
            case "log":
                self.app.push_screen(Dialog(_("Log"), log_text(decode(reply, Log).log), tail=True))
            case "scores":
                scores = decode(reply, Scores)
                table = score_table(scores.sheet, scores.names)
                self.app.push_screen(Dialog(_("Scores so far"), table))
            case "rule":
                page = decode(reply, RulePage)
                if isinstance(self.app.screen, RuleDialog):
                    self.app.screen.show_page(page)
                else:
                    self.app.push_screen(RuleDialog(page, self.ask_for_rule))

    def show_refusal(self, refusal: Sentence) -> None:
        reason = str(IllegalMove(refusal.text, refusal.rule))
        if self.typing.display:
            self.refuse(reason)
        else:
            complain(self.app, reason)

    def _show_notice(self) -> None:
        """Show what is the matter, for as long as it is."""
        frame = self.client.frame  # which may be a replay's
        lines = [frame.trouble, frame.proposal.text if frame.proposal else ""]
        if frame.has_stand_in:
            lines.append(_("A bot is playing your seat."))
        if not self.client.is_online:
            lines = [_("You are offline. Trying to reconnect…")]
        text = " ".join(filter(None, lines))
        if text == self._notice_text:
            return
        self._notice_text = text
        self.set_class(bool(text), "-noticing")
        self.notice.update(Text(text))
        if text and self.app.screen is not self:  # a dialog may cover the notice
            caution(self.app, text)

    # The bar of keys

    def _show_keys(self) -> None:
        if self.focused:  # while a line is being typed, the letters are not commands
            back = ("Esc", _("Menu and other keys"), "back")
            self.keys.fill([(_("Enter"), _("Confirm"), "focused.submit"), back])
            return
        self.keys.fill(
            [
                ("?", _("Help"), "help"),
                *self._keys_for_notice(),
                *self.keys_for_state(),
                ("l", _("Log"), "log"),
                ("s", _("Scores"), "scores"),
                ("o", _("Aids"), "settings"),
                ("q", _("Leave"), "leave"),
            ]
        )

    def _keys_for_notice(self) -> list[Key]:
        keys = []
        if self.frame.has_stand_in:
            keys.append(("b", _("Take your seat back"), "stand_in"))
        role = self.frame.proposal.role if self.frame.proposal else None
        if role == "asked":
            keys += [("y", _("Agree"), "answer(True)"), ("x", _("Refuse"), "answer(False)")]
        elif role == "agreed":
            keys.append(("x", _("Withdraw"), "answer(False)"))
        return keys

    def keys_for_state(self) -> list[Key]:
        frame, keys = self.frame, []
        if frame.is_asked and frame.concealed:
            keys.append(("p", _("Peek"), "peek"))
        if frame.own or frame.is_asked:
            keys.append(("u", _("Undo"), "undo"))
        if frame.is_asked and frame.aids and not frame.luck:
            keys.append(("h", _("Hint"), "hint"))
        rule = _("Rule {number}").format(number=frame.rule) if frame.rule else _("Rules")
        return [*keys, ("r", rule, "rule"), ("Tab", _("Look"), "look")]

    def on_descendant_focus(self) -> None:
        self._show_keys()

    def on_descendant_blur(self) -> None:
        self._show_keys()

    def on_screen_resume(self) -> None:
        self.fit_picture()

    # Passing the keyboard round

    def _hang_curtain(self) -> None:
        seat = self.frame.curtain
        if seat is None or self._is_curtain_held_back:
            return
        if self.client.is_busy or self.client.awaits("ready"):  # the answer may lift it
            return
        self._is_curtain_held_back = True
        curtain = Curtain(self.frame.name(seat), min(self.pace.seconds, _LONGEST_CURTAIN_SECONDS))
        self.app.push_screen(curtain, partial(self._leave_curtain, seat))

    def _leave_curtain(self, seat: int, answer: str | None) -> None:
        self._is_curtain_held_back = False
        self.app.clear_notifications()
        if answer == "show":
            self.send("ready", seat=seat)
        elif answer == "undo":
            self.action_undo()
        else:
            self.dismiss("quit")

    def action_peek(self) -> None:
        if self.frame.is_asked and self.frame.concealed:
            self.send("reveal")

    # Undoing, and the others' requests

    def action_undo(self) -> None:
        if self.frame.path:
            self.step_back()
        else:
            self.send("undo", revision=self.frame.revision)

    def _confirm_undo(self, warning: str) -> None:
        revision = self.frame.revision

        def settle(answer: str | None) -> None:
            self._is_curtain_held_back = False
            if answer == "undo":
                self.send("undo", revision=revision, sure=True)
            self._hang_curtain()

        self._is_curtain_held_back = True
        answers = {"undo": _("Undo anyway"), "stay": _("Leave it")}
        self.app.push_screen(Dialog(_("Undo?"), Text(warning), answers), settle)

    def action_answer(self, agrees: bool) -> None:
        proposal = self.frame.proposal
        if proposal and proposal.role != "told":
            self.send("answer", number=proposal.number, agrees=agrees)

    def action_stand_in(self) -> None:
        """Take the seat back from a bot, or else leave it to one."""

        def settle(answer: str | None) -> None:
            if answer == "bot":
                self.send("delegate")

        if self.frame.has_stand_in:
            self.send("reclaim")
        elif self.frame.can_delegate:
            body = Text(_("A bot will play for you, until you take your seat back."))
            answers = {"bot": _("Leave my seat to a bot"), "stay": _("Go on playing")}
            self.app.push_screen(Dialog(_("Leave your seat?"), body, answers), settle)

    # The end

    def endings(self) -> dict[str, str]:
        """What can follow a finished game."""
        raise NotImplementedError

    def entries(self, frame: Frame) -> list[Entry]:
        if frame.state == "over":
            return buttons({"scores": _("Score sheet"), **self.endings()})
        return super().entries(frame)

    def commit(self, entry: Entry) -> None:
        if self.frame.state == "over":
            self.go_on(str(entry.id))
        else:
            super().commit(entry)

    def go_on(self, wish: str | None) -> None:
        match wish:
            case "scores":
                self.action_scores()
            case "replay":
                self.app.push_screen(ReplayScreen(self.client, self.pace.seconds))
            case "rematch":
                self.send("rematch", revision=self.frame.revision)
            case "quit" | "start" | "play":
                self.dismiss(wish)

    # Reading

    def action_look_back(self) -> None:
        self.app.push_screen(ReplayScreen(self.client, self.pace.seconds, _LATEST_MOMENT))

    def action_help(self) -> None:
        self.app.push_screen(HelpDialog(self.frame.signs))

    def action_scores(self) -> None:
        frame = self.frame
        if frame.scores:
            dialog = ResultDialog(frame.scores, frame.question, self.endings())
            self.app.push_screen(dialog, self.go_on)
        else:
            self.send("scores")

    def action_rule(self) -> None:
        numbers = [self.frame.rule] if self.frame.rule else []
        if self.cursor.entry:
            numbers += self.cursor.entry.rules
        self.ask_for_rule(*numbers)

    def ask_for_rule(self, number: str | None = None, *others: str) -> None:
        self.send("rule", number=number, others=list(others))

    def action_settings(self) -> None:
        """The aids are for the whole screen, and the muted questions for the person at it."""
        frame = self.frame
        mutable = {} if frame.seat is None else frame.mutable
        dialog = SettingsDialog(frame.aids, frozenset(frame.muted), mutable)

        def settle(_answer: str | None) -> None:
            with complaining(self.app):
                if dialog.aids and not frame.allows_aids:
                    complain(self.app, _("The host has turned the aids off."))
                elif dialog.aids != frame.aids:
                    self.client.aids = dialog.aids
                    self.client.send_settings()
                if dialog.muted != set(frame.muted):
                    self.client.send("mute", prompts=sorted(dialog.muted))

        self.app.push_screen(dialog, settle)
