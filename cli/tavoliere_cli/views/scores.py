"""A score sheet as a terminal shows it."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from tavoliere.display.scores import ScoreRow


def score_table(rows: Iterable[ScoreRow], names: Sequence[str]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in names:
        table.add_column(Text(name), justify="right", overflow="fold")
    for label, values, rule, is_total in rows:
        title = f"{label} ({rule})" if rule else label
        cells = [Text("" if value is None else str(value)) for value in values]
        table.add_row(Text(title), *cells, style="bold" if is_total else None)
    return table
