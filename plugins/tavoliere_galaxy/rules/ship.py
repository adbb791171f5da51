"""Ship: G20 to G23."""

from collections.abc import Iterable
from typing import NamedTuple

from tavoliere import N_, Move, Steps

from ..notation import BOUGHT, CONSUME, CONSUMED, TRADE, TRADE_AND_BUY, TRADED, rules
from ..state.galaxy import Galaxy
from ..state.options import GalaxyOptions
from ..state.tiles.faces import Face
from ..state.tiles.powers.base import Powers
from ..state.tiles.powers.ship import BuyChip, ConsumeBonus, Paying, TradeBonus
from ..terms import Colour, colours_of


class Pay(NamedTuple):
    credits: int
    chips: int


def trade_pay(options: GalaxyOptions, powers: Powers, world: Face, good: Colour) -> Pay:  # G21
    assert world.colour is not None
    price = options.tile_set.trade_prices[world.colour]
    return _with_bonuses(price, 0, powers.of(TradeBonus), world, good)


def consume_pay(
    options: GalaxyOptions, powers: Powers, world: Face, good: Colour, shipper: Colour
) -> Pay:  # G22
    matching = (world.colour, "consumption")
    chips = 1
    if good in matching:
        chips += 1
    if shipper in matching and (good in matching or options.consume == "independent"):
        chips += 1
    return _with_bonuses(0, chips, powers.of(ConsumeBonus), world, good)


def _with_bonuses(
    credits: int, chips: int, powers: Iterable[Paying], world: Face, good: Colour
) -> Pay:
    for power in powers:
        if power.suits(world) and power.takes(good):
            credits += power.credits
            chips += power.chips
    return Pay(credits, chips)


@rules.choice("G12", N_("Trade or consume a good, with a shipper."))
def ship(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    moves: list[Move] = []
    if not empire.goods:
        return moves
    shippers = colours_of(empire.crew("ship"))
    if not shippers:
        return moves
    for world, goods in sorted(empire.goods.items()):
        for good in colours_of(goods):
            kinds = [TRADE, CONSUME]
            if may_buy(galaxy, seat, galaxy.faces[world], good):
                kinds.insert(1, TRADE_AND_BUY)
            moves += [kind[world, good, shipper] for kind in kinds for shipper in shippers]
    return moves


def may_buy(galaxy: Galaxy, seat: int, world: Face, good: Colour) -> bool:
    empire = galaxy.players[seat]
    for power in empire.powers.of(BuyChip):
        if power.suits(world) and power.takes(good):
            pay = trade_pay(galaxy.options, empire.powers, world, good)
            return empire.credits + pay.credits > 0
    return False


@rules.on(ship, TRADE)
def trade(galaxy: Galaxy, seat: int, world: str, good: Colour, shipper: Colour) -> Steps:
    pay = trade_pay(galaxy.options, galaxy.players[seat].powers, galaxy.faces[world], good)
    galaxy.emit(TRADED, seat, **_deliver(galaxy, seat, world, good, shipper, pay))
    return [ship()]


@rules.on(ship, TRADE_AND_BUY)
def trade_and_buy(galaxy: Galaxy, seat: int, world: str, good: Colour, shipper: Colour) -> Steps:
    follow = trade(galaxy, seat, world, good, shipper)
    galaxy.players[seat].credits -= 1
    galaxy.award(seat, 1)
    galaxy.emit(BOUGHT, seat)
    return follow


@rules.on(ship, CONSUME)
def consume(galaxy: Galaxy, seat: int, world: str, good: Colour, shipper: Colour) -> Steps:
    powers = galaxy.players[seat].powers
    pay = consume_pay(galaxy.options, powers, galaxy.faces[world], good, shipper)
    galaxy.emit(CONSUMED, seat, **_deliver(galaxy, seat, world, good, shipper, pay))
    return [ship()]


def _deliver(
    galaxy: Galaxy, seat: int, world: str, good: Colour, shipper: Colour, pay: Pay
) -> dict[str, object]:  # G20
    """Ship a good and take the pay. Return the data of the event."""
    empire = galaxy.players[seat]
    empire.take(good, world)
    empire.citizenry.append(good)
    empire.spend(shipper, "ship")
    galaxy.award(seat, pay.chips)
    gained = galaxy.pay(seat, pay.credits)
    return {"world": world, "good": good, "shipper": shipper, "credits": gained, "chips": pay.chips}
