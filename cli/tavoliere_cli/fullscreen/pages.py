"""The help, the rules, the log and the score sheet, as dialogs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rich.console import Group
from rich.text import Text
from textual.app import App

from tavoliere import Game, TavoliereError
from tavoliere.text import plain

from ..language import _
from ..views.rules import all_rules
from ..views.scores import score_table
from ..views.spans import stacked
from .dialogs import Dialog, complain
from .frame import Chapter, RulePage, Scores
from .keys import all_keys, glossary


def show_rulebook(app: App[Any], game: Game, options: Mapping[str, Any] | None = None) -> None:
    """Open all the rules of a game that has not started."""
    try:
        app.push_screen(Dialog(_("Rules"), all_rules(game, game.configure(options))))
    except TavoliereError as error:
        complain(app, str(error))


def log_text(log: Sequence[Chapter]) -> Text:
    """What is no longer news is faint."""
    rows = []
    for chapter in log:
        is_new = all(line.new for line in chapter.lines)
        rows.append(Text(plain(chapter.heading), "#5fafff" if is_new else "dim #5fafff"))
        rows += [Text(plain(line.text), "" if line.new else "dim") for line in chapter.lines]
    return Text("\n").join(rows)


class HelpDialog(Dialog):
    """The picture's signs, if the game lists any, and the keys, a page at a time."""

    def __init__(self, signs: Sequence[tuple[Text, str]]) -> None:
        self._pages = {"keys": all_keys()}
        answers = {"close": _("Close")}
        if signs:
            self._pages = {"signs": glossary(signs), **self._pages}
            answers = {"keys": _("The keys"), "signs": _("The signs"), **answers}
        super().__init__(_("Help"), next(iter(self._pages.values())), answers)

    def action_answer(self) -> None:
        if page := self._pages.get(self.answer):
            self.turn_to(page)
        else:
            super().action_answer()


class ResultDialog(Dialog):
    """The final scores, and what can follow."""

    def __init__(self, scores: Scores, verdict: str, endings: Mapping[str, str]) -> None:
        body = Group(score_table(scores.sheet, scores.names), "", Text(verdict))
        answers = {"look": _("Look at the table"), **endings}
        super().__init__(_("The game is over"), body, answers, tail=True)


class RuleDialog(Dialog):
    """Opens at the rules that apply now. To leaf through the others it has to `ask_for` each."""

    def __init__(self, page: RulePage, ask_for: Callable[[str], None]) -> None:
        self._page = page
        self._ask_for = ask_for
        answers = {"close": _("Close")}
        if page.book:
            answers |= {"next": _("Next rule"), "previous": _("Previous rule")}
        super().__init__(_("Rules"), stacked(page.rows), answers)

    def show_page(self, page: RulePage) -> None:
        self._page = page
        self.turn_to(stacked(page.rows))

    def action_answer(self) -> None:
        book, number = self._page.book, self._page.number
        if self.answer == "close" or number not in book:
            super().action_answer()
            return
        step = 1 if self.answer == "next" else -1
        self._ask_for(book[(book.index(number) + step) % len(book)])
