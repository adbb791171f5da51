"""The score sheet, and the result that is read from it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Result(NamedTuple):
    """How a game ended. `winners` are seats, and there are none if everybody loses."""

    scores: list[int]
    winners: list[int]
    reason: str


class ScoreLine(NamedTuple):
    """One line of a sheet: a value for each seat, or `None` where the line does not apply."""

    label: str
    values: tuple[int | None, ...]
    rule: str | None


class ScoreSheet:
    """Named lines that add up to the scores, and tie-breaks that are tried in order.

    With `teams`, seats keep their own scores, and every member of the team with the highest sum
    wins. One team is a co-operative game. A seat that is in no team plays for itself.

    Examples:
        >>> sheet = tavoliere.ScoreSheet(4, teams=[[0, 2], [1, 3]])
        >>> sheet.add("Tricks", [5, 3, 0, 3])
        >>> sheet.scores, sheet.leaders
        ([5, 3, 0, 3], [1, 3])
    """

    def __init__(self, seats: int, teams: Iterable[Iterable[int]] | None = None) -> None:
        self.seats = seats
        self.teams = [list(team) for team in teams or ()]
        self.unranked: set[int] = set()
        """The seats that cannot win on points."""
        self.lines: list[ScoreLine] = []
        self.tie_breaks: list[ScoreLine] = []
        self.is_partial = False
        """Have points been left out, since they depend on a secret?"""

    def add(self, label: str, points: Iterable[int | None], rule: str | None = None) -> None:
        """Add a line of points, one for each seat. Mark the label with `N_`."""
        self.lines.append(ScoreLine(label, tuple(points), rule))

    def break_ties(self, label: str, values: Iterable[int], rule: str | None = None) -> None:
        """Add a tie-break, which the highest value wins."""
        self.tie_breaks.append(ScoreLine(label, tuple(values), rule))

    @property
    def scores(self) -> list[int]:
        """Each seat's total."""
        return [sum(line.values[seat] or 0 for line in self.lines) for seat in range(self.seats)]

    @property
    def sides(self) -> list[list[int]]:
        """Who competes on points: each team, and then each seat that is in none."""
        members = [seat for team in self.teams for seat in team]
        if len(set(members)) < len(members) or not set(members) <= set(range(self.seats)):
            raise ValueError(f"{self.teams} are not separate teams of seats 0 to {self.seats - 1}")
        alone = ([seat] for seat in range(self.seats) if seat not in members)
        sides = (
            [seat for seat in side if seat not in self.unranked] for side in (*self.teams, *alone)
        )
        return [side for side in sides if side]

    @property
    def leaders(self) -> list[int]:
        """The seats that share first place after the tie-breaks."""
        rows: list[Sequence[int | None]] = [self.scores, *(line.values for line in self.tie_breaks)]
        ranks = {
            seat: [sum(row[member] or 0 for member in side) for row in rows]
            for side in self.sides
            for seat in side
        }
        best = max(ranks.values(), default=None)
        return sorted(seat for seat, rank in ranks.items() if rank == best)

    def shares(self, winners: Iterable[int]) -> list[float]:
        """Each seat's share of a win. Sides split it, and a team's members each get its share."""
        sides = by_team(self, winners)
        shares = {seat: 1 / len(sides) for side in sides for seat in side}
        return [shares.get(seat, 0.0) for seat in range(self.seats)]

    def result(self, reason: str, *, everybody_loses: bool = False) -> Result:
        """The result, if the game ends now."""
        return Result(self.scores, [] if everybody_loses else self.leaders, reason)


def by_team(sheet: ScoreSheet, seats: Iterable[int]) -> list[list[int]]:
    """These seats, with those of one team together, in the order of each team's first."""
    team_of = {seat: min(team) for team in sheet.teams for seat in team}
    sides: dict[int, list[int]] = {}
    for seat in seats:
        sides.setdefault(team_of.get(seat, seat), []).append(seat)
    return list(sides.values())
