"""The tables of gifts, of the bots' ladder and of a balanced game."""

from tavoliere.lab import Estimate, Summary, Verdict
from tavoliere.lab.numbers import figure, percent
from tavoliere.lab.targets import Target
from tavoliere.text import plain

from ..language import _
from .contents import Grid, Line, signed_change


def experiment_grids(summary: Summary) -> list[Grid]:
    return [grid for grid in (_gifts(summary), _ladder(summary)) if grid.rows]


def _gifts(summary: Summary) -> Grid:
    gifts = [gift for gift in summary.gifts if gift.games]
    rows = [
        [
            plain(gift.title),
            _change(gift.wins, is_rate=True),
            _change(gift.score, is_rate=False),
            _yes_or_no(gift.significant),
        ]
        for gift in gifts
    ]
    headings = ["", _("Wins in 100"), _("Score"), _("Beyond noise")]
    strong = frozenset(at for at, gift in enumerate(gifts) if gift.significant)
    return Grid(_("Held from the start"), headings, rows, strong)


def _ladder(summary: Summary) -> Grid:
    rungs = summary.skill
    has_rivals = any(rung.fair for rung in rungs)
    rows = [
        [
            _("{stronger} against {weaker}").format(stronger=rung.stronger, weaker=rung.weaker),
            Line("", rung.wins, is_rate=True).with_error if rung.wins else "–",
            percent(rung.fair, places=0) if rung.fair else _change(rung.score, is_rate=False),
            _yes_or_no(rung.significant),
        ]
        for rung in rungs
    ]
    headings = ["", _("Wins"), _("By luck") if has_rivals else _("Score"), _("Beyond noise")]
    strong = frozenset(at for at, rung in enumerate(rungs) if rung.significant)
    return Grid(_("Skill"), headings, rows, strong)


def target_grid(verdict: Verdict) -> Grid:
    rows = []
    for target in verdict.targets:
        estimate = verdict.figures[target.figure]
        found = Line("", estimate, target.is_rate).with_error
        title = plain(verdict.titles[target.figure])
        rows.append([title, _wanted(target), found, _yes_or_no(target.is_met(estimate))])
    return Grid("", ["", _("Target"), _("On fresh seeds"), _("Met")], rows)


def _wanted(target: Target) -> str:
    ends = dict.fromkeys((target.low, target.high))
    return " – ".join(figure(end, target.is_rate) for end in ends)


def _change(change: Estimate | None, is_rate: bool) -> str:
    return signed_change(change, is_rate, scale=10) if change else "–"


def _yes_or_no(is_so: bool) -> str:
    return _("yes") if is_so else _("no")
