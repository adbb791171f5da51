"""`Lineup`: who plays with whom, and how bots take turns in those places."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeVar

from ..components import ScoreSheet
from ..language import _
from ..lists import all_of

T = TypeVar("T")
Seats = tuple[int, ...]


class Lineup(NamedTuple):
    """The sides that compete on points, and the seats that win in some other way.

    It is empty when every seat plays for itself, on points.
    """

    ranked: tuple[Seats, ...] = ()
    unranked: tuple[Seats, ...] = ()

    @classmethod
    def of(cls, sheet: ScoreSheet) -> Self:
        if not (sheet.teams or sheet.unranked):
            return cls()
        ranked = sorted(tuple(sorted(side)) for side in sheet.sides)
        return cls(tuple(ranked), tuple((seat,) for seat in sorted(sheet.unranked)))

    @property
    def sides(self) -> tuple[Seats, ...]:
        return self.ranked + self.unranked

    def seated(self, players: Sequence[T], moves: int) -> tuple[T, ...]:
        """The players after moving on so many times: by a seat, or else team by team.

        Partners stay together if the teams are equal, or no game would set one bot against another.
        """
        teams = self.ranked
        if self.unranked or len({len(team) for team in teams}) != 1:
            teams = (tuple(range(len(players))),)
        seats = list(players)
        for number, team in enumerate(teams):
            laps, onward = divmod(number + moves, len(teams))
            for place, seat in enumerate(team):
                seats[teams[onward][(place + laps) % len(team)]] = players[seat]
        return tuple(seats)


def side_key(seats: Seats) -> str:
    """A side in the name of a figure, as in `side_wins.0+2`."""
    return "+".join(map(str, seats))


def side_name(seats: Sequence[int]) -> str:
    if len(seats) == 1:
        return _("Seat {number}").format(number=seats[0] + 1)
    return _("Seats {numbers}").format(numbers=all_of(str(seat + 1) for seat in seats))
