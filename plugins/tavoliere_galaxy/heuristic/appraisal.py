"""What a tile is worth to an empire, built or in a stack, judged by its data alone."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.tiles.bonuses import Bonus
from ..state.tiles.effects import GainCredits, GainDice, GainGood, RemoveDie
from ..state.tiles.faces import Face
from ..state.tiles.powers.assign import Reassign
from ..state.tiles.powers.build import Keep, Rebate
from ..terms import Colour
from .cash import cup
from .outlook import Outlook
from .powers import growth, power_assets, shortfall, unfitted_faces, unfitted_powers
from .top_tile import Quote, reaches, top_worth
from .weights import Prices, Weights

# The worth of a tile that takes more dice than the empire owns, and so blocks its stack.
_BLOCKED = -3.0
# More dice than this add nothing to the crowd in the cup.
MOST_DICE = 16
# Tiles under the top one count up to this many.
MOST_SPARE = 4


class Building(NamedTuple):
    """What some dice would make of a stack."""

    worth: float  # of the tiles built and of what remains, without the credits
    credits: int  # those that the built tiles pay
    built: int
    spent: int


class Appraisal(Outlook):
    """An outlook that can also price tiles."""

    # Is it the seat's own score that has to be the highest?
    plays_alone = True

    def __init__(
        self,
        galaxy: Galaxy,
        seat: int,
        weights: Weights,
        left: float | None = None,
        *,
        is_typical: bool = False,
    ) -> None:
        super().__init__(galaxy, seat, weights, left, is_typical=is_typical)
        self._bonuses = [face.bonus for face in self.tableau if face.bonus]
        self.reach = reaches(self.tiles, self.dice, len(self.empire.powers.of(Reassign)))
        self._refunds = bool(self.empire.powers.of(Keep) or self.empire.powers.of(Rebate))
        self.unfitted = unfitted_faces(galaxy.options)
        self._quotes: dict[str, Quote] = {}
        self._merits: dict[tuple[str, int], float] = {}

    def quote(self, face: Face) -> Quote:
        if (quote := self._quotes.get(face.key)) is None:
            quote = self._quotes[face.key] = self._quote(face)
        return quote

    def merit(self, face: Face, waiting: int = 0) -> float:
        """The worth of having a tile on top of its stack, with so many dice on it."""
        if (merit := self._merits.get((face.key, waiting))) is None:
            quote = self.quote(face)
            stack = face.stack
            merit = _BLOCKED
            if quote.cost <= len(self.dice):
                merit = top_worth(self.prices, stack, quote, self.reach[stack], waiting)
                merit += (1 - self.patience) * min(waiting, quote.cost) / 2
            self._merits[face.key, waiting] = merit
        return merit

    def stack_worth(self, faces: Sequence[Face], waiting: int) -> float:
        """The worth of a stack, top first, with so many dice on it."""
        if not faces:
            return 0.0
        worth = self.merit(faces[0], waiting)
        under = len(faces) - 1
        if under:
            worth += self.price["second_tile"] * self.merit(faces[1])
            worth += self.price["spare_tile"] * (under if under < MOST_SPARE else MOST_SPARE)
            if under > 1:
                worth += self.price["third_tile"] * self.merit(faces[2])
        return worth

    def building(self, faces: Sequence[Face], dice: int) -> Building:
        """What becomes of a stack if its phase takes place, with so many dice in all."""
        worth = 0.0
        credits = built = spent = 0
        for face in faces:
            cost, points, promise, pay = self.quote(face)
            if spent + cost > dice:
                break
            worth = worth + points + promise
            credits += pay
            built += 1
            spent += cost
        worth += self.stack_worth(faces[built:], dice - spent)
        return Building(worth, credits, built, spent)

    def unfitted_worth(self, face: Face) -> float:
        """What a home-made face's rules and powers will pay, beyond what the fitted prices say."""
        unfitted = unfitted_powers(self.tiles)
        worth = sum([shortfall(self, power) for power in face.powers if power in unfitted])
        if self.rules:
            worth += self.rules.lasting(face, for_anybody=self.is_typical)
        return worth

    @cached_property
    def unfitted_in_sight(self) -> frozenset[str]:
        """The home-made tiles that pay, and that the seat can see are not in the bag."""
        seen = self.empire.developments + self.empire.worlds
        for empire in self.galaxy.players:
            seen += empire.tableau + empire.developments[:1] + empire.worlds[:1]
        tile_of = self.tiles.tile_of
        tiles = {tile_of[face] for face in self.unfitted if face in tile_of}
        return frozenset(tiles.intersection(map(tile_of.get, seen)))

    def _quote(self, face: Face) -> Quote:
        empire, price = self.empire, self.price
        cost = self.tariff.cost(face)
        points = float(face.cost)
        promise = 0.0
        credits = 0
        gained: list[Colour] = []
        for effect in face.effects:
            if isinstance(effect, GainDice):
                gained += effect.dice
                if effect.to == "citizenry":
                    credits -= len(effect.dice)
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
        if face.key in self.unfitted:
            promise += self.unfitted_worth(face)
        if self.rules and self.rules.rewards_building and not self.is_typical:
            points += self.rules.completion(face)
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
        price = self.price
        dice: list[str | None] = [*self.dice, *gained]
        matching = dice.count(world.colour) + dice.count("consumption")
        return float(
            price["market"]
            + price["market_price"] * self.trade_price(world)
            + price["first_markets"] / (1 + len(self.markets))
            + price["match"] * matching / 4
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
            if rebate.suits(face):
                refund += rebate.credits
        return refund


@lru_cache(maxsize=1024)
def _crowding(prices: Prices, owned: int) -> float:
    """What it does to a die's worth, that so many are owned already."""
    crowd = prices.of["crowd"] * min(owned, MOST_DICE) / 10
    return crowd + prices.of["cup"] * (cup(owned) - cup(owned - 1))


@lru_cache(maxsize=2048)
def _counted(bonus: Bonus, face: Face, dice: tuple[Colour, ...]) -> int:
    return bonus.counted(Empire(tableau=[face.key], cup=[*dice]), {face.key: face})
