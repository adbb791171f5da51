"""What a tile is worth while it lies on top of a stack, and has yet to be built."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from ..state.tiles.faces import TileSet
from ..terms import PHASE_OF, STACKS, Colour, Stack
from .weights import Prices

# The workers that selecting and a Dictate add to those rolled, and those that a power adds.
_STEERED = 1.5
_REASSIGNED = 0.7

TOP_ASSETS = (
    "top_points",  # this and the next two are scaled by the chance of finishing in time
    "top_promise",
    "top_work",  # the dice that it still lacks
    "top_due",  # its profit, as far as it could be built in the next round
    "top_paid",  # its profit, by the share of its cost that is paid
    "top_bargain",  # never below zero, since a poor tile can be abandoned
    "top_excess",  # the dice that it lacks beyond what a good round brings
    "top_near",  # being a die or none short
    "waiting",  # the dice on it
    "long_waiting",  # the same, by the rounds that they must wait
)


class Quote(NamedTuple):
    """What building a tile would take and bring."""

    cost: int  # in dice, after discounts
    points: float
    promise: float  # the worth of its dice, goods and powers
    credits: int  # those that it pays, less those that it takes to recruit its dice


def top_assets(prices: Prices, quote: Quote, reach: float, waiting: int) -> tuple[float, ...]:
    """How much of each of `TOP_ASSETS` a top tile has, if a good round brings `reach` workers."""
    cost, points, promise, credits = quote
    missing = cost - waiting if cost > waiting else 0
    strain = missing / reach
    chance = 1 / (1 + (strain / (prices.left if prices.left > 1 else 1)) ** 3)
    excess = missing - reach if missing > reach else 0
    promise += credits * prices.credit
    profit = points + promise - cost * prices.credit
    bargain = chance * (points + 0.7 * promise - (0.5 + prices.credit) * missing) - 0.5 * excess
    return (
        points * chance,
        promise * chance,
        missing * chance,
        profit / (1 + 3 * strain * strain),
        profit * (cost - missing) / cost if waiting and cost else 0,
        bargain if bargain > 0 else 0,
        excess,
        1 / (1 + missing * missing),
        waiting,
        waiting * strain,
    )


@lru_cache(maxsize=256)
def _top_prices(prices: Prices) -> list[float]:
    return [prices.of[asset] for asset in TOP_ASSETS]


def top_worth(prices: Prices, stack: Stack, quote: Quote, reach: float, waiting: int) -> float:
    """The worth of a tile on top of a stack, with the dice that wait on it."""
    amounts = top_assets(prices, quote, reach, waiting)
    worth: float = sum(map(mul, _top_prices(prices), amounts), prices.of[stack])
    return worth


@lru_cache(maxsize=4096)
def reaches(tiles: TileSet, dice: tuple[Colour, ...], reassigns: int) -> dict[Stack, float]:
    """The workers that a good round brings to each stack."""
    reaches = dict.fromkeys(STACKS, _STEERED + _REASSIGNED * min(3, reassigns))
    for die in dice:
        faces = tiles.dice[die].faces
        for stack, phase in PHASE_OF.items():
            reaches[stack] += (faces.count(phase) + faces.count("wild")) / len(faces)
    return reaches
