"""`Drafting`: a piece's path is drawn up at the prompt, and played once it is confirmed."""

import re

from rich.text import Text

from tavoliere import IllegalMove, TavoliereError
from tavoliere.display import Preview
from tavoliere.session.host import stale
from tavoliere.session.menu import Menu
from tavoliere.session.visit import Visit
from tavoliere.text import plain, quoted

from ..language import _
from .frame import show_guided
from .menu import columns
from .paper import Paper


class Drafting:
    """It takes the lines until its draft is played, or has been taken back to its start."""

    def __init__(self, visit: Visit, paper: Paper) -> None:
        self._visit = visit
        self._paper = paper
        self._revision = visit.revision
        self._menu = Menu(visit.seat.gesture())
        if not self._menu.gesture.trail:
            raise TavoliereError(_("You have no piece to lead step by step just now."))

    @property
    def prompt(self) -> str:
        return f"{_('go')}> "

    def obey(self, line: str) -> bool:
        """True if it is done."""
        if self._revision != self._visit.revision:
            raise stale(False)
        menu = self._menu
        word, _space, rest = line.casefold().partition(" ")
        numbers = [str(place + 1) for place in range(len(menu.offers))]
        if word in ("go", _("go")):
            return self._note_leaving(self.go(rest))
        if word in ("back", _("back"), "undo", _("undo")):
            menu.back()
        elif line not in numbers:
            self._paper.say(self._advice, "red")
            return False
        elif (offer := menu.offer(numbers.index(line))).is_final:
            self._visit.choose(offer)
            return True
        else:
            menu.follow(numbers.index(line))
        return self._note_leaving(self._show())

    def _note_leaving(self, is_done: bool) -> bool:
        if is_done:
            self._paper.say(_("You are back at the start, and nothing was played."))
        return is_done

    def go(self, cells: str) -> bool:
        """Point at each of these cells in turn, until one is refused. True if no draft is left."""
        menu = self._menu
        objection = ""
        for cell in cells.replace(",", " ").split():
            if objection := self._point_at(cell):
                break
        if not cells.strip():
            objection = _("Type the number of a cell after go.")
        is_done = self._show()
        if objection:
            self._paper.say(objection, "red")
        elif menu.reminder:
            self._paper.say(str(IllegalMove(menu.reminder.reason, menu.reminder.rule)))
        return is_done

    def _point_at(self, cell: str) -> str:
        """What is wrong with a cell, if anything."""
        menu = self._menu
        if not re.fullmatch("0|[1-9][0-9]{0,3}", cell):
            return _("{text} is not the number of a cell.").format(text=quoted(cell))
        menu.tap([cell])
        refusal = self._visit.seat.refusal(cell, menu.gesture) if menu.tapped else None
        return str(IllegalMove(refusal.reason, refusal.rule)) if refusal else ""

    @property
    def _advice(self) -> str:
        return _("Type a number from the list, go and a cell, or back.")

    def _show(self) -> bool:
        """Show the draft. True if there is none."""
        menu, visit = self._menu, self._visit
        if not menu.path:
            return True
        picture = menu.gesture.picture
        shown = picture if isinstance(picture, Preview) else visit.seat.scene
        items = [
            Text.assemble((f"{number}) ", "bold"), plain(offer.label))
            for number, offer in enumerate(menu.offers, 1)
        ]
        texts = [
            Text(plain(menu.gesture.question), "bold"),
            *columns(items, self._paper.width),
            Text(self._advice, "italic"),
        ]
        show_guided(self._paper, shown, visit.session.words, [], texts)
        return False
