"""A score sheet as a terminal shows it."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from tavoliere import Game, ScoreSheet
from tavoliere.display.scores import score_rows


def score_table(sheet: ScoreSheet, game: Game, names: Sequence[str]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in names:
        table.add_column(Text(name), justify="right", overflow="fold")
    for label, values, rule, is_total in score_rows(sheet, game):
        cells = [
            f"{label} ({rule})" if rule else label,
            *("" if it is None else it for it in values),
        ]
        table.add_row(*(Text(str(it)) for it in cells), style="bold" if is_total else None)
    return table
