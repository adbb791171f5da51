"""The bar of keys at the foot of a screen, and the full list."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from tavoliere.display.screen import Painter, spot

from ..language import _


def key_bar(entries: Iterable[tuple[str, str, str]]) -> Painter:
    """Each (key, label, action) as a spot named after its action.

    Where they do not fit, the last is kept and those before it give way.
    """
    texts = []
    for key, label, action in entries:
        texts.append(Text.assemble(" ", (key, "bold #ffd75f"), f" {label} "))
        texts[-1].stylize(spot(action))

    def paint(width: int, height: int) -> Text:
        shown = list(texts)
        while len(shown) > 2 and sum(text.cell_len for text in shown) > width:
            del shown[-2]
        return Text(no_wrap=True).join(shown)

    return paint


def all_keys() -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold #ffd75f", no_wrap=True)
    for keys, meaning in (
        ("↑ ↓", _("Highlight a move in the menu.")),
        ("← →", _("Highlight the next move to the left or right in the picture.")),
        (_("Enter"), _("Choose what is highlighted.")),
        ("0–9", _("Go to the move with that number.")),
        ("Esc", _("Go back, while a move is half made.")),
        ("Tab", _("Look round the picture with the arrows, and read about it.")),
        (_("Mouse"), _("Point to read. Click to choose, and again to confirm.")),
        ("u", _("Undo your last move.")),
        ("h", _("Get a hint.")),
        ("r", _("Read the rule that applies now.")),
        ("l", _("Read the whole log.")),
        ("s", _("See the score sheet.")),
        ("m", _("List the moves one by one, or join them again.")),
        ("t", _("Type a move, or a referee's roll or draw.")),
        ("n", _("Name your character, in a game that has one.")),
        (_("Space"), _("Skip to the end of the bots' moves.")),
        ("+ −", _("Make the bots faster or slower.")),
        ("q", _("Leave. The game is saved after every move.")),
    ):
        table.add_row(Text(keys), Text(meaning))
    return table
