"""What the tiles in the bag should be worth. It goes by the whole set, and so by no secret."""

from functools import lru_cache
from operator import mul

from ..state.empire import Empire
from ..state.tiles.powers.build import Discount
from ..terms import STACKS, Colour, Stack
from .appraisal import Appraisal
from .top_tile import Quote, top_worth

MOST_DRAWS = 8
# The dice of a middling empire, in the order in which it gains them.
_USUAL_DICE: list[Colour] = ["military", "novelty", "rare", "home", "home", "home", "home", "home"]
_USUAL_DICE += ["genes", "military", "novelty", "rare", "alien"]
_MOST_CACHED = 512
_NONE: frozenset[str] = frozenset()


class Bag:
    """What each tile of a set would bring to a middling empire with so many dice."""

    def __init__(self, appraisal: Appraisal, dice: int) -> None:
        tiles = appraisal.tiles
        blank = appraisal.galaxy.copy()
        blank.players = [Empire(cup=_USUAL_DICE[:dice]) for _seat in range(blank.seats)]
        blank.players[0].tableau = [*next(iter(tiles.factions.items())), tiles.home_worlds[0]]
        usual = Appraisal(blank, 0, appraisal.weights, appraisal.left, is_typical=True)
        self.prices = appraisal.prices
        self.quotes = {
            stack: {tile: usual.quote(tiles.faces[tiles.side(tile, stack)]) for tile in tiles.tiles}
            for stack in STACKS
        }


_BAGS: dict[object, Bag] = {}


def _bag(appraisal: Appraisal) -> Bag:
    options = appraisal.galaxy.options
    dice = min(len(appraisal.dice), len(_USUAL_DICE))
    written = appraisal.galaxy.table.written if appraisal.unfitted else None
    rules = options.max_credits, options.consume, written
    key = appraisal.prices, dice, appraisal.tiles, rules
    if (bag := _BAGS.get(key)) is None:
        if len(_BAGS) >= _MOST_CACHED:
            _BAGS.clear()
        bag = _BAGS[key] = Bag(appraisal, dice)
    return bag


def best_draws(appraisal: Appraisal, stack: Stack, dice: int, *, builds: bool) -> list[float]:
    """The expected worth of the best of 1, 2, … tiles, on top of a stack with so many dice.

    If the stack `builds` in this round, a tile that those dice pay for counts as built.
    """
    discount = 0
    for power in appraisal.empire.powers.of(Discount):
        if power.stack == stack and not (power.worlds or power.only_reassign):
            discount += power.amount
    reach = round(appraisal.reach[stack])
    reward = 0
    if appraisal.rules:
        saving, reward = appraisal.rules.usual_terms(stack, appraisal.tariff)
        discount += saving
    # One home-made tile can outshine all the rest, and is not to be hunted once it has been found.
    gone = appraisal.unfitted_in_sight if appraisal.unfitted else _NONE
    builds = builds and dice > 0
    return _best_draws(_bag(appraisal), gone, stack, reach, discount, reward, dice, builds)


@lru_cache(maxsize=8192)
def _best_draws(
    bag: Bag,
    gone: frozenset[str],
    stack: Stack,
    reach: int,
    discount: int,
    reward: int,
    dice: int,
    builds: bool,
) -> list[float]:
    prices = bag.prices
    worths = []
    for tile, quote in bag.quotes[stack].items():
        if tile in gone:
            continue
        cost, points, promise, credits = quote
        if discount or reward:
            cost = max(min(1, cost), cost - discount)
            points += reward
            quote = Quote(cost, points, promise, credits)
        if builds and cost <= dice:
            worths.append(points + promise + prices.credit * (credits - cost))
        elif cost > 2 * reach + 2:  # it would be abandoned in its turn
            worths.append(0.0)
        else:
            worths.append(top_worth(prices, stack, quote, reach, dice))
    worths.sort()
    return [sum(map(mul, chances, worths)) for chances in _chances_of_best(len(worths))]


@lru_cache(maxsize=8)
def _chances_of_best(tiles: int) -> list[list[float]]:
    """For each number of draws, each tile's chance of being the best, from the worst tile up."""
    return [
        [((rank + 1) / tiles) ** draws - (rank / tiles) ** draws for rank in range(tiles)]
        for draws in range(1, MOST_DRAWS + 1)
    ]
