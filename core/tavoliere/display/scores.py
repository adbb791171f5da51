"""A score sheet and a result, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..components import Result, ScoreSheet
from ..components.scoring import by_team
from ..language import _, ngettext
from ..lists import all_of
from ..match.machine import UNFINISHED
from ..rules.game import Game
from ..text import plain
from .words import Words


class ScoreRow(NamedTuple):
    label: str
    values: Sequence[int | None]
    rule: str | None = None
    is_total: bool = False


def score_rows(sheet: ScoreSheet, game: Game) -> list[ScoreRow]:
    """Each line of a sheet, the totals, each team's, and the tie-breaks if first place is tied."""
    rows = [
        ScoreRow(plain(game.gettext(line.label)), line.values, line.rule) for line in sheet.lines
    ]
    return [*rows, _total_row(sheet), *_team_rows(sheet), *_tie_break_rows(sheet, game)]


def _total_row(sheet: ScoreSheet) -> ScoreRow:
    label = _("Total, without secret points") if sheet.is_partial else _("Total")
    scores = [None if seat in sheet.unranked else score for seat, score in enumerate(sheet.scores)]
    return ScoreRow(label, scores, is_total=True)


def _team_rows(sheet: ScoreSheet) -> Iterator[ScoreRow]:
    teams = [side for side in sheet.sides if len(side) > 1]
    for number, team in enumerate(teams, 1):
        label = _("Team {number}").format(number=number) if len(teams) > 1 else _("Team total")
        total = _total(sheet, team)
        values = [total if seat in team else None for seat in range(sheet.seats)]
        yield ScoreRow(label, values, is_total=True)


def _tie_break_rows(sheet: ScoreSheet, game: Game) -> Iterator[ScoreRow]:
    best = max((_total(sheet, side) for side in sheet.sides), default=0)
    tied_sides = [side for side in sheet.sides if _total(sheet, side) == best]
    if len(tied_sides) < 2:
        return
    tied_seats = {seat for side in tied_sides for seat in side}
    for line in sheet.tie_breaks:
        label = _("Tie-break: {label}").format(label=plain(game.gettext(line.label)))
        values = [line.values[seat] if seat in tied_seats else None for seat in range(sheet.seats)]
        yield ScoreRow(label, values, line.rule)


def _total(sheet: ScoreSheet, seats: Sequence[int]) -> int:
    return sum(sheet.scores[seat] for seat in seats)


def verdict(result: Result, sheet: ScoreSheet, names: Sequence[str], words: Words) -> str:
    """Why a game ended, and who has won."""
    return f"{words.ending(result.reason)} {_outcome(result, sheet, names)}"


def standing(sheet: ScoreSheet, names: Sequence[str]) -> str:
    """Who is ahead in a game that has not ended."""
    leaders = sheet.leaders
    if _is_one_team(sheet) or not leaders:
        return _("Together you have {total}.").format(total=sum(sheet.scores))
    if _are_one_team(sheet, leaders):
        message = _("{names} come first as a team.")
    else:
        message = ngettext("{names} comes first.", "{names} share first place.", len(leaders))
    return message.format(names=_named(leaders, sheet, names))


def _outcome(result: Result, sheet: ScoreSheet, names: Sequence[str]) -> str:
    winners = result.winners
    if not winners:
        lost = _is_one_team(sheet) and result.reason != UNFINISHED
        return _("You all lose.") if lost else _("Nobody wins.")
    if _are_one_team(sheet, winners):
        message = _("You all win.") if len(winners) == sheet.seats else _("{names} win as a team.")
    else:
        message = ngettext("{names} wins.", "{names} share the win.", len(winners))
    return message.format(names=_named(winners, sheet, names))


def _is_one_team(sheet: ScoreSheet) -> bool:
    return _are_one_team(sheet, range(sheet.seats))


def _are_one_team(sheet: ScoreSheet, seats: Sequence[int]) -> bool:
    return len(seats) > 1 and any(set(seats) <= set(team) for team in sheet.teams)


def _named(seats: Sequence[int], sheet: ScoreSheet, names: Sequence[str]) -> str:
    """`Anna and Leo`; or, across teams, `Anna + Leo and Ugo + Eva`."""
    if _are_one_team(sheet, seats):
        return all_of(names[seat] for seat in seats)
    return all_of(" + ".join(names[seat] for seat in side) for side in by_team(sheet, seats))
