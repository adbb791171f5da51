"""`Outlook`: what credits, dice and goods are worth to one player just now."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ..rules.tariff import Pay, Tariff, tariff_of
from ..state.galaxy import Galaxy
from ..state.tiles.faces import Face, TileSet
from ..terms import COLOURS, COLUMNS, Colour
from .cash import MOST, cash_worths, cup
from .clock import rounded, rounds_left
from .weights import Prices, Weights, prices_at

if TYPE_CHECKING:
    from .written import RuleAppraisal

# Among equals, the die with more wild faces is the better one.
_TIE_BREAK = 0.001


@lru_cache(maxsize=64)
def die_assets(tiles: TileSet, colour: Colour) -> dict[str, float]:
    """A die is judged by its faces, and by whether it matches every world."""
    faces = tiles.dice[colour].faces
    shares = {f"{column}_faces": faces.count(column) / len(faces) for column in COLUMNS[1:]}
    return {"die": 1, "matching_die": 1 if colour == "consumption" else 0, **shares}


@lru_cache(maxsize=256)
def _dice_worths(tiles: TileSet, prices: Prices) -> dict[Colour, float]:
    assets = {colour: die_assets(tiles, colour) for colour in COLOURS}
    return {
        die: prices.total(owned) + _TIE_BREAK * owned["wild_faces"] for die, owned in assets.items()
    }


class Outlook:
    """One seat's prospects. Of the other seats it reads only what is public.

    A worth is what a thing should add to the seat's final score, in the rounds that are `left`.
    An outlook that `is_typical` stands for any empire, so no rule in a file reads its state.
    """

    def __init__(
        self,
        galaxy: Galaxy,
        seat: int,
        weights: Weights,
        left: float | None = None,
        *,
        is_typical: bool = False,
    ) -> None:
        self.galaxy = galaxy
        self.seat = seat
        self.weights = weights
        self.empire = empire = galaxy.players[seat]
        self.is_typical = is_typical
        self.tariff = Tariff(galaxy.options, empire) if is_typical else tariff_of(galaxy, seat)
        self.tiles = galaxy.options.tile_set
        # Below 1 once a game drags on, as it does if a set has no tiles left that can be built.
        # Points in hand then take over from prospects, and the pool brings the end.
        self.patience = min(1.0, 1.5 * galaxy.options.tableau_size / galaxy.round) ** 4
        self.left = rounded(rounds_left(galaxy, weights) * self.patience if left is None else left)
        self.prices = prices_at(weights, galaxy.seats, self.left)
        self.price = self.prices.of
        self.die_worth = _dice_worths(self.tiles, self.prices)
        self.dice = tuple(sorted(empire.all_dice()))
        self.tableau = galaxy.tableau(seat)
        self.markets = [face for face in self.tableau if face.colour and face.colour != "gray"]
        self.colours: list[str | None] = [world.colour for world in self.markets]
        # The credits that will be left after recruiting; below zero, dice will stand idle.
        self.balance = empire.credits - len(empire.citizenry)
        parked = sum(map(len, (empire.developers, empire.settlers, *empire.goods.values())))
        self.free = min(len(self.dice) - parked, MOST)
        tops = empire.developments[:1] + empire.worlds[:1]
        self.bill = min(6, max([self.tiles.faces[key].cost for key in tops], default=0))
        self._cash = cash_worths(self.prices, self.free, self.bill)
        self.rules: RuleAppraisal | None = None
        if galaxy.table.written:
            from . import written  # most games have no such rules, and need not load their compiler

            self.rules = written.RuleAppraisal(galaxy, seat, self.prices, self.money)

    def reward(self, moment: str, world: Face | None = None, pay: Pay | None = None) -> float:
        """What rules in a file add to one worker's work."""
        if self.rules is None or self.is_typical:
            return 0.0
        return self.rules.work(moment, world, pay)

    def cash(self, balance: int) -> float:
        """The worth of ending the round with so many more credits than dice to recruit."""
        if balance < -MOST:
            return self._cash[0]
        if balance > MOST:
            return self._cash[-1]
        return self._cash[balance + MOST]

    def priced(self, worths: list[float], credits: list[int]) -> list[float]:
        """Some worths, each with that of its credits added."""
        cash, balance = self.cash, self.balance
        before = cash(balance)
        return [
            worth - before + cash(balance + gained)
            for worth, gained in zip(worths, credits, strict=True)
        ]

    def parking(self, dice: int) -> float:
        """What leaving more dice on stacks or worlds does to a cup, beyond their own price."""
        return self.price["cup"] * (cup(self.free - dice) - cup(self.free)) if dice else 0.0

    def money(self, credits: int, after: int = 0) -> float:
        """The worth of gaining or losing some credits, `after` gaining or losing others."""
        cash = self.cash
        balance = self.balance + after
        return cash(balance + credits) - cash(balance)

    def room(self, gained: int = 0) -> int:  # G4
        """How many more credits can be held."""
        return max(0, self.galaxy.options.max_credits - self.empire.credits - gained)

    def trade_price(self, world: Face) -> int:
        return min(self.tariff.trade_price(world), MOST)

    def good_assets(self, world: Face, good: Colour) -> dict[str, float]:
        """A good is judged by what it would pay, and by the shippers that could add a chip."""
        options = self.galaxy.options
        consumed = self.tariff.consume_pay(world, good, "home")
        shippers = 0
        if good in (world.colour, "consumption") or options.consume == "independent":  # G22
            shippers = self.dice.count(world.colour) + self.dice.count("consumption")
        if good == world.colour:  # the good itself cannot ship
            shippers -= 1
        traded = self.tariff.trade_pay(world, good)
        chips = consumed.chips + traded.chips + consumed.credits / 3
        if self.rules:
            rewards = self.reward("consumed", world, consumed), self.reward("traded", world, traded)
            chips += max(rewards)
        return {
            "good": 1,
            "good_credits": min(traded.credits, options.max_credits),
            "good_chips": chips,
            "good_shippers": min(3, max(0, shippers)),
        }

    def good_worth(self, world: Face, good: Colour) -> float:
        """The worth of a die as a good on a world, over that of the same die in the cup."""
        return self.prices.total(self.good_assets(world, good))

    def vacancies(self) -> list[Face]:
        """A world for each good that could be produced."""
        empire = self.empire
        return [
            world
            for world in self.markets
            for _good in range(empire.capacity(world) - len(empire.goods.get(world.key, ())))
        ]

    def goods(self) -> list[tuple[Face, Colour]]:
        """Each good with its world, in an order that owes nothing to names."""
        goods = self.empire.goods
        return [
            (world, good) for world in self.markets for good in sorted(goods.get(world.key, ()))
        ]
