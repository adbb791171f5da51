"""`StartScreen`: go on with a saved game, or choose a new one."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Static

import tavoliere
from tavoliere import Game, TavoliereError
from tavoliere.display.descriptions import player_counts
from tavoliere.files.folder import Unfinished, unfinished_games
from tavoliere.files.lessons import lesson_path
from tavoliere.rules.options import as_data
from tavoliere.session import Session
from tavoliere.session.setup import house_rules
from tavoliere.session.start import open_session
from tavoliere.text import plain

from ..language import _
from .dialogs import complain
from .keys import KeyBar
from .menu import Menu
from .pages import show_rulebook
from .setup import SetupScreen

_PAGE_COLUMNS = 80  # as in the style sheet
_MARGIN_COLUMNS = 7  # the page's and the menu's together
_BANNER = """\
╺┳╸┏━┓╻ ╻┏━┓╻  ╻┏━╸┏━┓┏━╸
 ┃ ┣━┫┃┏┛┃ ┃┃  ┃┣╸ ┣┳┛┣╸\u00a0
 ╹ ╹ ╹┗┛ ┗━┛┗━╸╹┗━╸╹┗╸┗━╸"""


class StartScreen(Screen[Session | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("tab,shift+tab", "other_list"),
        Binding("enter", "choose"),
        Binding("r", "rules"),
        Binding("q,escape", "dismiss"),
    ]

    def __init__(self, start: Callable[..., Session]) -> None:
        super().__init__()
        self._start = start
        self._saves = unfinished_games()
        listed = (game for game in tavoliere.games().values() if not game.house_rule)
        games = sorted(listed, key=lambda game: (bool(game.parent), game.root.id))
        self.entries: list[Unfinished | Game] = [*self._saves, *games]
        self.menu = Menu([_label(entry, _PAGE_COLUMNS - _MARGIN_COLUMNS) for entry in self.entries])
        self._about = Static(id="about")

    def compose(self) -> ComposeResult:
        banner = Static(Text(_BANNER, "#ffd75f"), id="banner")
        yield Vertical(banner, self.menu, self._about, id="page")
        keys = [("↑↓", _("Move"), "move(1)"), (_("Enter"), _("Choose"), "choose")]
        if self._saves:
            keys.append(("Tab", _("New or saved games"), "other_list"))
        yield KeyBar([*keys, ("r", _("Rules"), "rules"), ("q", _("Quit"), "dismiss")])

    def on_mount(self) -> None:
        self.action_move(0)

    def on_resize(self) -> None:
        index = self.menu.index
        width = min(self.size.width, _PAGE_COLUMNS) - _MARGIN_COLUMNS
        self.menu.fill([_label(entry, width) for entry in self.entries])
        self.menu.highlight(index)

    def action_move(self, by: int) -> None:
        if self.entries:
            self.menu.highlight(self.menu.index + by)
            self._about.update(Text(_about(self.entries[self.menu.index])))

    def action_page(self, by: int) -> None:
        index = self.menu.index + by * self.menu.size.height
        self.action_move(min(max(index, 0), len(self.entries) - 1) - self.menu.index)

    def action_other_list(self) -> None:
        """Go to the first new game, however many saves there are, or back to the first save."""
        first = len(self._saves) if self.menu.index < len(self._saves) else 0
        self.action_move(first - self.menu.index)
        self.menu.scroll_to(y=first, animate=False, force=True, immediate=True)

    def action_rules(self) -> None:
        if not self.entries:
            return
        entry = self.entries[self.menu.index]
        try:
            if isinstance(entry, Game):
                show_rulebook(self.app, entry)
            else:
                match = tavoliere.load(entry.save.path)
                show_rulebook(self.app, match.game, as_data(match.options))
        except TavoliereError as error:
            complain(self.app, str(error))

    def action_choose(self) -> None:
        if not self.entries:
            return
        entry = self.entries[self.menu.index]
        try:
            if isinstance(entry, Game):
                self.app.push_screen(SetupScreen(entry, self._start), self._begin)
            else:
                self.dismiss(open_session(entry.save.path))
        except TavoliereError as error:
            complain(self.app, str(error))

    def on_menu_hovered(self, message: Menu.Hovered) -> None:
        self.action_move(message.index - self.menu.index)

    def on_menu_clicked(self, message: Menu.Clicked) -> None:
        self.action_move(message.index - self.menu.index)
        self.action_choose()

    def _begin(self, session: Session | None) -> None:
        if session:
            self.dismiss(session)


def _label(entry: Unfinished | Game, width: int) -> Text:
    if isinstance(entry, Unfinished):
        label = Text.assemble(_("Go on with {game}").format(game=entry.label), "  ")
        label.append(entry.table, "dim")
        label.truncate(max(width - len(entry.stamp) - 2, 1), overflow="ellipsis", pad=True)
        return label.append(f"  {entry.stamp}")
    if entry.parent is None:
        return Text.assemble((entry.name, "bold"))
    family = _("a variant of {game}").format(game=entry.root.name)
    return Text.assemble(entry.name, (f"  {family}", "dim"))


def _about(entry: Unfinished | Game) -> str:
    if isinstance(entry, Unfinished):
        save = entry.save
        where = _("Saved on {date} in {path}.").format(date=save.when, path=plain(str(save.path)))
        return f"{entry.label}: {', '.join(save.names)}. {where}"
    about = f"{plain(entry.gettext(entry.description))} {player_counts(entry).capitalize()}."
    if lesson_path(entry):
        about += " " + _("It has a guided first game.")
    if house_rules(entry):
        about += " " + _("House rules can be ticked next.")
    return about
