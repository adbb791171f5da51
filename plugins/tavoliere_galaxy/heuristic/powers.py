"""What a power or a bonus amounts to in an empire: the asset it is priced as, and how much."""

from collections.abc import Collection
from functools import lru_cache
from math import sqrt

import attrs

from ..state.options import GalaxyOptions
from ..state.tiles.bonuses import Bonus
from ..state.tiles.faces import TileSet
from ..state.tiles.powers.assign import DictateAgain, DictateMore, Reassign, Reassigning
from ..state.tiles.powers.base import Power
from ..state.tiles.powers.build import Building, Discount, Keep, Rebate
from ..state.tiles.powers.explore import ExtraTile, Rearrange, ScoutToTop, StockBonus
from ..state.tiles.powers.phased import Income, Lend
from ..state.tiles.powers.ship import BuyChip, ExtraGood, Paying, TradeBonus
from ..state.tiles.tile_file import base_set
from ..terms import Colour
from .outlook import Outlook
from .payouts import MOST_CREDITS, times_a_round

Asset = tuple[str, float]

# No count or amount on a home-made tile is trusted to pay beyond this.
_MOST = 4
_BY_KIND: dict[type[Power], str] = {
    DictateAgain: "dictate_again",
    ScoutToTop: "scout_to_top",
    Rearrange: "rearrange",
    ExtraTile: "extra_tile",
}


def power_assets(outlook: Outlook, power: Power) -> list[Asset]:
    """A power of a kind that a variant added counts as a modest one."""
    if kind := _BY_KIND.get(type(power)):
        return [(kind, 1)]
    if isinstance(power, Reassigning):
        return _reassigning(outlook, power)
    if isinstance(power, Building):
        return _building(outlook, power)
    if isinstance(power, Income):
        times = _times(outlook, power)
        credits = min(power.credits, _MOST) * times
        chips = power.chips * times
        return [(f"{power.phase}_income", credits), ("chip_income", chips)]
    if isinstance(power, Paying):
        trade = _trade_in(outlook, power) * _share_of(outlook, power.dice)
        credit = "trade_credit" if isinstance(power, TradeBonus) else "consume_credit"
        return [(credit, min(power.credits, _MOST) * trade), ("ship_chip", power.chips * trade)]
    if isinstance(power, Lend):
        if power.phase == "explore":
            return [("lent_explorer", min(len(power.dice), _MOST))]
        return [("lent_shipper", sqrt(len(power.dice)) * _trade_in(outlook, power))]
    if isinstance(power, StockBonus):
        return [("explore_income", min(power.credits, _MOST) * _share_of(outlook, power.dice))]
    if isinstance(power, ExtraGood):
        return [("extra_good", _trade_in(outlook, power))]
    if isinstance(power, BuyChip):
        return [("buy_chip", _trade_in(outlook, power))]
    return [("rearrange", 1)]


def unfitted_faces(options: GalaxyOptions) -> Collection[str]:
    """Those that have rules of their own, or one of the `unfitted_powers`."""
    if options.tiles is None:
        return ()
    return {
        *options.things_with_rules,
        *(power.tile for power in unfitted_powers(options.tile_set)),
    }


@lru_cache(maxsize=16)
def unfitted_powers(tiles: TileSet) -> frozenset[Power]:
    """Those that pay, and are unlike any on the standard tiles, to which the prices were fitted."""
    fitted = set(map(_figures, _paying_powers(base_set())))
    return frozenset(power for power in _paying_powers(tiles) if _figures(power) not in fitted)


def _paying_powers(tiles: TileSet) -> list[Power]:
    powers = (power for face in tiles.faces.values() for power in face.powers)
    return [power for power in powers if isinstance(power, Paying | StockBonus | Rebate)]


def _figures(power: Power) -> object:
    return type(power), attrs.astuple(attrs.evolve(power, tile="", index=0))


def shortfall(outlook: Outlook, power: Power) -> float:
    """How much more a paying power should bring than its fitted price says."""
    assert isinstance(power, Paying | StockBonus | Rebate)
    times = 1.0  # that it pays on each occasion
    share = _share_of(outlook, power.dice)  # of the occasions
    if isinstance(power, Income):
        occasion: str = power.phase
        times = _times(outlook, power)
    elif isinstance(power, Paying):
        occasion = "traded" if isinstance(power, TradeBonus) else "consumed"
        share *= min(1.0, _trade_in(outlook, power))
    elif isinstance(power, Rebate):
        occasion = "completed"
        share *= _share_of_stack(power) / 2
    else:
        occasion = "stocked"
    gain = min(power.credits * times, MOST_CREDITS) * outlook.prices.credit
    if isinstance(power, Paying):
        gain += power.chips * times
    paid = outlook.left * share * times_a_round(occasion, gain) * gain
    return max(0.0, paid - outlook.prices.total(dict(power_assets(outlook, power))))


def growth(bonus: Bonus) -> Asset:
    """A bonus rises in the rounds to come, and more slowly if it counts one colour."""
    return f"growth_of_{bonus.count}", bonus.points / bonus.every * (0.5 if bonus.color else 1)


def _reassigning(outlook: Outlook, power: Reassigning) -> list[Asset]:
    if isinstance(power, DictateMore):
        return [("dictate_more", min(power.count - 1, _MOST))]
    moves = sqrt(_share_of(outlook, power.dice))
    kind = "reassign_pair"
    if isinstance(power, Reassign):
        moves *= 1 if power.needs_most_worlds else min(power.count, _MOST) ** 0.7
        if power.from_:
            kind = "reassign_from"
        elif not power.to or "selected" in power.to:
            kind = "reassign"
        else:
            builds = "develop" in power.to or "settle" in power.to
            kind = "reassign_to_build" if builds else "reassign_to_other"
    # The more such powers, the less each of them is needed.
    others = len([other for other in outlook.empire.powers.of(Reassign) if other is not power])
    overlap = moves * min(others, _MOST)
    if power.tile in outlook.empire.tableau:
        overlap /= 2
    return [(kind, moves), ("reassign_overlap", overlap)]


def _building(outlook: Outlook, power: Building) -> list[Asset]:
    share = _share_of_stack(power)
    if isinstance(power, Discount):
        share *= (0.3 if power.only_reassign else 1) / max(1, power.floor)
        return [(f"{power.stack}_discount", min(power.amount, _MOST) * share)]
    if isinstance(power, Keep):
        kept = min(power.count, _MOST) + (3 * _share_of(outlook, power.dice) if power.dice else 0)
        return [(f"{power.stack}_keep", kept * share)]
    credits = power.credits if isinstance(power, Rebate) else 1
    return [(f"{power.stack}_rebate", min(credits, _MOST) * share)]


def _share_of_stack(power: Building) -> float:
    return min(1.0, 0.2 * len(power.worlds)) if power.worlds else 1.0


def _times(outlook: Outlook, power: Income) -> float:
    """How often an income should pay when its phase takes place."""
    times = 1.0
    if power.only_with:
        times = 0.8 if power.times(outlook.galaxy, outlook.seat) else 0.5 / outlook.galaxy.seats
    if power.per == "good_on_world":
        times *= 0.6 * (outlook.colours.count(power.color) + 0.5)
    elif power.per:
        times *= 0.35 * (outlook.dice.count(power.color) + 0.5)
    return times


def _share_of(outlook: Outlook, colours: tuple[Colour, ...]) -> float:
    """The share of the dice that have these colours, allowing for dice to come."""
    if not colours:
        return 1.0
    owned = sum(map(outlook.dice.count, set(colours)))
    return (owned + len(colours) / 3) / (len(outlook.dice) + 7 / 3)


def _trade_in(outlook: Outlook, power: Power) -> float:
    """The trade on the worlds that a power suits: 1 stands for three worlds."""
    owned = sum([outlook.colours.count(colour) + 0.3 for colour in power.worlds])
    return min(4.5, owned or len(outlook.colours) + 1) / 3
