"""What each phase would yield in this round, for every number of workers."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from ..rules.tariff import Pay
from ..state.empire import Empire
from ..state.tiles.faces import Face
from ..state.tiles.powers.assign import DictateAgain, DictateMore, Reassign, ReassignPair
from ..state.tiles.powers.phased import Income, Lend
from ..terms import PHASE_OF, PHASES, STACKS, Colour, Phase, Stack
from .appraisal import Appraisal
from .race import Race
from .scouting import best_scouting

# The share of the first Scout's gain that a second one adds.
_SECOND_SCOUT = 0.4

Good = tuple[Face, Colour]


class Yield(NamedTuple):
    """What a phase brings with 0, 1, 2, … workers, if it takes place."""

    worths: list[float]  # apart from the cash
    cash: list[int]  # the credits earned, less the dice spent

    def add(self, worth: float, cash: int) -> None:
        """Add what one more worker brings."""
        self.worths.append(self.worths[-1] + worth)
        self.cash.append(self.cash[-1] + cash)

    def padded(self, lent: int, workers: int) -> "Yield":
        """The same for real workers, when lent ones go first and the last have nothing to do."""
        idle = lent + workers + 1 - len(self.worths)
        worths = self.worths + self.worths[-1:] * idle
        cash = self.cash + self.cash[-1:] * idle
        return Yield(worths[lent:], cash[lent:])


def yields(appraisal: Appraisal, workers: int, producing: float) -> tuple[list[Yield], Yield]:
    """Each phase's yield, and that of Ship once Produce is certain.

    `producing` is the chance that Produce takes place, and so makes more goods to ship.
    """
    fresh = _new_goods(appraisal)
    race = Race(appraisal)
    found = [
        _exploring(appraisal, workers),
        *[_building(appraisal, stack, race).padded(0, workers) for stack in STACKS],
        _producing(appraisal, fresh).padded(0, workers),
        *_shipping(appraisal, workers, fresh, producing),
    ]
    for power in appraisal.empire.powers.of(Income):
        times = power.times(appraisal.galaxy, appraisal.seat)
        credits = min(power.credits * times, appraisal.room())
        _add_to_phase(found, power.phase, power.chips * times, credits)
    if appraisal.rules and appraisal.rules.has_rules("phase_end"):
        for phase in PHASES:
            _add_to_phase(found, phase, appraisal.rules.phase_end(phase), 0)
    return found[:-1], found[-1]


def _add_to_phase(found: list[Yield], phase: Phase, points: float, credits: int) -> None:
    """Add what a phase brings whatever its workers do."""
    first = PHASES.index(phase)
    for index in (first, first + 1) if phase == "ship" else (first,):  # Ship has two
        worths = [worth + points for worth in found[index].worths]
        found[index] = Yield(worths, [cash + credits for cash in found[index].cash])


def _lent(appraisal: Appraisal, phase: Phase) -> list[Colour]:
    lenders = appraisal.empire.powers.of(Lend)
    return [die for power in lenders if power.phase == phase for die in power.dice]


def _exploring(appraisal: Appraisal, workers: int) -> Yield:
    scouting = best_scouting(appraisal)
    lent = len(_lent(appraisal, "explore"))
    scouts = [] if scouting is None else [scouting.gain * appraisal.patience]
    scouts += [gain * _SECOND_SCOUT for gain in scouts]
    found = Yield([0.0], [0])
    room = appraisal.room()
    income = appraisal.tariff.stock_income()
    stocking = 0.0
    if appraisal.rules:
        stocking = appraisal.reward("stocked", pay=Pay(min(income, room), 0))
        if scouts and (reward := appraisal.reward("scouted")):
            scouts = [gain + reward for gain in scouts] + [reward] * (lent + workers)
    for explorer in range(lent + workers):
        spent = 0 if explorer < lent else 1
        credits = min(income, room)
        if scouts and scouts[0] > stocking + appraisal.money(credits, found.cash[-1] - spent):
            found.add(scouts.pop(0), -spent)
        else:
            found.add(stocking, credits - spent)
            room -= credits
    return found.padded(lent, workers)


def _building(appraisal: Appraisal, stack: Stack, race: Race) -> Yield:
    empire = appraisal.empire
    found = Yield([], [])
    faces = [appraisal.tiles.faces[key] for key in empire.stack(stack)]
    waiting = len(empire.waiting_on(stack))
    before = appraisal.stack_worth(faces, waiting)
    for dice in range(waiting, waiting + _most_workers(empire, PHASE_OF[stack]) + 1):
        worth, credits, built, spent = appraisal.building(faces, dice)
        if built:
            points = sum([appraisal.quote(face).points for face in faces[:built]])
            worth += race.haste(built, points)
        parked = dice - spent if built < len(faces) else 0
        found.worths.append(worth - before + appraisal.parking(parked - waiting))
        found.cash.append(credits - spent)
        if built == len(faces):
            break
    return found


def worker_count(empire: Empire) -> int:
    """The dice in the columns, and the selecting die."""
    in_columns = sum(map(len, empire.workers.values()))
    return in_columns + 1 if empire.assignment else in_columns


def _most_workers(empire: Empire, phase: Phase) -> int:
    """No more than these could be brought to a column, by selecting, Dictates and powers."""
    workers, powers = empire.workers, empire.powers
    everybody = worker_count(empire)
    if any(map(powers.of, (DictateAgain, DictateMore, ReassignPair))):
        return everybody
    moves = 2 + sum(
        [2 if power.needs_most_worlds else power.count for power in powers.of(Reassign)]
    )
    return min(everybody, len(workers.get(phase, ())) + len(workers.get("wild", ())) + moves)


def _crew(appraisal: Appraisal, phase: Phase) -> list[Colour]:
    """The dice that are in a column, or could go there for nothing."""
    workers, assignment = appraisal.empire.workers, appraisal.empire.assignment
    selecting = [assignment.die] if assignment and assignment.phase == phase else []
    return workers.get(phase, []) + workers.get("wild", []) + selecting


def _take_matching(dice: list[Colour], world: Face) -> Colour:
    """Take a die that matches a world, or else name a home die, which stands for any other."""
    for die in (world.colour, "consumption"):
        if die in dice:
            return dice.pop(dice.index(die))
    return "home"


def _new_goods(appraisal: Appraisal) -> list[tuple[float, Good]]:
    """Each good that could be produced, with its worth, best first."""
    producers = _crew(appraisal, "produce")
    goods = [(world, _take_matching(producers, world)) for world in appraisal.vacancies()]
    priced = [(appraisal.good_worth(*good), good) for good in goods]
    return sorted(priced, key=itemgetter(0), reverse=True)


def _producing(appraisal: Appraisal, fresh: list[tuple[float, Good]]) -> Yield:
    found = Yield([0.0], [0])
    for made, (worth, (world, _die)) in enumerate(fresh):
        worth += appraisal.reward("produced", world)
        worth += appraisal.price["glut"] * (made + len(appraisal.empire.goods))
        worth += appraisal.parking(made + 1) - appraisal.parking(made)
        found.add(worth + 1 - appraisal.patience, 0)
    return found


def _shipping(
    appraisal: Appraisal, workers: int, fresh: list[tuple[float, Good]], producing: float
) -> tuple[Yield, Yield]:
    """The yield as Produce may or may not take place, and as it does. The best goods go first."""
    lent = _lent(appraisal, "ship")
    shippers = lent + _crew(appraisal, "ship")
    held = [(appraisal.good_worth(*good), good) for good in appraisal.goods()]
    found = Yield([0.0], [0])
    _ship_goods(appraisal, found, held, shippers, len(lent))
    likely = found
    certain = Yield(found.worths.copy(), found.cash.copy())
    made = fresh[: max(1, len(appraisal.empire.workers.get("produce", ())))]
    _ship_goods(appraisal, certain, made, shippers, len(lent))
    if "produce" in appraisal.empire.workers:
        for before in range(len(found.cash) - 1, len(certain.cash) - 1):
            credits = certain.cash[before + 1] - certain.cash[before]
            worth = certain.worths[before + 1] - certain.worths[before]
            likely.add(producing * (worth + appraisal.money(credits, certain.cash[before])), 0)
    return likely.padded(len(lent), workers), certain.padded(len(lent), workers)


def _ship_goods(
    appraisal: Appraisal,
    found: Yield,
    goods: list[tuple[float, Good]],
    shippers: list[Colour],
    lent: int,
) -> None:
    tariff = appraisal.tariff
    offers = []
    for worth, (world, good) in goods:
        shipper = _take_matching(shippers, world)
        traded, consumed = tariff.trade_pay(world, good), tariff.consume_pay(world, good, shipper)
        pays: Sequence[tuple[int, float]] = traded, consumed
        if appraisal.rules:
            pays = [
                (pay.credits, pay.chips + appraisal.reward(moment, world, pay))
                for moment, pay in (("traded", traded), ("consumed", consumed))
            ]
        offers.append((worth * appraisal.patience, pays))
    while offers:
        cash = found.cash[-1]
        shipped = len(found.cash) - 1
        spent = 1 if shipped < lent else 2  # the good, and any shipper that is not lent
        room = appraisal.room(cash + 2 * shipped)
        gains = []
        for place, (worth, pays) in enumerate(offers):
            for credits, chips in pays:
                net = min(credits, room) - spent
                gain = chips - worth + appraisal.money(net, cash)
                gains.append((gain, net, chips - worth, place))
        _gain, net, worth, place = max(gains)
        del offers[place]
        freed = appraisal.parking(-shipped - 1) - appraisal.parking(-shipped)
        found.add(worth + freed - appraisal.price["glut"] * len(offers), net)
