"""The score sheet, and who has won."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from tavoliere import Game, Match, ScoreSheet
from tavoliere.components import ScoreLine
from tavoliere.display import Words
from tavoliere.lists import all_of
from tavoliere.text import plain

from ..language import _, ngettext

__all__ = ["score_table", "sheet_table", "verdict"]


def score_table(match: Match) -> Table:
    """A match's scores as they stand, line by line."""
    return sheet_table(match.score_sheet(), match.game, match.names)


def sheet_table(sheet: ScoreSheet, game: Game, names: Sequence[str]) -> Table:
    """Each line of a sheet, the totals, and the tie-breaks if first place is tied."""

    def row(line: ScoreLine, template: str = "{label}") -> list[Text]:
        label = template.format(label=plain(game.gettext(line.label)))
        values = (Text("" if value is None else str(value)) for value in line.values)
        return [Text(f"{label} ({line.rule})" if line.rule else label), *values]

    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in names:
        table.add_column(Text(name), justify="right", overflow="fold")
    for line in sheet.lines:
        table.add_row(*row(line))
    scores = sheet.scores
    table.add_row(Text(_("Total")), *(Text(str(score)) for score in scores), style="bold")
    if scores.count(max(scores)) > 1:
        for line in sheet.tie_breaks:
            table.add_row(*row(line, _("Tie-break: {label}")))
    return table


def verdict(match: Match, words: Words) -> str:
    """Why a finished game ended, and who has won."""
    assert match.result is not None
    winners = [match.names[seat] for seat in match.result.winners]
    outcome = ngettext("{names} wins.", "{names} share the win.", len(winners))
    outcome = outcome.format(names=all_of(winners)) if winners else _("Nobody wins.")
    return f"{words.ending(match.result.reason)} {outcome}"
