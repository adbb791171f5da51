"""Develop and Settle: G16 to G18."""

from tavoliere import N_, Call, Move, Steps

from ..notation import (
    COMPLETED,
    DONE,
    EARNED,
    GAINED_DICE,
    KEEP,
    KEPT,
    REMOVE,
    SPEND,
    WAITING,
    rules,
)
from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.options import GalaxyOptions
from ..state.tiles.effects import GainCredits, GainDice, GainGood, RemoveDie
from ..state.tiles.powers.base import Powers
from ..state.tiles.powers.build import Keep, Rebate
from ..state.tiles.powers.phased import Income
from ..terms import PHASE_OF, Colour, Stack, colours_of
from .tariff import tariff_of
from .work import return_to_cup


@rules.step
def build(galaxy: Galaxy, seat: int, stack: Stack) -> Steps:
    """Complete the top tile of a stack if there are dice enough, or else leave them on it."""
    empire, column = galaxy.players[seat], PHASE_OF[stack]
    if not empire.stack(stack):
        return_to_cup(galaxy, seat, column)
        return None
    face = galaxy.faces[empire.stack(stack)[0]]
    cost = tariff_of(galaxy, seat).cost(face)
    waiting = empire.waiting_on(stack)
    if len(waiting) + len(empire.workers.get(column, ())) >= cost:  # G17
        return [collect(stack, cost), sort_paid(stack), complete(stack, cost), build(stack)]
    if workers := empire.workers.pop(column, None):  # G16
        waiting += workers
        galaxy.emit(WAITING, seat, tile=face.key, dice=workers, needed=cost - len(waiting))
    return None


@rules.step
def collect(galaxy: Galaxy, seat: int, stack: Stack, owed: int) -> Steps:
    """Take whole groups of dice for as long as they are all needed."""
    empire = galaxy.players[seat]
    waiting = empire.waiting_on(stack)
    if len(waiting) <= owed:
        owed -= len(waiting)
        empire.paid += waiting
        waiting.clear()
        if len(empire.workers.get(PHASE_OF[stack], ())) == owed:
            empire.paid += empire.workers.pop(PHASE_OF[stack], ())
            return None
    return [spend(stack, owed)] if owed else None


def _payers(empire: Empire, stack: Stack) -> list[Colour]:
    return empire.waiting_on(stack) or empire.workers.get(PHASE_OF[stack], [])


@rules.choice("G17", N_("Choose a die to pay with. Still to pay: {owed}."))
def spend(galaxy: Galaxy, seat: int, stack: Stack, owed: int) -> list[Move]:
    return [SPEND[die] for die in colours_of(_payers(galaxy.players[seat], stack))]


@rules.on(spend, SPEND)
def pay(galaxy: Galaxy, seat: int, stack: Stack, owed: int, die: Colour) -> Steps:
    empire = galaxy.players[seat]
    if waiting := empire.waiting_on(stack):
        waiting.remove(die)
    else:
        empire.take(die, PHASE_OF[stack])
    empire.paid.append(die)
    return [spend(stack, owed - 1)] if owed > 1 else None


def citizenry_incomes(powers: Powers) -> list[Income]:
    per_citizen = ("in_citizenry", "two_in_citizenry")
    return [power for power in powers.of(Income) if power.per in per_citizen]


def may_keep_fewer(options: GalaxyOptions, powers: Powers) -> bool:  # G31
    """May a player with these powers stop after keeping one die?"""
    return options.keep == "optional" and bool(citizenry_incomes(powers))


@rules.step
def sort_paid(galaxy: Galaxy, seat: int, stack: Stack) -> Steps:
    """Send to the cup those paid dice that a `keep` power saves without a choice."""
    empire = galaxy.players[seat]
    face = galaxy.faces[empire.stack(stack)[0]]
    powers = [power for power in empire.powers.of(Keep) if power.suits(face)]
    if not powers:
        return None
    count = sum(power.count for power in powers)
    others = [die for die in empire.paid if not any(die in power.dice for power in powers)]
    if len(others) <= count and not may_keep_fewer(galaxy.options, empire.powers):
        others = []
    if kept := [die for die in empire.paid if die not in others]:
        empire.cup += kept
        galaxy.emit(KEPT, seat, dice=kept)
    empire.paid = others
    return [keep(count)] if count and others else None


@rules.choice("G31", N_("Choose a paid die to keep in your cup. Still to keep: {count}."))
def keep(galaxy: Galaxy, seat: int, count: int) -> list[Move]:
    return [KEEP[die] for die in colours_of(galaxy.players[seat].paid)]


@rules.choice("G31", N_("Keep another paid die in your cup, or leave the rest to your citizenry."))
def keep_more(galaxy: Galaxy, seat: int, count: int) -> list[Move]:
    # An override of `keep` decides which dice are offered here too, and never meets `done`.
    moves = galaxy.table.functions[keep.name](galaxy, seat, count)
    return [*(move for move in moves if move.kind is KEEP), DONE[()]]


rules.decline(keep_more, DONE)


@rules.on(keep, KEEP)
@rules.on(keep_more, KEEP)
def keep_die(galaxy: Galaxy, seat: int, count: int, die: Colour) -> Steps:
    empire = galaxy.players[seat]
    empire.paid.remove(die)
    empire.cup.append(die)
    if count <= 1 or not empire.paid:
        return None
    following = keep_more if may_keep_fewer(galaxy.options, empire.powers) else keep
    return [following(count - 1)]


@rules.step
def complete(galaxy: Galaxy, seat: int, stack: Stack, cost: int) -> Steps:  # G18
    """Move a paid tile to the tableau, with its rebates and effects."""
    empire = galaxy.players[seat]
    face = galaxy.faces[empire.stack(stack).pop(0)]
    empire.citizenry += empire.paid
    empire.paid = []
    galaxy.emit(COMPLETED, seat, tile=face.key, cost=cost)
    for power in empire.powers.of(Rebate):
        if power.suits(face):
            credits = galaxy.pay(seat, power.credits)
            galaxy.emit(EARNED, seat, credits=credits, chips=0, tile=power.tile)
    return join_tableau(galaxy, seat, face.key)


def join_tableau(galaxy: Galaxy, seat: int, key: str) -> list[Call]:
    """Add a face to the tableau, and return the steps that make its effects happen."""
    face = galaxy.faces[key]
    galaxy.players[seat].add(face)
    return [effect(key, index) for index in range(len(face.effects))]


@rules.step
def effect(galaxy: Galaxy, seat: int, key: str, index: int) -> Steps:  # G30
    """Apply one of a new tile's effects."""
    empire, face = galaxy.players[seat], galaxy.faces[key]
    match face.effects[index]:
        case GainDice(dice=dice, to=place):
            empire.dice_at(place).extend(dice)
            galaxy.emit(GAINED_DICE, seat, dice=dice, place=place, tile=key)
        case GainGood():
            assert face.colour is not None and face.colour != "gray"
            empire.goods.setdefault(key, []).append(face.colour)
            galaxy.emit(GAINED_DICE, seat, dice=(face.colour,), place=key, tile=key)
        case GainCredits(credits=credits):
            gained = galaxy.pay(seat, credits)
            galaxy.emit(EARNED.citing("G30"), seat, credits=gained, chips=0, tile=key)
        case RemoveDie():
            return [remove_die()]
    return None


@rules.choice("G30", N_("Give up one of your dice, from anywhere."))
def remove_die(galaxy: Galaxy, seat: int) -> list[Move]:
    places = galaxy.players[seat].places()
    return [REMOVE[die, place] for place, dice in places.items() for die in colours_of(dice)]


@rules.on(remove_die, REMOVE)
def give_up(galaxy: Galaxy, seat: int, die: Colour, place: str) -> Steps:
    galaxy.players[seat].take(die, place)
    return None
