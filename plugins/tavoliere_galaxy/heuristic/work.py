"""The choices of Develop, Settle, Produce, Ship and Manage."""

from itertools import dropwhile

from tavoliere import Move

from ..notation import CONSUME, DONE, KEEP, PRODUCE, RECALL, REMOVE, TRADE, TRADE_AND_BUY
from ..rules.build import citizenry_incomes, may_keep_fewer
from ..rules.manage import game_over
from ..rules.ship import may_buy, trade_pay
from ..state.tiles.faces import Face
from ..terms import PHASES, PLACE_OF, STACKS, Colour, colours_of
from .appraisal import Appraisal

# Too small to outweigh any real difference.
_TIE_BREAK = 0.01


def _usefulness(appraisal: Appraisal, die: Colour) -> float:
    return appraisal.die_worth[die] + _TIE_BREAK * (die in appraisal.colours)


def best_die(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    return [max(moves, key=lambda move: _usefulness(appraisal, move.args[0]))]


def worst_die(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    return [min(moves, key=lambda move: _usefulness(appraisal, move.args[0]))]


def keep(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    """Keep the die that forgoes least income, unless that is more than the $1 to recruit it."""
    losses = {it: income_forgone(appraisal, it.args[0]) for it in moves if it.kind is KEEP}
    least = min(losses.values(), default=0.0)
    if DONE[()] in moves and least > appraisal.money(1):
        return [DONE[()]]
    return best_die(appraisal, [move for move, loss in losses.items() if loss == least] or moves)


def income_forgone(appraisal: Appraisal, die: Colour) -> float:
    """What a paid die would still earn in this round, if it went to the citizenry."""
    seat, powers = appraisal.seat, appraisal.empire.powers
    if not may_keep_fewer(appraisal.galaxy.options, powers):
        return 0.0
    left, kept = appraisal.galaxy.copy(), appraisal.galaxy.copy()
    for galaxy in (left, kept):
        galaxy.players[seat].citizenry += appraisal.empire.paid
    kept.players[seat].citizenry.remove(die)
    to_come = dropwhile(lambda phase: phase != left.phase, PHASES)
    phases = [phase for phase in to_come if phase in left.selected]
    credits = chips = 0
    for power in citizenry_incomes(powers):
        if power.phase in phases:
            times = power.times(left, seat) - power.times(kept, seat)
            credits, chips = credits + times * power.credits, chips + times * power.chips
    return appraisal.money(min(credits, appraisal.room())) + chips


def remove_die(appraisal: Appraisal) -> list[Move]:
    """Give up a poor die, and if possible one that would cost $1 to recruit."""
    empire, losses = appraisal.empire, {}
    places = [(place, dice) for place, dice in empire.places().items() if place not in empire.goods]
    for place, dice in [*places, *((world.key, [good]) for world, good in appraisal.goods())]:
        in_use = {"citizenry": 0.0, "cup": 0.5}.get(place, 1.5)
        for die in colours_of(dice):
            losses[REMOVE[die, place]] = in_use + _usefulness(appraisal, die) * appraisal.left
    return [min(losses, key=losses.__getitem__)]


def good_worth(appraisal: Appraisal, world: Face, good: Colour) -> float:
    """What a good on a world should fetch when it is shipped."""
    return max(appraisal.trading(world, good), appraisal.consuming(world, good, "home"))


def produce(appraisal: Appraisal) -> list[Move]:
    worths = {
        PRODUCE[die, world.key]: good_worth(appraisal, world, die)
        + appraisal.consuming(world, die, "home") / 2
        + _TIE_BREAK * (die == world.colour)
        - appraisal.die_worth[die]
        for world in appraisal.vacancies()
        for die in colours_of(appraisal.empire.crew("produce"))
    }
    return [max(worths, key=worths.__getitem__)]


def ship(appraisal: Appraisal) -> list[Move]:
    """The best trade and the best consumption, in order."""
    empire, trades, consumptions = appraisal.empire, {}, {}
    shippers = colours_of(empire.crew("ship"))
    for world, good in appraisal.goods():
        kind, trading = TRADE, appraisal.trading(world, good)
        if may_buy(appraisal.galaxy, appraisal.seat, world, good):
            pay = trade_pay(appraisal.galaxy.options, empire.powers, world, good).credits
            bargain = 1 + appraisal.money(-1, pay - 2)
            if bargain > 0:
                kind, trading = TRADE_AND_BUY, trading + bargain
        for shipper in shippers:
            # A lent shipper costs nothing, and one that matches may be wanted for another good.
            saving = 0.3 * (shipper in empire.lent) - _TIE_BREAK * (shipper in appraisal.colours)
            saving -= _TIE_BREAK * (2 * (shipper == "consumption") + appraisal.die_worth[shipper])
            key = world.key, good, shipper
            trades[kind[key]] = trading + saving
            consumptions[CONSUME[key]] = appraisal.consuming(world, good, shipper) + saving
    worths = trades | consumptions
    best = [max(moves, key=worths.__getitem__) for moves in (consumptions, trades)]
    return sorted(best, key=lambda move: -worths[move])


def recall(appraisal: Appraisal) -> list[Move]:
    """Recall dice that can do nothing where they are, and others only if the cup is empty."""
    empire, faces, losses = appraisal.empire, appraisal.tiles.faces, {}
    for stack in STACKS:
        held, waiting = empire.stack(stack), empire.waiting_on(stack)
        of_use = held and empire.cost(faces[held[0]]) <= len(appraisal.dice)
        for die in colours_of(waiting):
            losses[RECALL[die, PLACE_OF[stack]]] = (2 if of_use else 0) - appraisal.die_worth[die]
    for world, good in appraisal.goods():
        losses[RECALL[good, world.key]] = 1 + good_worth(appraisal, world, good)
    if is_last_round(appraisal):  # dice in the cup break ties (G29), but goods may score (G32)
        bonuses = [face.bonus for face in appraisal.galaxy.tableau(appraisal.seat) if face.bonus]
        goods_score = any(bonus.count == "goods" for bonus in bonuses)
        for move in losses:
            losses[move] = 1 if goods_score and move.args[1] in empire.goods else -1
    cheapest = min(losses, key=losses.__getitem__)
    return [cheapest] if losses[cheapest] < 0 or not empire.cup else [DONE[()]]


def is_last_round(appraisal: Appraisal) -> bool:
    galaxy = appraisal.galaxy
    return game_over(galaxy) is not None or galaxy.round >= galaxy.options.max_rounds
