"""The numbers behind the heuristic. `benchmarks/tune_galaxy.py` writes their values."""

import tomllib
from pathlib import Path
from typing import NamedTuple


class Weights(NamedTuple):
    """Worths are in victory points, unless a comment gives another unit."""

    # Time and money.
    tile_pace: float  # tiles that the leader builds in a round
    chip_pace: float  # chips that a player earns in a round
    credit: float  # $1, to a player who can just recruit every die
    thrift: float  # the share of that worth which each spare $1 takes away
    payback: float  # rounds that a credit needs to earn its full worth
    debt: float  # credits to set aside for each die on a stack
    # A die, for each round left.
    die: float
    wild_face: float
    building_face: float
    matching_die: float  # more for a die that matches every world
    # A tile, for each round left.
    market: float  # each $1 of a world's trade price
    first_markets: float  # a world that holds goods, shared among those already owned
    reassign: float  # one free move of a worker
    crowding: float  # the share of that which each Reassign power already owned takes away
    dictate: float
    lent_explorer: float
    lent_shipper: float
    sifting: float  # powers that choose among tiles
    discount: float
    keep: float
    rebate: float
    income: float
    shipping_credit: float
    shipping_chip: float
    extra_good: float
    growth: float  # the share by which a bonus is expected to grow
    # Choosing tiles.
    work: float  # a die spent on a tile
    bulk: float  # a tile's cost squared, over the dice owned
    reach: float  # the share of the dice that can go to one stack in a round
    picky: float  # how far above the average tile a tile must be, not to be abandoned
    ready: float  # being able to finish a tile in this round
    first_tile: float  # scouting for an empty stack
    second_tile: float
    renewal: float  # the share of an abandoned tile's shortfall that scouting wins back
    # A round's work.
    development: float  # each point of a development's cost
    world: float
    promise: float  # the share of a tile's later worth that finishing it now gains
    progress: float  # the share of a die's work that counts while the tile is unfinished
    produce: float  # the share of a good's pay that producing it earns
    stored: float  # the die that a good ties up
    helping: float  # making a phase happen that the others want


FILE = Path(__file__).with_name("weights.toml")
_TABLES = tomllib.loads(FILE.read_text(encoding="utf-8"))

TUNED = Weights(**_TABLES["play"])
# The coefficients of `forecast.signs`, for each phase, and those of `evaluation.assets`.
FORECAST: list[list[float]] = _TABLES["forecast"]["coefficients"]
EVALUATION: list[float] = _TABLES["evaluation"]["coefficients"]
SPREAD: float = _TABLES["evaluation"]["spread"]
