"""The choices of Develop, Settle, Produce, Ship and Manage."""

from itertools import dropwhile

from tavoliere import Move

from ..notation import CONSUME, DONE, KEEP, PRODUCE, RECALL, RECRUIT, REMOVE, TRADE, TRADE_AND_BUY
from ..rules.build import citizenry_incomes, may_keep_fewer
from ..rules.manage import game_over
from ..rules.ship import may_buy
from ..state.tiles.faces import Face
from ..terms import PHASES, PLACE_OF, STACKS, Colour, colours_of, in_order
from .appraisal import Appraisal
from .clock import last_round

# Too small to outweigh any real difference.
_TIE_BREAK = 0.01


def _usefulness(appraisal: Appraisal, die: Colour) -> float:
    worth = appraisal.die_worth[die]
    return worth + _TIE_BREAK if die in appraisal.colours else worth


def _best_die(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    return [max(moves, key=lambda move: _usefulness(appraisal, move.args[0]))]


def worst_die(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    return [min(moves, key=lambda move: _usefulness(appraisal, move.args[0]))]


def keep(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    """Keep the die that forgoes least income, unless that is more than the $1 to recruit it."""
    losses = {move: income_forgone(appraisal, move.args[0]) for move in moves if move.kind is KEEP}
    least = min(losses.values(), default=0.0)
    if DONE[()] in moves and least > appraisal.money(1):
        return [DONE[()]]
    return _best_die(appraisal, [move for move, loss in losses.items() if loss == least] or moves)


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
            credits += times * power.credits
            chips += times * power.chips
    return appraisal.money(min(credits, appraisal.room())) + chips


def remove_die(appraisal: Appraisal) -> list[list[Move]]:
    """Give up a poor die, and if possible one that would cost $1 to recruit."""
    empire = appraisal.empire
    losses = {}
    places = [(place, dice) for place, dice in empire.places().items() if place not in empire.goods]
    for place, dice in [*places, *((world.key, [good]) for world, good in appraisal.goods())]:
        in_use = {"citizenry": 0.0, "cup": 0.5}.get(place, 1.5)
        for die in colours_of(dice):
            losses[REMOVE[die, place]] = in_use + _usefulness(appraisal, die)
    return [[min(losses, key=losses.__getitem__)]]


def produce(appraisal: Appraisal) -> list[list[Move]]:
    worths = {}
    for world in appraisal.vacancies():
        for die in colours_of(appraisal.empire.crew("produce")):
            preference = appraisal.trade_price(world)
            if die == world.colour:
                preference += 1
            worths[PRODUCE[die, world.key]] = (
                appraisal.good_worth(world, die)
                + appraisal.reward("produced", world)
                + _TIE_BREAK * preference
                + _shipping_soon(appraisal, world, die)
                - appraisal.die_worth[die] / 10
            )
    return [[max(worths, key=worths.__getitem__)]]


def _shipping_soon(appraisal: Appraisal, world: Face, good: Colour) -> float:
    """What a good would fetch from a shipper that is waiting in this round."""
    shippers = colours_of(appraisal.empire.workers.get("ship", ()))
    offers = [_offers(appraisal, world, good, shipper) for shipper in shippers]
    return max([worth for both in offers for worth in both.values()], default=0.0)


def _offers(appraisal: Appraisal, world: Face, good: Colour, shipper: Colour) -> dict[Move, float]:
    """The worth of consuming a good, and of trading it."""
    empire = appraisal.empire
    room = appraisal.room()
    # The dice that are about to be spent will have to be recruited.
    shipments = min(len(empire.crew("ship")), max(1, len(empire.goods)))
    after = min(shipments, len(empire.lent)) - 2 * shipments
    consumed = appraisal.tariff.consume_pay(world, good, shipper)
    traded = appraisal.tariff.trade_pay(world, good)
    kind = TRADE
    consuming = consumed.chips + appraisal.money(min(consumed.credits, room), after)
    credits = min(traded.credits, room)
    trading = traded.chips + appraisal.money(credits, after)
    if appraisal.rules:
        consuming += appraisal.reward("consumed", world, consumed)
        trading += appraisal.reward("traded", world, traded)
    if may_buy(appraisal.galaxy, appraisal.seat, world, good):
        bargain = 1 + appraisal.money(-1, after + credits)
        if bargain > 0:
            kind = TRADE_AND_BUY
            trading = trading + bargain
    key = world.key, good, shipper
    return {CONSUME[key]: consuming, kind[key]: trading}


def _saving(appraisal: Appraisal, shipper: Colour) -> float:
    """A lent shipper costs nothing, and one that matches may be wanted for another good."""
    saving = 0.3 if shipper in appraisal.empire.lent else 0.0
    if shipper in appraisal.colours:
        saving -= _TIE_BREAK
    usefulness = appraisal.die_worth[shipper]
    if shipper == "consumption":
        usefulness += 2
    return saving - _TIE_BREAK * usefulness


def ship(appraisal: Appraisal) -> list[list[Move]]:
    """The best trade and the best consumption, in order."""
    empire = appraisal.empire
    goods = appraisal.goods()
    worths = {}
    shippers = empire.crew("ship")
    for world, good in goods:
        # With shippers enough, every good goes, and there is none to hold back for later.
        later = appraisal.good_worth(world, good) if len(shippers) < len(goods) else 0.0
        for shipper in colours_of(shippers):
            saving = _saving(appraisal, shipper)
            for move, worth in _offers(appraisal, world, good, shipper).items():
                worths[move] = worth + saving - later
    best, *others = sorted(worths, key=lambda move: -worths[move])
    other = next(move for move in others if (move.kind is CONSUME) != (best.kind is CONSUME))
    return [[best], [other]]


def recruit(appraisal: Appraisal, moves: list[Move]) -> list[Move]:
    """The most useful dice, for as long as the credits last."""
    empire = appraisal.empire
    dice = sorted(in_order(empire.citizenry), key=lambda die: -_usefulness(appraisal, die))
    return [RECRUIT[die] for die in dice if RECRUIT[die] in moves][: max(1, empire.credits)]


def recall(appraisal: Appraisal) -> list[list[Move]]:
    """Recall dice that are worth more in the cup, and others only if the cup is empty."""
    empire = appraisal.empire
    losses = {}
    for stack in STACKS:
        if waiting := empire.waiting_on(stack):
            faces = [appraisal.tiles.faces[key] for key in empire.stack(stack)[:1]]
            worths = [appraisal.stack_worth(faces, len(waiting) - gone) for gone in (0, 1)]
            for die in colours_of(waiting):
                loss = worths[0] - worths[1] - _TIE_BREAK * (1 + abs(appraisal.die_worth[die]))
                losses[RECALL[die, PLACE_OF[stack]]] = loss
    goods = appraisal.goods()
    for world, good in goods:
        glut = appraisal.price["glut"] * (len(goods) - 1)
        losses[RECALL[good, world.key]] = (
            appraisal.good_worth(world, good) + glut + 1 - appraisal.patience
        )
    losses = {move: loss - appraisal.parking(-1) for move, loss in losses.items()}
    if is_last_round(appraisal):  # dice in the cup break ties (G29), but goods may score (G32)
        goods_score = any(face.bonus and face.bonus.count == "goods" for face in appraisal.tableau)
        for move in losses:
            losses[move] = 1 if goods_score and move.args[1] in empire.goods else -1
    cheapest = min(losses, key=losses.__getitem__)
    return [[cheapest if losses[cheapest] < 0 or not empire.cup else DONE[()]]]


def is_last_round(appraisal: Appraisal) -> bool:
    galaxy = appraisal.galaxy
    return game_over(galaxy) is not None or galaxy.round >= last_round(galaxy)
