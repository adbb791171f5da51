"""The help, the rules and the score sheet, as dialogs."""

from collections.abc import Iterable, Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import App

from tavoliere import Game, TavoliereError
from tavoliere.display import Screen, Words
from tavoliere.display.scores import verdict
from tavoliere.rules.rulebook import rulebook

from ..language import _
from ..seating import Outlook, SessionLike
from ..views.rules import all_rules, rule_text
from ..views.scores import score_table
from .dialogs import Dialog, complain
from .keys import all_keys, glossary


def endings() -> dict[str, str]:
    """What can follow a finished game."""
    return {
        "rematch": _("Rematch"),
        "replay": _("Replay this game"),
        "start": _("Start screen"),
        "quit": _("Quit"),
    }


def show_rulebook(app: App[Any], game: Game, options: Mapping[str, Any] | None = None) -> None:
    """Open all the rules of a game that has not started."""
    try:
        app.push_screen(Dialog(_("Rules"), all_rules(game, game.configure(options))))
    except TavoliereError as error:
        complain(app, str(error))


class HelpDialog(Dialog):
    """The picture's signs, if the game lists any, and the keys, a page at a time."""

    def __init__(self, screen: Screen) -> None:
        self._pages = {"keys": all_keys()}
        answers = {"close": _("Close")}
        if signs := screen.signs():
            self._pages = {"signs": glossary(signs), **self._pages}
            answers = {"keys": _("The keys"), "signs": _("The signs"), **answers}
        super().__init__(_("Help"), next(iter(self._pages.values())), answers)

    def action_answer(self) -> None:
        if page := self._pages.get(self.answer):
            self.turn_to(page)
        else:
            super().action_answer()


class ScoreDialog(Dialog):
    def __init__(self, seat: Outlook, words: Words, endings: Mapping[str, str]) -> None:
        scene, sheet = seat.scene, seat.score_sheet()
        table = score_table(sheet, words.game, scene.names)
        if scene.result:
            body = Group(table, "", verdict(scene.result, sheet, scene.names, words))
            answers = {"look": _("Look at the table"), **endings}
            super().__init__(_("The game is over"), body, answers, tail=True)
        else:
            super().__init__(_("Scores so far"), table)


class RuleDialog(Dialog):
    """Opens at the rules that apply now, and leafs through all the others."""

    def __init__(self, session: SessionLike, numbers: Iterable[str | None]) -> None:
        self._session = session
        self._book = list(rulebook(session.game, session.options).rules)
        shown = [it for it in dict.fromkeys(numbers) if it and it in self._book] or self._book[:1]
        self._at = self._book.index(shown[0]) if shown else 0
        leafing = {"next": _("Next rule"), "previous": _("Previous rule")} if shown else {}
        super().__init__(_("Rules"), self._text(shown), {"close": _("Close"), **leafing})

    def action_answer(self) -> None:
        if by := {"next": 1, "previous": -1}.get(self.answer):
            self._at = (self._at + by) % len(self._book)
            self.turn_to(self._text([self._book[self._at]]))
        else:
            super().action_answer()

    def _text(self, numbers: list[str]) -> RenderableType:
        game, options = self._session.game, self._session.options
        parts = [part for it in numbers for part in ("", rule_text(game, options, it))]
        return Group(*parts[1:]) if parts else Text(_("This game has no written rules."))
