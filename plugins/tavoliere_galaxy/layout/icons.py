"""What a tile does, as icons: a strip for each effect, power, rule and bonus.

A strip starts with the moment at which it works. An effect, which happens once, has none.
"""

from collections.abc import Sequence

from ..state.tiles.bonuses import Bonus
from ..state.tiles.effects import Effect, GainCredits, GainDice, GainGood, RemoveDie
from ..state.tiles.faces import Face
from ..state.tiles.powers.assign import DictateAgain, DictateMore, Reassign, ReassignPair
from ..state.tiles.powers.base import Power
from ..state.tiles.powers.build import Discount, Keep, Rebate
from ..state.tiles.powers.explore import ExtraTile, Rearrange, ScoutToTop, StockBonus
from ..state.tiles.powers.phased import Income, Lend
from ..state.tiles.powers.ship import BuyChip, ConsumeBonus, ExtraGood, TradeBonus
from ..terms import COLOURS
from ..words.tiles import TileTexts
from .pictograms import (
    Pictogram,
    coin,
    column,
    crossed,
    figure,
    good,
    moment,
    outline,
    small_die,
    small_world,
    star,
    strip,
)
from .symbols import GOLD

Signs = list[Pictogram]


def icons_of(face: Face, texts: TileTexts, *, built: bool = False) -> Signs:
    """Once a tile is `built`, its effects are over and are left out."""
    parts = [] if built else [_effect(effect, face) for effect in face.effects]
    for power in face.powers:
        parts.append([*map(moment, power.describe().phases), *_power(power)])
    for rule in texts.own_rules(face):
        parts.append([*map(moment, rule.phases), outline("rule")])
    if face.bonus:
        parts.append(_bonus(face.bonus))
    return [strip(signs) for signs in parts]


def _effect(effect: Effect, face: Face) -> Signs:
    match effect:
        case GainDice(dice=dice, to=place):
            return [figure("+"), *_dice(dice), outline(place)]
        case GainGood():
            return [figure("+"), small_die(face.colour), good()]
        case GainCredits(credits=credits):
            return _pay(credits)
        case RemoveDie():
            return [crossed(small_die())]
    return [outline("rule")]


def _power(power: Power) -> Signs:
    worlds = [small_world(colour) for colour in dict.fromkeys(power.worlds)]
    dice, arrow = _allowed_dice(power), outline("arrow")
    match power:
        case Reassign():
            return _reassign(power)
        case ReassignPair():
            return [figure("=2"), *(dice or [small_die()]), arrow, column("selected")]
        case DictateAgain():
            return [outline("cup"), figure("×∞")]
        case DictateMore(count=count):
            return [outline("cup"), figure(f":{max(count, 1)}"), small_die(), arrow]
        case Lend():
            return [figure("+"), *_dice(power.dice, lent=True)]
        case StockBonus(credits=credits):
            return [*dice, coin(), *_pay(credits)]
        case ScoutToTop():
            return [*dice, outline("tile"), outline("top")]
        case Rearrange():
            return [outline("tile"), outline("shuffle")]
        case ExtraTile():
            return [figure("+"), outline("tile"), small_die("alien"), *_pay(1)]
        case Discount(amount=amount, floor=floor):
            only = [outline("assign")] if power.only_reassign else []
            least = [figure(f"≥{floor}")] if floor > 1 else []
            return [*worlds, *only, figure(f"−{amount}"), small_die(), *least]
        case Keep(count=count):
            others = [figure(count), small_die()] if count else []
            return [*worlds, *_dice(power.dice), *others, arrow, outline("cup")]
        case Rebate(credits=credits):
            return [*_pay(credits), figure("/"), *(worlds or [outline("tile")])]
        case ExtraGood():
            return [figure("+1"), good(), figure("/"), *(worlds or [small_world()])]
        case TradeBonus(credits=credits, chips=chips):
            return [*worlds, *dice, coin(), figure(":"), *_pay(credits, chips)]
        case ConsumeBonus(credits=credits, chips=chips):
            return [*worlds, *dice, star(), figure(":"), *_pay(credits, chips)]
        case BuyChip():
            return [*worlds, *dice, coin(), figure(":"), figure("$1", GOLD), arrow, star()]
        case Income():
            return _income(power)
    return [outline("rule")]


def _reassign(power: Reassign) -> Signs:
    count = 2 if power.needs_most_worlds else power.count
    signs = [figure(count)] if count != 1 else []
    signs += _allowed_dice(power) or [small_die()]
    if power.from_:
        signs.append(column(power.from_))
    signs += [outline("arrow"), *map(column, power.to or ["wild"])]
    if power.needs_most_worlds:
        signs += [outline("most"), small_world(power.needs_most_worlds)]
    return signs


def _income(power: Income) -> Signs:
    signs = _pay(power.credits, power.chips)
    match power.per:
        case "good_on_world":
            signs += [figure("/"), good(), small_world(power.color)]
        case "good_die":
            signs += [figure("/"), small_die(power.color), good()]
        case "in_citizenry":
            signs += [figure("/"), small_die(power.color), outline("citizenry")]
        case "two_in_citizenry":
            signs += [figure("/2"), small_die(power.color), outline("citizenry")]
    if power.only_with:
        leads_in = "develop" if power.only_with == "most_developments" else "settle"
        signs += [outline("most"), column(leads_in)]
    return signs


def _bonus(bonus: Bonus) -> Signs:
    """A sigma stands for the sum of some tiles' costs."""
    development, world, costs = column("develop"), small_world(bonus.color), figure("Σ")
    counted = {
        "developments": [development],
        "development_cost": [costs, development],
        "developments_without_reassign": [development, crossed(outline("assign"))],
        "reassign_cost": [costs, development, outline("assign")],
        "worlds": [world],
        "world_cost": [costs, world],
        "dice": [small_die(bonus.color)],
        "dice_colors": [small_die(), figure("≠"), small_die()],
        "goods": [good()],
        "chip_steps": [outline("steps"), star()],
    }
    every = figure(f"/{bonus.every}" if bonus.every > 1 else "/")
    return [moment("end"), figure(f"+{bonus.points}", GOLD), every, *counted[bonus.count]]


def _pay(credits: int, chips: int = 0) -> Signs:
    money = [figure(f"+${credits}", GOLD)] if credits or not chips else []
    return [*money, figure(f"+{chips}", GOLD), star()] if chips else money


def _dice(dice: Sequence[str], *, lent: bool = False) -> Signs:
    """More than two of a colour are counted."""
    signs = []
    for colour in dict.fromkeys(dice):
        count, sign = dice.count(colour), small_die(colour, lent=lent)
        signs += [figure(count), sign] if count > 2 else [sign] * count
    return signs


def _allowed_dice(power: Power) -> Signs:
    """None if any will do. If all colours but one will, that one is crossed out."""
    barred = [colour for colour in COLOURS if not power.takes(colour)]
    if len(barred) < 2:
        return [crossed(small_die(colour)) for colour in barred]
    return [small_die(colour) for colour in COLOURS if colour not in barred]
