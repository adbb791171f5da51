"""What each phase would yield in this round, for every number of workers."""

from itertools import accumulate

from ..rules.explore import STOCK_CREDITS
from ..rules.ship import trade_pay
from ..state.tiles.faces import Face
from ..state.tiles.powers import Income, Keep, Lend, Rebate
from ..terms import PHASES, Colour, Phase, Stack
from .appraisal import Appraisal
from .explore import scouting
from .work import good_worth


def yields(appraisal: Appraisal, workers: int, producing: float) -> list[list[float]]:
    """For each phase, the gain if it takes place with 0, 1, … `workers` workers.

    `producing` is the chance that Produce takes place, and so makes more goods to ship.
    """
    vacant, weights = _new_goods(appraisal), appraisal.weights
    tied_up = weights.stored * appraisal.future * appraisal.patience
    produced = [weights.produce * pay - tied_up for pay in vacant]
    producers = len(appraisal.empire.workers.get("produce", ()))
    expected = [producing * (pay + appraisal.money(-2)) for pay in vacant[:producers]]
    tables = [
        _exploring(appraisal, workers),
        _building(appraisal, "development", workers),
        _building(appraisal, "world", workers),
        _totals(produced, 0, workers),
        _totals(_shipping(appraisal) + expected, _lent(appraisal, "ship"), workers),
    ]
    for power in appraisal.empire.powers.of(Income):
        times = power.times(appraisal.galaxy, appraisal.seat)
        gain = appraisal.money(power.credits * times) + power.chips * times
        at = PHASES.index(power.phase)
        tables[at] = [total + gain for total in tables[at]]
    return tables


def _totals(gains: list[float], lent: int, workers: int) -> list[float]:
    """Running totals of each worker's gain. Workers beyond the last gain have nothing to do."""
    totals = list(accumulate(gains, initial=0.0))
    totals += [totals[-1]] * (lent + workers + 1 - len(totals))
    return totals[lent:]


def _lent(appraisal: Appraisal, phase: Phase) -> int:
    return sum([len(it.dice) for it in appraisal.empire.powers.of(Lend) if it.phase == phase])


def _exploring(appraisal: Appraisal, workers: int) -> list[float]:
    scouts, lent = scouting(appraisal), _lent(appraisal, "explore")
    gains, stocked, balance = [], 0, 0
    for explorer in range(lent + workers):
        gain = 0.0
        if explorer >= lent:
            gain = appraisal.money(-1, balance)
            balance -= 1
        credits = min(STOCK_CREDITS, appraisal.room(stocked))
        stock = appraisal.money(credits, balance)
        if scouts and scouts[0] > stock:
            gains.append(gain + scouts.pop(0))
        else:
            gains.append(gain + stock)
            stocked, balance = stocked + credits, balance + credits
    return _totals(gains, lent, workers)


def _building(appraisal: Appraisal, stack: Stack, workers: int) -> list[float]:
    empire, weights, future = appraisal.empire, appraisal.weights, appraisal.future
    waiting = len(empire.waiting_on(stack))
    point = appraisal.fading(weights.world if stack == "world" else weights.development)
    totals, finished, spent = [0.0], 0.0, 0  # by dice in all, those on the stack included
    before = 0.0
    for key in empire.stack(stack):
        face = appraisal.tiles.faces[key]
        cost, promise = empire.cost(face), appraisal.promise(face)
        worth = face.cost * point + promise * appraisal.fading(weights.promise)
        # A tile that takes more dice than the empire owns is never finished.
        share = weights.progress * future * (cost <= len(appraisal.dice))
        for dice in range(1, min(cost, waiting + workers + 1)):
            spending = appraisal.money(-max(0, spent + dice - waiting))
            totals.append(finished + share * worth * dice / cost + spending * future)
        if len(totals) < spent + cost:
            break
        finished += worth + appraisal.money(_refund(appraisal, face, cost))
        spent += cost
        totals[spent:] = [finished + appraisal.money(-max(0, spent - waiting))]
        if spent > waiting + workers:
            break
    if stack_top := empire.stack(stack)[:1]:
        top_cost = empire.cost(appraisal.tiles.faces[stack_top[0]])
        before = totals[waiting] if waiting < top_cost else 0.0
    totals += [totals[-1]] * (waiting + workers + 1 - len(totals))
    return [total - before for total in totals[waiting:]]


def _refund(appraisal: Appraisal, face: Face, cost: int) -> int:
    """The credits that powers pay or save when a tile is completed."""
    powers = appraisal.empire.powers
    kept = sum([power.count for power in powers.of(Keep) if power.suits(face)])
    return min(kept, cost) + sum([it.credits for it in powers.of(Rebate) if it.suits(face)])


def _new_goods(appraisal: Appraisal) -> list[float]:
    """What each good that could be produced would fetch, best first."""
    workers = appraisal.empire.workers
    producers, pays = workers.get("produce", []) + workers.get("wild", []), []
    for world in appraisal.vacancies():
        good = _matching(producers, world)
        if good != "home":
            producers.remove(good)
        pays.append(good_worth(appraisal, world, good))
    return sorted(pays, reverse=True)


def _matching(dice: list[Colour], world: Face) -> Colour:
    """One of the dice that matches a world, or else a home die, which stands for any other."""
    matching: list[Colour] = [die for die in dice if die in (world.colour, "consumption")]
    return max(matching, default="home")


def _shipping(appraisal: Appraisal) -> list[float]:
    """The gain from each shipper, as the best goods go first and credits pile up."""
    empire, options = appraisal.empire, appraisal.galaxy.options
    shippers = empire.workers.get("ship", []) + empire.workers.get("wild", [])
    offers = []
    for world, good in appraisal.goods():
        consuming = appraisal.consuming(world, good, _matching(shippers, world))
        offers.append((max(consuming, appraisal.trading(world, good)), consuming, world, good))
    offers.sort(key=lambda offer: -offer[0])
    gains, gained = [], 0
    for _best, consuming, world, good in offers:
        trading = appraisal.trading(world, good, gained)
        # The good must be recruited again whenever it is shipped, so only the shipper is charged.
        gains.append(max(trading, consuming) + appraisal.money(-1, gained))
        if trading > consuming:
            gained += trade_pay(options, empire.powers, world, good).credits
    return gains
