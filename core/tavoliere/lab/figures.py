"""The figures of a simulation. The classes' fields are the keys of `simulate --json`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from .intervals import Estimate
from .measures import Measure
from .play import Failure

# Marks a field that is for people, and stays out of the JSON.
NOT_IN_JSON = {"json": False}


@attrs.frozen
class Spread:
    """A number that varies from game to game. `counts` says how often it had each value."""

    mean: float
    low: float
    high: float
    min: int
    median: float
    max: int
    counts: Mapping[int, int] = attrs.field(metadata=NOT_IN_JSON, repr=False)


class Standing(NamedTuple):
    """How a seat or a bot did: its share of the games, with shared wins split, and its score."""

    wins: Estimate
    score: Estimate


class Side(NamedTuple):
    """How a team or a lone seat did: its share of the games, and its seats' summed score.

    It is not `ranked` if it cannot win on points.
    """

    seats: list[int]
    ranked: bool
    wins: Estimate
    score: Estimate


class Holding(NamedTuple):
    """How often the seats that held something won, and how many `held` it."""

    mean: float
    low: float
    high: float
    held: int


@attrs.frozen(kw_only=True)
class Row:
    """The games of one combination of options.

    Every game counts in `games` and `reasons`. The rest leaves out those that have no result, and
    is empty or `None` if none has one.

    `ties` and `side_margin` are for games with teams or unranked seats, and `sides` for those in
    which these are the same in every game. The figures about the lead need rivals on points.
    """

    game: str
    options: dict[str, Any]
    players: list[str]
    games: int
    unfinished: int
    crashed: int
    reasons: dict[str, int]
    median_rounds: float | None = None
    endings: dict[str, Estimate] = attrs.Factory(dict)
    nobody_wins: Estimate | None = None
    shared_wins: Estimate | None = None
    seats: list[Standing] = attrs.Factory(list)
    bots: dict[str, Standing] = attrs.Factory(dict)
    rounds: Spread | None = None
    choices: Spread | None = None
    score: Spread | None = None
    margin: Spread | None = None
    lead_changes: Estimate | None = None
    comebacks: Estimate | None = None
    decided_round: Estimate | None = None
    choice_width: Estimate | None = None
    measures: dict[str, Any] = attrs.Factory(dict)
    seldom_held: dict[str, list[Any]] = attrs.Factory(dict)
    sides: list[Side] = attrs.Factory(list)
    ties: Estimate | None = None
    side_margin: Spread | None = None
    failures: list[Failure]
    label: str = attrs.field(metadata=NOT_IN_JSON)
    keeps_seats: bool = attrs.field(default=False, metadata=NOT_IN_JSON)
    titles: Mapping[str, str] = attrs.field(metadata=NOT_IN_JSON, repr=False)
    declared: tuple[Measure, ...] = attrs.field(metadata=NOT_IN_JSON, repr=False)

    @property
    def is_cooperative(self) -> bool:
        """Do all its seats play as one team?"""
        return len(self.sides) == 1 and self.sides[0].ranked

    @property
    def played(self) -> int:
        """How many of its games have a result."""
        return sum(self.rounds.counts.values()) if self.rounds else 0


@attrs.frozen
class Difference:
    """One figure, such as `rounds` or `seat_wins.0`, on both sides of a comparison.

    It is `significant` if it is more than noise, allowing for how many the run compares.
    """

    figure: str
    baseline: float
    value: float
    difference: Estimate
    significant: bool
    title: str = attrs.field(metadata=NOT_IN_JSON)
    is_rate: bool = attrs.field(metadata=NOT_IN_JSON)


@attrs.frozen
class Comparison:
    """A `subject` beside its `baseline`, on the same seeds. `rows` are the subject's."""

    subject: str
    baseline: str
    rows: list[int]
    games: int
    differences: list[Difference]


@attrs.frozen(kw_only=True)
class GiftEffect:
    """The change in its holder's wins and score, from the same seeds as they are usually dealt."""

    name: str
    title: str = attrs.field(metadata=NOT_IN_JSON)
    wins: Estimate | None
    score: Estimate | None
    significant: bool
    games: int
    error: str | None


@attrs.frozen(kw_only=True)
class Rung:
    """A bot beside the next weaker one.

    With rivals, `wins` is its share of the games that were won, of which `fair` would be luck.
    Without, it is how often a table of it wins, and `score` is its gain on the same seeds.
    """

    stronger: str
    weaker: str
    wins: Estimate | None
    fair: float | None
    score: Estimate | None
    significant: bool
    error: str | None
