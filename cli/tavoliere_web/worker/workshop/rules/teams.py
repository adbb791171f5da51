"""The teams' item: a choice for each place at the table."""

from collections.abc import Iterator
from functools import partial

from ....language import _
from .blanks import Edit, Item, Line, Outcome, choice
from .lists import delete_button
from .scope import Scope


def add_teams(scope: Scope) -> Outcome:
    """Partners sit apart."""
    seats = range(_most_players(scope))
    scope.written["teams"] = [list(seats[0::2]), list(seats[1::2])]
    return Outcome(opened="teams")


def can_have_teams(scope: Scope) -> bool:
    return "teams" not in scope.written and _most_players(scope) > 1


def team_items(scope: Scope) -> Iterator[Item]:
    if "teams" not in scope.written:
        return
    item = Item("teams", _("Teams"), "", scope.sentences.teams(), is_open=scope.is_open("teams"))
    if item.is_open:
        listed = [seat + 1 for team in scope.written["teams"] for seat in team]
        item.lines = [_line(scope, seat) for seat in range(max(_most_players(scope), *listed))]
        delete = delete_button(partial(scope.written.pop, "teams"))
        item.closing_lines = [Line("tools", [delete], "tools")]
    yield item


def _most_players(scope: Scope) -> int:
    return scope.game.player_range(scope.options)[1]


def _line(scope: Scope, seat: int) -> Line:
    teams: list[list[int]] = scope.written["teams"]

    def join(chosen: int | None) -> None:
        joined = [[other for other in team if other != seat] for team in (*teams, [])]
        if chosen is not None:
            joined[chosen] = sorted([*joined[chosen], seat])
        scope.written["teams"] = [team for team in joined if team]

    choices: dict[str, tuple[str, Edit]] = {
        str(index): (_("in team {number}").format(number=index + 1), partial(join, index))
        for index in range(len(teams))
    }
    choices["new"] = (_("in a new team"), partial(join, len(teams)))
    choices["alone"] = (_("alone"), partial(join, None))
    own = next((str(index) for index, team in enumerate(teams) if seat in team), "alone")
    player = _("Player {number}").format(number=seat + 1)
    return Line(f"seat.{seat}", [choice("team", player, own, choices)], "field")
