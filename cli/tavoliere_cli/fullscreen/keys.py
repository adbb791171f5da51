"""The bar of keys at the foot of a screen, and the full list of keys and signs."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from tavoliere.display import spot

from ..language import _
from .canvas import Canvas

Key = tuple[str, str, str]  # with its label and its action
_KEY = "bold #ffd75f"


class KeyBar(Canvas):
    """A click on a key runs its action on the screen."""

    def __init__(self, entries: Iterable[Key] = ()) -> None:
        super().__init__(id="keys")
        self.fill(entries)

    def fill(self, entries: Iterable[Key]) -> None:
        """If they do not fit, drop some, but keep the last."""
        texts = []
        for key, label, action in entries:
            texts.append(Text.assemble(" ", (key, _KEY), f" {label} "))
            texts[-1].stylize(spot(action))

        def paint(width: int, height: int) -> Text:
            shown = texts.copy()
            while len(shown) > 2 and sum(text.cell_len for text in shown) > width:
                del shown[-2]
            return Text(no_wrap=True).join(shown)

        self.paint(paint)

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        message.stop()
        if message.spot and not message.is_repeat:
            self.screen.call_later(self.screen.run_action, message.spot)


def glossary(entries: Iterable[tuple[Text, str]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    for sign, meaning in entries:
        table.add_row(sign, Text(meaning))
    return table


def all_keys() -> Table:
    keys = (
        ("↑ ↓", _("Highlight a move in the menu.")),
        ("← →", _("Highlight the next move to the left or right in the picture.")),
        (_("Enter"), _("Choose what is highlighted.")),
        ("0–9", _("Choose the line with that number, or go to that cell.")),
        ("Esc", _("Go back, while a move is half made.")),
        ("Tab", _("Look round the picture with the arrows, and read about it.")),
        (_("Mouse"), _("Point to read. Click to choose, and again to confirm.")),
        ("u h", _("Undo your last move; get a hint.")),
        ("r l s", _("Read the rule that applies now, the log, or the scores.")),
        ("v b", _("Step back through the game; leave your seat to a bot.")),
        ("m", _("List the moves one by one, or join them again.")),
        ("t", _("Type a move, or a referee's roll or draw.")),
        ("n", _("Name your character, in a game that has one.")),
        ("p", _("Peek at your cards, when others can see the screen.")),
        ("o", _("Turn the aids, or a routine question, off and on.")),
        (_("Space"), _("Skip to the end of the bots' moves.")),
        ("+ −", _("Make the bots faster or slower.")),
        ("q", _("Leave. The game is saved after every move.")),
    )
    return glossary((Text(key, _KEY), meaning) for key, meaning in keys)
