"""What credits are worth: dice to roll in the next round, and savings for a costly tile."""

from functools import lru_cache
from itertools import pairwise
from math import log

from .weights import Prices

# Credits, idle dice and dice in the cup are not told apart beyond this many.
MOST = 12
# Even in the last round, credits break ties.
_LEAST_CREDIT = 0.01


@lru_cache(maxsize=64)
def cup(rolled: int) -> float:
    """The last few dice in a cup count for more than their number. This is flat at seven."""
    rolled = max(0, min(rolled, MOST))
    return log(1 + rolled) - rolled / 8


def cash_assets(balance: int, free: int, bill: int) -> dict[str, float]:
    """What recruiting leaves of a balance: credits, at least $1 (G25), or else idle dice.

    `free` counts the dice that are not on a stack or a world, and `bill` is the dearer top tile.
    """
    credits, idle = max(1, min(balance, MOST)), max(0, min(-balance, MOST))
    return {
        "credit": credits,
        "first_credits": log(credits),
        "savings": log(credits) * bill / 3,
        "idle": idle,
        "idle_of_many": idle * (free - 8) / 8,
        "cup": cup(free - idle),
    }


@lru_cache(maxsize=4096)
def cash_worths(prices: Prices, free: int, bill: int) -> list[float]:
    """The worth of ending a round with each balance, from -MOST to MOST."""
    totals = [prices.total(cash_assets(balance, free, bill)) for balance in range(-MOST, MOST + 1)]
    worths = [0.0]
    for before, after in pairwise(totals):
        worths.append(worths[-1] + max(_LEAST_CREDIT, after - before))
    return worths
