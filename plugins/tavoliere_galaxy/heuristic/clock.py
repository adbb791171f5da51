"""How many rounds are still to come."""

from functools import lru_cache
from math import sqrt
from operator import mul

from ..state.galaxy import Galaxy
from .goals import goals_of
from .weights import KNOTS, Weights

# How far the clock runs down in each of Develop and Settle, and in a round that may have either.
_BUILDING_PHASE = 0.6
_ROUND = 1.0
# The chips that a table is expected to earn in a round, for each one that it has averaged so far.
_CHIP_GROWTH = 2.0
# The points that the leader scores in a round.
_POINTS_A_ROUND = 3.5


def missing_tiles(galaxy: Galaxy) -> list[int]:
    """How many tiles each tableau lacks to end the game, fewest first."""
    size = galaxy.options.tableau_size
    if written := galaxy.table.written:
        size = min(size, goals_of(written).limits.get("tiles", size))
    return sorted([size - len(empire.tableau) for empire in galaxy.players])


def signs(first: int, second: int, seats: int) -> list[float]:
    """What the rounds to come are guessed from: the tiles that the two largest tableaux lack."""
    at_any_table = [1.0, first, sqrt(first), sqrt(second)]
    beyond_two_seats = [first, sqrt(second)] if seats > 2 else [0.0, 0.0]
    return at_any_table + beyond_two_seats


@lru_cache(maxsize=1024)
def _by_tiles(weights: Weights, first: int, second: int, seats: int) -> float:
    most = 2 * KNOTS[-1]  # the fit knows nothing of much longer games
    known = signs(min(first, most), min(second, most), seats)
    return float(sum(map(mul, weights.clock, known)))


def rounds_to_come(galaxy: Galaxy, weights: Weights) -> float:
    """The rounds that would be played, if one were just about to start."""
    first, second = missing_tiles(galaxy)[:2]
    if first <= 0 or galaxy.pool <= 0:
        return 0.0
    rounds = _by_tiles(weights, first, second, galaxy.seats)
    if chips := sum([empire.chips for empire in galaxy.players]):
        rounds = min(rounds, 0.5 + galaxy.pool * galaxy.round / (_CHIP_GROWTH * chips))
    if galaxy.table.written:
        rounds = min(rounds, _by_rules(galaxy))
    return max(1.0, rounds)


def _by_rules(galaxy: Galaxy) -> float:
    """The rounds until a rule in a file ends the game, with this one."""
    limits = goals_of(galaxy.table.written).limits
    rounds = float(last_round(galaxy) - galaxy.round + 1)
    if "score" in limits:
        rounds = min(rounds, 0.5 + (limits["score"] - max(galaxy.scores())) / _POINTS_A_ROUND)
    if "chips" in limits and (chips := max([empire.chips for empire in galaxy.players])):
        pace = _CHIP_GROWTH * chips / galaxy.round
        rounds = min(rounds, 0.5 + (limits["chips"] - chips) / pace)
    return rounds


def last_round(galaxy: Galaxy) -> int:
    last = galaxy.options.max_rounds
    written = galaxy.table.written
    return min(last, goals_of(written).limits.get("round", last)) if written else last


def rounds_left(galaxy: Galaxy, weights: Weights) -> float:
    """The rounds that will follow this one."""
    left = rounds_to_come(galaxy, weights)
    phase = galaxy.phase
    selected = galaxy.selected
    if phase in ("round_start", "roll", "assign"):
        left -= _ROUND
    elif phase == "explore":
        left -= _BUILDING_PHASE * len({"develop", "settle"}.intersection(selected))
    return max(0.0, min(left, last_round(galaxy) - galaxy.round))


def rounded(left: float) -> float:
    """A number of rounds in coarse steps, so that few lists of prices are ever worked out."""
    if left < 1.5:
        steps = 4
    elif left < 4:
        steps = 2
    else:
        steps = 1
    return min(round(left * steps) / steps, KNOTS[-1])
