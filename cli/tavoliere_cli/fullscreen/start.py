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
from tavoliere.files.folder import SavedGame, saved_games
from tavoliere.plugins.registry import house_rules
from tavoliere.session import Session
from tavoliere.session.start import open_session
from tavoliere.text import plain

from ..descriptions import player_counts
from ..language import _
from .dialogs import complain
from .keys import KeyBar
from .menu import Menu
from .setup import SetupScreen

_LATEST = 3  # the saves that come before the new games
_BANNER = """\
╺┳╸┏━┓╻ ╻┏━┓╻  ╻┏━╸┏━┓┏━╸
 ┃ ┣━┫┃┏┛┃ ┃┃  ┃┣╸ ┣┳┛┣╸\u00a0
 ╹ ╹ ╹┗┛ ┗━┛┗━╸╹┗━╸╹┗╸┗━╸"""


class StartScreen(Screen[Session | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("enter", "choose"),
        Binding("q,escape", "dismiss"),
    ]

    def __init__(self, start: Callable[..., Session]) -> None:
        super().__init__()
        self._start = start
        saves = [save for save in saved_games() if not save.finished]
        listed = (game for game in tavoliere.games().values() if not game.house_rule)
        games = sorted(listed, key=lambda it: (bool(it.parent), it.root.id))
        self.entries: list[SavedGame | Game] = [*saves[:_LATEST], *games, *saves[_LATEST:]]
        self.menu = Menu([_label(entry) for entry in self.entries])
        self._about = Static(id="about")

    def compose(self) -> ComposeResult:
        banner = Static(Text(_BANNER, "#ffd75f"), id="banner")
        yield Vertical(banner, self.menu, self._about, id="page")
        keys = [("↑↓", _("Move"), "move(1)"), (_("Enter"), _("Choose"), "choose")]
        yield KeyBar([*keys, ("q", _("Quit"), "dismiss")])

    def on_mount(self) -> None:
        self.action_move(0)

    def action_move(self, by: int) -> None:
        if self.entries:
            self.menu.highlight(self.menu.index + by)
            self._about.update(Text(_about(self.entries[self.menu.index])))

    def action_choose(self) -> None:
        if not self.entries:
            return
        entry = self.entries[self.menu.index]
        try:
            if isinstance(entry, Game):
                self.app.push_screen(SetupScreen(entry, self._start), self._begin)
            else:
                self.dismiss(open_session(entry.path))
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


def _label(entry: SavedGame | Game) -> Text:
    if isinstance(entry, SavedGame):
        label = _("Go on with {game}, round {round}").format(game=entry.title, round=entry.round)
        return Text.assemble(label, (f"  {', '.join(entry.names)}", "dim"))
    if entry.parent is None:
        return Text.assemble((entry.name, "bold"))
    family = _("a variant of {game}").format(game=entry.root.name)
    return Text.assemble(entry.name, (f"  {family}", "dim"))


def _about(entry: SavedGame | Game) -> str:
    if isinstance(entry, SavedGame):
        return _("Saved on {date} in {path}.").format(date=entry.when, path=plain(str(entry.path)))
    about = f"{plain(entry.gettext(entry.description))} {player_counts(entry)}."
    return f"{about} {_('House rules can be ticked next.')}" if house_rules(entry) else about
