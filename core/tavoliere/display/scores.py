"""A score sheet and a result, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from ..components import Result, ScoreSheet
from ..language import _, ngettext
from ..lists import all_of
from ..rules.game import Game
from ..text import plain
from .words import Words


class ScoreRow(NamedTuple):
    label: str
    values: Sequence[int | None]
    rule: str | None = None
    is_total: bool = False


def score_rows(sheet: ScoreSheet, game: Game) -> list[ScoreRow]:
    """Each line of a sheet, the totals, and the tie-breaks if first place is tied."""
    rows = [ScoreRow(plain(game.gettext(it.label)), it.values, it.rule) for it in sheet.lines]
    total = _("Total, without secret points") if sheet.is_partial else _("Total")
    rows.append(ScoreRow(total, scores := sheet.scores, is_total=True))
    for line in sheet.tie_breaks if scores.count(max(scores)) > 1 else ():
        label = _("Tie-break: {label}").format(label=plain(game.gettext(line.label)))
        rows.append(ScoreRow(label, line.values, line.rule))
    return rows


def verdict(result: Result, names: Sequence[str], words: Words) -> str:
    """Why a game ended, and who has won."""
    winners = [names[seat] for seat in result.winners]
    outcome = ngettext("{names} wins.", "{names} share the win.", len(winners))
    outcome = outcome.format(names=all_of(winners)) if winners else _("Nobody wins.")
    return f"{words.ending(result.reason)} {outcome}"
