"""The score sheet, and the result that is read from it."""

from collections.abc import Iterable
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
    """Named lines that add up to the scores, and tie-breaks that are tried in order."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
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
    def leaders(self) -> list[int]:
        """The seats that share first place after the tie-breaks."""
        ranks = [
            (score, *(line.values[seat] or 0 for line in self.tie_breaks))
            for seat, score in enumerate(self.scores)
        ]
        best = max(ranks)
        return [seat for seat, rank in enumerate(ranks) if rank == best]

    def result(self, reason: str, *, everybody_loses: bool = False) -> Result:
        """The result, if the game ends now."""
        return Result(self.scores, [] if everybody_loses else self.leaders, reason)
