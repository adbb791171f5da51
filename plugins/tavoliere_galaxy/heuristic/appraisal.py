"""What a tile is worth to an empire, built or in a stack, judged by its data alone."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.tiles.bonuses import Bonus
from ..state.tiles.effects import GainCredits, GainDice, GainGood, RemoveDie
from ..state.tiles.faces import Face, TileSet
from ..state.tiles.powers import Keep, Reassign, Rebate
from ..terms import PHASE_OF, STACKS, Colour, Stack
from .cash import cup
from .outlook import Outlook
from .powers import growth, power_assets
from .weights import Prices, Weights

# The workers that selecting and a Dictate add to those rolled, and those that a power adds.
_STEERED = 1.5
_REASSIGNED = 0.7
# The worth of a tile that takes more dice than the empire owns, and so blocks its stack.
_BLOCKED = -3.0
# More dice than this add nothing to the crowd in the cup.
MOST_DICE = 16
# Tiles under the top one count up to this many.
MOST_SPARE = 4


class Quote(NamedTuple):
    """What building a tile would take and bring."""

    cost: int  # in dice, after discounts
    points: float
    promise: float  # the worth of its dice, goods and powers
    credits: int  # those that it pays, less those that it takes to recruit its dice


class Building(NamedTuple):
    """What some dice would make of a stack."""

    worth: float  # of the tiles built and of what remains, without the credits
    credits: int  # those that the built tiles pay
    built: int
    spent: int


TOP_ASSETS = (
    "top_points",
    "top_promise",
    "top_work",
    "top_due",
    "top_paid",
    "top_bargain",
    "top_excess",
    "top_near",
    "waiting",
    "long_waiting",
)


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
def _reaches(tiles: TileSet, dice: tuple[Colour, ...], reassigns: int) -> dict[Stack, float]:
    """The workers that a good round brings to each stack."""
    reaches = dict.fromkeys(STACKS, _STEERED + _REASSIGNED * min(3, reassigns))
    for die in dice:
        faces = tiles.dice[die].faces
        for stack, phase in PHASE_OF.items():
            reaches[stack] += (faces.count(phase) + faces.count("wild")) / len(faces)
    return reaches


class Appraisal(Outlook):
    """An outlook that can also price tiles."""

    # Is it the seat's own score that has to be the highest?
    plays_alone = True

    def __init__(
        self, galaxy: Galaxy, seat: int, weights: Weights, left: float | None = None
    ) -> None:
        super().__init__(galaxy, seat, weights, left)
        self._bonuses = [face.bonus for face in self.tableau if face.bonus]
        self.reach = _reaches(self.tiles, self.dice, len(self.empire.powers.of(Reassign)))
        self._refunds = bool(self.empire.powers.of(Keep) or self.empire.powers.of(Rebate))
        self._quotes: dict[str, Quote] = {}
        self._merits: dict[tuple[str, int], float] = {}

    def quote(self, face: Face) -> Quote:
        if (quote := self._quotes.get(face.key)) is None:
            quote = self._quotes[face.key] = self._quote(face)
        return quote

    def merit(self, face: Face, waiting: int = 0) -> float:
        """The worth of having a tile on top of its stack, with so many dice on it."""
        if (merit := self._merits.get((face.key, waiting))) is None:
            quote, stack, merit = self.quote(face), face.stack, _BLOCKED
            if quote.cost <= len(self.dice):
                merit = top_worth(self.prices, stack, quote, self.reach[stack], waiting)
                merit += (1 - self.patience) * min(waiting, quote.cost) / 2
            self._merits[face.key, waiting] = merit
        return merit

    def stack_worth(self, faces: Sequence[Face], waiting: int) -> float:
        """The worth of a stack, top first, with so many dice on it."""
        if not faces:
            return 0.0
        worth, under = self.merit(faces[0], waiting), len(faces) - 1
        if under:
            worth += self.price["second_tile"] * self.merit(faces[1])
            worth += self.price["spare_tile"] * (under if under < MOST_SPARE else MOST_SPARE)
            if under > 1:
                worth += self.price["third_tile"] * self.merit(faces[2])
        return worth

    def building(self, faces: Sequence[Face], dice: int) -> Building:
        """What becomes of a stack if its phase takes place, with so many dice in all."""
        worth, credits, built, spent = 0.0, 0, 0, 0
        for face in faces:
            cost, points, promise, pay = self.quote(face)
            if spent + cost > dice:
                break
            worth, credits = worth + points + promise, credits + pay
            built, spent = built + 1, spent + cost
        return Building(
            worth + self.stack_worth(faces[built:], dice - spent), credits, built, spent
        )

    def _quote(self, face: Face) -> Quote:
        empire, price = self.empire, self.price
        cost, points, promise, credits = empire.cost(face), float(face.cost), 0.0, 0
        gained: list[Colour] = []
        for effect in face.effects:
            if isinstance(effect, GainDice):
                gained += effect.dice
                credits -= len(effect.dice) * (effect.to == "citizenry")
            elif isinstance(effect, GainGood) and face.colour and face.colour != "gray":
                gained.append(face.colour)
                promise += self.good_worth(face, face.colour)
                promise += price["glut"] * len(empire.goods)
            elif isinstance(effect, GainCredits):
                credits += min(effect.credits, self.galaxy.options.max_credits)
            elif isinstance(effect, RemoveDie):
                promise -= self._die_gained("home")
                credits += 1
        for die in gained:
            promise += self._die_gained(die)
        if face.colour and face.colour != "gray":
            promise += self._market_gained(face, gained)
        for power in face.powers:
            for asset, amount in power_assets(self, power):
                promise += price[asset] * amount
        if face.bonus:
            asset, amount = growth(face.bonus)
            promise += price[asset] * amount
            points += self._bonus_if_built(face, face.bonus)
        for bonus in self._bonuses:
            points += self._added_to(bonus, face, gained)
        if self._refunds:
            credits += self._refund(face, cost)
        return Quote(cost, points, promise, credits)

    def _die_gained(self, die: Colour) -> float:
        worlds = len(self.colours) if die == "consumption" else self.colours.count(die)
        crowd = _crowding(self.prices, len(self.dice))
        return self.die_worth[die] + crowd + self.price["match"] * worlds / 4

    def _market_gained(self, world: Face, gained: list[Colour]) -> float:
        price, dice = self.price, [*self.dice, *gained]
        return float(
            price["market"]
            + price["market_price"] * self.trade_price(world)
            + price["first_markets"] / (1 + len(self.markets))
            + price["match"] * (dice.count(world.colour) + dice.count("consumption")) / 4  # type: ignore[arg-type]
        )

    def _bonus_if_built(self, face: Face, bonus: Bonus) -> int:
        empire = self.empire
        built = Empire(
            chips=empire.chips,
            tableau=[*empire.tableau, face.key],
            goods={"": [good for _world, good in self.goods()]} if bonus.count == "goods" else {},
            cup=[*self.dice],
        )
        return bonus.score(built, self.tiles.faces)

    def _added_to(self, bonus: Bonus, face: Face, gained: list[Colour]) -> float:
        """The points that a tile and its dice add to a bonus, without the rounding."""
        if bonus.count == "dice_colors":
            gained = [die for die in gained if die not in self.dice]
        return _counted(bonus, face, tuple(gained)) * bonus.points / bonus.every

    def _refund(self, face: Face, cost: int) -> int:
        """The credits that powers pay or save when a tile is completed."""
        refund, powers = 0, self.empire.powers
        for keep in powers.of(Keep):
            if keep.suits(face):
                refund += keep.count + sum(map(self.dice.count, keep.dice)) // 2
        refund = min(refund, cost)
        for rebate in powers.of(Rebate):
            refund += rebate.credits * rebate.suits(face)
        return refund


@lru_cache(maxsize=1024)
def _crowding(prices: Prices, owned: int) -> float:
    """What it does to a die's worth, that so many are owned already."""
    crowd = prices.of["crowd"] * min(owned, MOST_DICE) / 10
    return crowd + prices.of["cup"] * (cup(owned) - cup(owned - 1))


@lru_cache(maxsize=2048)
def _counted(bonus: Bonus, face: Face, dice: tuple[Colour, ...]) -> int:
    return bonus.counted(Empire(tableau=[face.key], cup=[*dice]), {face.key: face})
