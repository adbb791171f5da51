"""Ship: G20 to G23."""

from tavoliere import N_, Move, Steps

from ..notation import BOUGHT, CONSUME, CONSUMED, TRADE, TRADE_AND_BUY, TRADED, rules
from ..state.galaxy import Galaxy
from ..state.tiles.faces import Face
from ..state.tiles.powers.ship import BuyChip
from ..terms import Colour, colours_of
from .tariff import Pay, tariff_of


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
            pay = tariff_of(galaxy, seat).trade_pay(world, good)
            return empire.credits + pay.credits > 0
    return False


@rules.on(ship, TRADE)
def trade(galaxy: Galaxy, seat: int, world: str, good: Colour, shipper: Colour) -> Steps:
    pay = tariff_of(galaxy, seat).trade_pay(galaxy.faces[world], good)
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
    pay = tariff_of(galaxy, seat).consume_pay(galaxy.faces[world], good, shipper)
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
    if galaxy.table.changes:  # the others' prices may depend on the scores, and so `may_buy`
        galaxy.relist()
    return {"world": world, "good": good, "shipper": shipper, "credits": gained, "chips": pay.chips}
