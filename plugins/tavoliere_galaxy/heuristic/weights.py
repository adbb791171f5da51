"""The numbers behind the heuristic, which `benchmarks/tune_galaxy.py` fits to self-play."""

import tomllib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import mul
from pathlib import Path

import attrs

# An asset has a price for each of these numbers of rounds to come. With none it is worthless.
KNOTS = (1, 2, 4, 7, 11)


@attrs.frozen(eq=False)
class Weights:
    """The tables of weights.toml. Prices and gains are in victory points."""

    prices: Mapping[str, Sequence[float]]  # of `evaluation.assets` with two players, at each knot
    crowded: Mapping[str, Sequence[float]]  # the same with four or five
    clock: Sequence[float]  # the rounds to come, from `clock.signs`
    selection: Sequence[Sequence[float]]  # each phase's log-odds, from `forecast.signs`
    favour: Sequence[Sequence[float]]  # what a player gains if another selects it, from the same
    spread: float  # the lead that gives odds of e to 1, with a round to go


FILE = Path(__file__).with_name("weights.toml")
TUNED = Weights(**tomllib.loads(FILE.read_text(encoding="utf-8")))


def knot_shares(left: float) -> list[float]:
    """How much each knot's price counts, with so many rounds to come."""
    shares = [0.0] * len(KNOTS)
    above = bisect_left(KNOTS, left)
    if above == 0:
        shares[0] = left
    else:
        share = (left - KNOTS[above - 1]) / (KNOTS[above] - KNOTS[above - 1])
        shares[above - 1 : above + 1] = 1 - share, share
    return shares


def crowding(seats: int) -> float:
    """How much the prices of a crowded table count."""
    return min(1.0, (seats - 2) / 2)


class Prices:
    """What each asset is worth at one table, with so many rounds to come."""

    def __init__(self, weights: Weights, seats: int, left: float) -> None:
        self.left = left
        shares = knot_shares(left)
        crowd = crowding(seats)
        self.of: dict[str, float] = defaultdict(float)
        for table, weight in ((weights.prices, 1 - crowd), (weights.crowded, crowd)):
            for asset, row in table.items():
                self.of[asset] += weight * sum(map(mul, row, shares))
        # A credit that will come at an unknown time is judged by the idle die that it may recruit.
        self.credit = max(0.0, -0.6 * self.of["idle"])

    def total(self, assets: Mapping[str, float]) -> float:
        return sum([self.of[asset] * amount for asset, amount in assets.items()])


prices_at = lru_cache(maxsize=256)(Prices)
