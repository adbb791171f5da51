"""`SetupScreen`: who plays a new game, and with which options."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Label, Static

from tavoliere import Game, TavoliereError, combine
from tavoliere.bots import installed_bots
from tavoliere.display.settings import Setting, settings
from tavoliere.files.lessons import lesson_path
from tavoliere.plugins.combining.lineage import lineage
from tavoliere.plugins.registry import house_rules
from tavoliere.session import Session
from tavoliere.text import plain

from ..language import _
from ..sessions import guided_session
from .dialogs import complain, complaining
from .fields import Button, Cycle, Entry, Fold, Tick, changed, option_field
from .keys import KeyBar
from .pages import show_rulebook

_MOST_SEATS = 12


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
        self.game = self._unticked = game
        self._start = start
        # A partial function carries what the command line has asked for already.
        self._given: dict[str, Any] = getattr(start, "keywords", {})
        self._ticks = {
            rule: Tick(rule.name, rule.gettext(rule.description), f"rule-{rule.id}")
            for rule in house_rules(game)
            if rule not in lineage([game])
        }
        self._count = Cycle({}, 3, _("How many play."), "count")
        self._seats = [self._seat(seat) for seat in range(_MOST_SEATS)]
        self._referee = Cycle(
            {False: _("no"), True: _("yes")},
            bool(self._given.get("referee")),
            _("Play with real dice and cards, and tell the program what they show."),
            "referee",
        )
        self._settings: dict[str, Setting] = {}
        advice = _("The options that few games need.")
        self._fold = Fold(_("More options"), advice, "more")
        self._options: dict[str, Cycle | Entry] = {}
        usual, rare = self._rows_for(game)
        self._usual_rows, self._rare_rows = Vertical(*usual), Vertical(*rare)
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
        stops = [it for it in self.focus_chain if it.id == "begin" or not isinstance(it, Button)]
        at = stops.index(self.focused) if self.focused in stops else 0
        self.set_focus(stops[(at + by) % len(stops)])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Cycle | Entry):
            self._about.update(Text(plain(event.widget.advice)))

    async def on_cycle_turned(self, message: Cycle.Turned) -> None:
        if message.cycle.id == "begin":
            self._begin()
        elif message.cycle.id == "rules":
            show_rulebook(self.app, self.game, self._chosen_options())
        elif message.cycle.id == "learn":
            with complaining(self.app):
                self.dismiss(guided_session(self._unticked))
        elif message.cycle is self._fold:
            self._rare_rows.display = self._fold.value
            self.call_after_refresh(self._fold.scroll_visible, animate=False, top=True)
        elif isinstance(message.cycle, Tick):
            await self._tick(message.cycle)
        else:
            self._show_seats()

    def on_input_blurred(self) -> None:
        with suppress(TavoliereError):  # starting the game will say what is wrong
            self._update_counts()
        self._show_seats()

    def on_input_submitted(self) -> None:
        self.set_focus(self.query_one("#begin"))

    async def _tick(self, tick: Tick) -> None:
        """Mix the ticked house rules in, or else say why not and take the tick back."""
        try:
            game = combine(self._unticked, *(rule for rule, it in self._ticks.items() if it.value))
            rows = self._rows_for(game)
        except TavoliereError as error:
            tick.value = not tick.value
            tick.refresh()
            complain(self.app, str(error))
            return
        self.game = game
        boxes = self._usual_rows, self._rare_rows
        for box in boxes:
            await box.remove_children()
        for box, own in zip(boxes, rows, strict=True):
            await box.mount_all(own)
        self.on_input_blurred()

    def _rows_for(self, game: Game) -> tuple[list[Horizontal], list[Horizontal]]:
        """New fields for the usual options and the rare ones, which keep what has been entered."""
        given = self._given.get("options") or {}
        found = {it.option.name: it for it in settings(game, given)}
        fields, usual, rare = {}, list[Horizontal](), list[Horizontal]()
        for name, setting in found.items():
            field = fields[name] = option_field(setting)
            old = self._options.get(name)
            if old is not None and changed(old, self._settings[name]) is not None:
                field.value = old.value
            (rare if setting.rare else usual).append(_row(setting.label, field))
        self._settings, self._options = found, fields
        return usual, rare

    def _seat(self, seat: int) -> tuple[Cycle, Entry]:
        kinds = {"": _("A person"), **{f"@{name}": f"@{name}" for name in installed_bots()}}
        advice = _("A person, or a bot: @easy is a beginner, @smart is good, @search is the best.")
        first = "@smart" if seat and "@smart" in kinds else ""
        name = _("Player {number}").format(number=seat + 1)
        return (
            Cycle(kinds, first, advice, f"seat-{seat}"),
            Entry(name, _("Type this player's name."), f"name-{seat}"),
        )

    def _update_counts(self) -> None:
        """Offer the numbers of players that the options allow."""
        allowed = self.game.player_counts(self.game.configure(self._chosen_options()))
        counts = [count for count in allowed if count <= _MOST_SEATS] or [_MOST_SEATS]
        self._count.labels = {count: str(count) for count in counts}
        self._count.value = min(counts, key=lambda count: abs(count - self._count.value))
        self._count.refresh()

    def _chosen_options(self) -> dict[str, Any]:
        values = {name: changed(it, self._settings[name]) for name, it in self._options.items()}
        options = dict(self._given.get("options") or {})
        return options | {name: value for name, value in values.items() if value is not None}

    def _show_seats(self) -> None:
        for seat, (kind, name) in enumerate(self._seats):
            assert isinstance(kind.parent, Widget)
            kind.parent.display = seat < self._count.value
            name.display = not kind.value

    def _begin(self) -> None:
        seats = self._seats[: self._count.value]
        players = [kind.value or name.value.strip() or name.placeholder for kind, name in seats]
        options = self._chosen_options()
        try:
            session = self._start(self.game, players, options=options, referee=self._referee.value)
        except TavoliereError as error:
            complain(self.app, str(error))
        else:
            self.dismiss(session)


def _row(label: str, *fields: Widget) -> Horizontal:
    return Horizontal(Label(Text(label)), *fields, classes="row")
