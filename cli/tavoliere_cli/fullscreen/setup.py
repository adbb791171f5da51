"""`SetupScreen`: who plays a new game, and with which options."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Label, Static

from tavoliere import Game
from tavoliere.bots import installed_bots
from tavoliere.files.lessons import lesson_path
from tavoliere.session import Session
from tavoliere.session.setup import Setup, house_rules
from tavoliere.text import plain

from ..language import _
from ..sessions import guided_session
from .dialogs import complain, complaining
from .fields import Button, Cycle, Entry, Fold, Tick, option_widget
from .keys import KeyBar
from .pages import show_rulebook

_MOST_SEATS = 12
_USUAL_SEATS = 3
_USUAL_BOT = "@smart"


class SetupScreen(Screen[Session | None]):
    AUTO_FOCUS = "#begin"
    BINDINGS: ClassVar[list[BindingType]] = [
        # With priority, or a form that is too long to show would take them for scrolling.
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("escape", "dismiss"),
    ]

    def __init__(self, game: Game, start: Callable[..., Session]) -> None:
        super().__init__()
        self.game = game
        self._start = start
        # A partial function carries what the command line has asked for already.
        asked: dict[str, Any] = getattr(start, "keywords", {})
        self._given = asked.get("options") or {}
        game.configure(self._given)  # a wrong `--set` is refused in the command line's words
        # As of the last tick. An unticked rule's options come back when it is ticked again.
        self._entered: dict[str, str] = {}
        self._ticks = {
            rule: Tick(rule.name, rule.gettext(rule.description), f"rule-{name}")
            for name, rule in house_rules(game).items()
        }
        self._count = Cycle({}, _USUAL_SEATS, _("How many play."), "count")
        self._seats = [self._seat(seat) for seat in range(_MOST_SEATS)]
        self._referee = Cycle(
            {False: _("no"), True: _("yes")},
            bool(asked.get("referee")),
            _("Play with real dice and cards, and tell the program what they show."),
            "referee",
        )
        advice = _("The options that few games need.")
        self._fold = Fold(_("More options"), advice, "more")
        self._untouched = self._setup({})  # what the options' widgets were made from
        self._options = self._option_widgets({})
        self._usual_rows = Vertical(*self._option_rows(rare=False))
        self._rare_rows = Vertical(*self._option_rows(rare=True))
        self._about = Static(id="about")
        self._update_counts()

    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            yield Label(Text(self.game.name), classes="heading")
            with Horizontal(id="buttons"):
                yield Button(_("Start the game"), self.game.gettext(self.game.description), "begin")
                yield Button(_("Rules"), _("Read the rules, with what you have chosen."), "rules")
                if lesson_path(self.game):
                    advice = _("Learn the standard game in a few minutes, and then play @easy.")
                    yield Button(_("Guided first game"), advice, "learn")
            with VerticalScroll(id="form", can_focus=False):
                yield _row(_("Players"), self._count)
                for seat, fields in enumerate(self._seats):
                    yield _row(_("Seat {number}").format(number=seat + 1), *fields)
                yield _row(_("Referee"), self._referee)
                if self._ticks:
                    yield Label(Text(_("House rules")), classes="heading")
                    yield Grid(*self._ticks.values(), id="house-rules")
                yield Label(Text(_("Options")), classes="heading")
                yield self._usual_rows
                yield self._fold
                yield self._rare_rows
            yield self._about
        keys = [
            ("↑↓", _("Move"), "move(1)"),
            ("←→", _("Change"), "focused.turn(1)"),
            (_("Enter"), _("Choose"), "focused.turn(1)"),
            ("Esc", _("Back"), "dismiss"),
        ]
        yield KeyBar(keys)

    def on_mount(self) -> None:
        self._show_seats()
        self._rare_rows.display = False

    def action_move(self, by: int) -> None:
        """Go to the next field. The row of buttons counts as one."""
        stops = [
            widget
            for widget in self.focus_chain
            if widget.id == "begin" or not isinstance(widget, Button)
        ]
        at = stops.index(self.focused) if self.focused in stops else 0
        self.set_focus(stops[(at + by) % len(stops)])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Cycle | Entry):
            self._about.update(Text(plain(event.widget.advice)))

    async def on_cycle_turned(self, message: Cycle.Turned) -> None:
        if message.cycle.id == "begin":
            self._begin()
        elif message.cycle.id == "rules":
            self._show_rules()
        elif message.cycle.id == "learn":
            with complaining(self.app):
                self.dismiss(guided_session(self.game))
        elif message.cycle is self._fold:
            self._rare_rows.display = self._fold.value
            self.call_after_refresh(self._fold.scroll_visible, animate=False, top=True)
        elif isinstance(message.cycle, Tick):
            await self._tick(message.cycle)
        else:
            self._update_counts()
            self._show_seats()

    def on_input_blurred(self) -> None:
        self._update_counts()
        self._show_seats()

    def on_input_submitted(self) -> None:
        self.set_focus(self.query_one("#begin"))

    def _setup(self, texts: Mapping[str, str]) -> Setup:
        ticked = [rule for rule, tick in self._ticks.items() if tick.value]
        return Setup([self.game, *ticked], texts, given=self._given, reads_files=True)

    def _texts(self) -> dict[str, str]:
        """What is in each option's widget, unless that has been left alone."""
        texts = {}
        for name, widget in self._options.items():
            at_first = self._untouched.fields[name].text if isinstance(widget, Cycle) else ""
            if widget.value.strip() != at_first:
                texts[name] = widget.value
        return texts

    async def _tick(self, tick: Tick) -> None:
        """Mix the ticked house rules in, or else say why not and take the tick back."""
        untouched = self._setup({})
        if untouched.error:
            tick.value = not tick.value
            tick.refresh()
            complain(self.app, str(untouched.error))
            return
        hidden = {name: text for name, text in self._entered.items() if name not in self._options}
        self._entered = hidden | self._texts()
        self._untouched = untouched
        self._options = self._option_widgets(self._entered)
        # Both go first, since an option may pass from one to the other under the same id.
        await self._usual_rows.remove_children()
        await self._rare_rows.remove_children()
        await self._usual_rows.mount_all(self._option_rows(rare=False))
        await self._rare_rows.mount_all(self._option_rows(rare=True))
        self._update_counts()
        self._show_seats()

    def _option_widgets(self, texts: Mapping[str, str]) -> dict[str, Cycle | Entry]:
        """A new widget for each option, which keeps the text that had been entered for it."""
        widgets = {name: option_widget(field) for name, field in self._untouched.fields.items()}
        for name in texts.keys() & widgets.keys():
            widgets[name].value = texts[name]
        return widgets

    def _option_rows(self, *, rare: bool) -> list[Horizontal]:
        fields = self._untouched.fields.items()
        return [
            _row(field.label, self._options[name]) for name, field in fields if field.rare == rare
        ]

    def _seat(self, seat: int) -> tuple[Cycle, Entry]:
        kinds = {"": _("A person")}
        for bot in installed_bots():
            kinds[f"@{bot}"] = f"@{bot}"
        advice = _("A person, or a bot: @easy is a beginner, @smart is good, @search is the best.")
        first = _USUAL_BOT if seat and _USUAL_BOT in kinds else ""
        name = _("Player {number}").format(number=seat + 1)
        return (
            Cycle(kinds, first, advice, f"seat-{seat}"),
            Entry(name, _("Type this player's name."), f"name-{seat}"),
        )

    def _update_counts(self) -> None:
        """Offer the numbers of players that the options allow."""
        allowed = self._setup(self._texts()).player_counts
        counts = [count for count in allowed if count <= _MOST_SEATS] or [_MOST_SEATS]
        self._count.labels = {count: str(count) for count in counts}
        self._count.value = min(counts, key=lambda count: abs(count - self._count.value))
        self._count.refresh()

    def _show_seats(self) -> None:
        for seat, (kind, name) in enumerate(self._seats):
            assert isinstance(kind.parent, Widget)
            kind.parent.display = seat < self._count.value
            name.display = not kind.value

    def _show_rules(self) -> None:
        setup = self._setup(self._texts())
        with complaining(self.app):
            setup.check()
            show_rulebook(self.app, setup.game, setup.values)

    def _begin(self) -> None:
        seats = self._seats[: self._count.value]
        players = [bot.value or name.value.strip() or name.placeholder for bot, name in seats]
        setup = self._setup(self._texts())
        referee = self._referee.value
        with complaining(self.app):
            setup.check(len(players))
            self.dismiss(self._start(setup.game, players, options=setup.values, referee=referee))


def _row(label: str, *fields: Widget) -> Horizontal:
    return Horizontal(Label(Text(label)), *fields, classes="row")
