"""`Tariff`: what one empire pays for tiles, and earns by its work."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.options import GalaxyOptions
from ..state.tiles.faces import Face
from ..state.tiles.powers.explore import StockBonus
from ..state.tiles.powers.ship import ConsumeBonus, Paying, TradeBonus
from ..terms import PHASE_OF, Colour
from .quantities import CONSUME_CHIPS, COST, SCOUT_TILES, STOCK_INCOME, TRADE_PRICE, facts_of

STOCK_CREDITS = 2
# The key under which a view's player has the quantities, if rules in a file can change any.
RATES = "rates"


class Pay(NamedTuple):
    credits: int
    chips: int


class Tariff:
    """Rules in a file change the five quantities, and the empire's powers apply afterwards."""

    def __init__(self, options: GalaxyOptions, empire: Empire) -> None:
        self.options = options
        self.empire = empire

    # The quantities

    def base_cost(self, face: Face) -> int:
        return face.cost

    def stock_income(self) -> int:
        return STOCK_CREDITS

    def scout_tiles(self) -> int:
        """Those that are drawn besides one for each abandoned tile."""
        return 1

    def trade_price(self, world: Face) -> int:
        assert world.colour is not None
        return self.options.tile_set.trade_prices[world.colour]

    def consume_chips(self, world: Face, matches: int) -> int:
        """`matches` counts the good and the shipper, as far as each earns a chip."""
        return 1 + matches

    # With the powers

    def cost(self, face: Face) -> int:
        """The dice that complete a tile."""
        return self.empire.discounted(face, self.base_cost(face))

    def stock_pay(self, die: Colour) -> int:  # G13
        credits = self.stock_income()
        for power in self.empire.powers.of(StockBonus):
            if power.takes(die):
                credits += power.credits
        return credits

    def trade_pay(self, world: Face, good: Colour) -> Pay:  # G21
        bonuses = self.empire.powers.of(TradeBonus)
        return _with_bonuses(self.trade_price(world), 0, bonuses, world, good)

    def consume_pay(self, world: Face, good: Colour, shipper: Colour) -> Pay:  # G22
        matching = (world.colour, "consumption")
        matches = 1 if good in matching else 0
        if shipper in matching and (matches or self.options.consume == "independent"):
            matches += 1
        bonuses = self.empire.powers.of(ConsumeBonus)
        return _with_bonuses(0, self.consume_chips(world, matches), bonuses, world, good)


def _with_bonuses(
    credits: int, chips: int, powers: Iterable[Paying], world: Face, good: Colour
) -> Pay:
    for power in powers:
        if power.suits(world) and power.takes(good):
            credits += power.credits
            chips += power.chips
    return Pay(credits, chips)


class _ChangedTariff(Tariff):
    """It asks the rules, as if in the phase that uses each quantity."""

    def __init__(self, galaxy: Galaxy, seat: int) -> None:
        super().__init__(galaxy.options, galaxy.players[seat])
        self._galaxy = galaxy
        self._seat = seat

    def base_cost(self, face: Face) -> int:
        return COST(self._galaxy, face.cost, self._seat, **facts_of(face, PHASE_OF[face.stack]))

    def stock_income(self) -> int:
        return STOCK_INCOME(self._galaxy, super().stock_income(), self._seat, phase="explore")

    def scout_tiles(self) -> int:
        return SCOUT_TILES(self._galaxy, super().scout_tiles(), self._seat, phase="explore")

    def trade_price(self, world: Face) -> int:
        usual = super().trade_price(world)
        return TRADE_PRICE(self._galaxy, usual, self._seat, **facts_of(world, "ship"))

    def consume_chips(self, world: Face, matches: int) -> int:
        usual = super().consume_chips(world, matches)
        return CONSUME_CHIPS(self._galaxy, usual, self._seat, **facts_of(world, "ship"))


class _ShownTariff(Tariff):
    """It reads a view's rates, which have only the tiles that the viewer sees."""

    def __init__(self, options: GalaxyOptions, empire: Empire, rates: Mapping[str, Any]) -> None:
        super().__init__(options, empire)
        self._rates = rates

    def base_cost(self, face: Face) -> int:
        return int(self._rates[COST.name].get(face.key, face.cost))

    def stock_income(self) -> int:
        return int(self._rates[STOCK_INCOME.name])

    def scout_tiles(self) -> int:
        return int(self._rates[SCOUT_TILES.name])

    def trade_price(self, world: Face) -> int:
        return int(self._rates[TRADE_PRICE.name].get(world.key, super().trade_price(world)))

    def consume_chips(self, world: Face, matches: int) -> int:
        chips = self._rates[CONSUME_CHIPS.name].get(world.key)
        return int(chips[matches]) if chips else super().consume_chips(world, matches)


def tariff_of(galaxy: Galaxy, seat: int) -> Tariff:
    if galaxy.table.changes:
        return _ChangedTariff(galaxy, seat)
    return Tariff(galaxy.options, galaxy.players[seat])


def shown_tariff(options: GalaxyOptions, player: Mapping[str, Any]) -> Tariff:
    """That of one of a view's `players`. Its empire has nothing but the tableau."""
    empire = Empire.of(options.tile_set.faces[key] for key in player["tableau"])
    if RATES in player:
        return _ShownTariff(options, empire, player[RATES])
    return Tariff(options, empire)
