"""Assign: a plan for each phase that could be selected, and the best of them."""

from collections.abc import Callable, Iterable

from tavoliere import Move

from ..notation import BY_DICTATE, DICTATE, DONE, REASSIGN, REASSIGN_PAIR, SELECT, WILD
from ..rules.assign import moves_per_dictate, unused, unused_pairs
from ..state.tiles.powers.assign import DictateAgain, Reassign, ReassignPair
from ..terms import PHASES, Colour, in_order
from .appraisal import Appraisal
from .forecast import forecast
from .yields import worker_count, yields

_COLUMNS = range(len(PHASES))
_EXPLORE = PHASES.index("explore")
_PRODUCE = PHASES.index("produce")
_SHIP = PHASES.index("ship")
_BUILDING = PHASES.index("develop"), PHASES.index("settle")
_LEAST_GAIN = 0.02
# A plan this far behind the best, in points, is not worth a search's time.
_MARGIN = 2.5


class Prospects:
    """What all of a seat's plans for a round share. Phases go by their place in `PHASES`."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        galaxy = appraisal.galaxy
        seat = appraisal.seat
        empire = appraisal.empire
        self.chances, self.favours = forecast(galaxy, seat, appraisal.weights, appraisal.left)
        self.workers = worker_count(empire)
        # One more than there are, so that the gain of another worker can always be looked up.
        self.yields, self.fresh_shipping = yields(
            appraisal, self.workers + 1, self.chances[_PRODUCE]
        )
        # The yields in points, as if no other phase changed what credits are worth.
        self.gains = [appraisal.priced(worths, cash) for worths, cash in self.yields]
        self.fresh_gains = appraisal.priced(*self.fresh_shipping)
        self.goods = sum(map(len, empire.goods.values()))
        # The narrowest powers go first, which leaves the others free for what remains.
        self.powers = sorted(
            unused(galaxy, seat), key=lambda power: (not power.from_, not power.to, not power.dice)
        )

    def offers_gain(self, selected: int) -> bool:
        """Could selecting a phase gain anything? If not, Explore is always there."""
        gain = max(self.gains[selected])
        if selected == _PRODUCE:
            gain = self.gains[_PRODUCE][1] + max(self.fresh_gains) - max(self.gains[_SHIP])
            gain = max(gain, *self.gains[_PRODUCE])
        return selected == _EXPLORE or gain > 0

    def fit(self, die: Colour, column: int) -> float:
        """How well a die's colour suits a column. A good die is best left unspent."""
        appraisal = self.appraisal
        if column in (_PRODUCE, _SHIP):
            return float(die == "consumption" or die in appraisal.colours)
        return -appraisal.die_worth[die] / 10


class Plan:
    """The workers as they would stand with one phase selected, and the moves that lead there."""

    def __init__(self, prospects: Prospects, selected: int, aim: list[float] | None = None) -> None:
        """An `aim` stands in for the selected phase's yields while the moves are chosen."""
        self.prospects, self.selected = prospects, selected
        self.yields = prospects.yields.copy()
        self.gains = prospects.gains.copy()
        if selected == _PRODUCE:
            self.yields[_SHIP] = prospects.fresh_shipping
            self.gains[_SHIP] = prospects.fresh_gains
        if aim:
            self.gains[selected] = aim
        self.empire = empire = prospects.appraisal.empire
        self.chances = prospects.chances.copy()
        self.chances[selected] = 1.0
        self.columns = [list(empire.workers.get(phase, ())) for phase in PHASES]  # free to move
        self.counts = [len(dice) for dice in self.columns]
        self.counts[selected] += 1
        self.moves: list[Move] = []
        self.dictated = empire.assignment.dictated_moves if empire.assignment else 0

    def worth(self) -> float:
        """The expected gain of the round, less the favour that the selection does the others."""
        appraisal = self.prospects.appraisal
        total = -self.prospects.favours[self.selected] * appraisal.patience
        # Credits are worth less the more there are, so the phases' cash is priced together.
        balances = [(1.0, appraisal.balance)]
        counts = self.counts.copy()
        # A shipper has work only if there is a good, or a producer to make one.
        counts[_SHIP] = min(counts[_SHIP], self.prospects.goods + counts[_PRODUCE])
        for chance, (worths, cash), count in zip(self.chances, self.yields, counts, strict=True):
            total += chance * worths[count]
            if credits := cash[count]:
                missed = [(odds * (1 - chance), balance) for odds, balance in balances]
                earned = [(odds * chance, balance + credits) for odds, balance in balances]
                balances = missed + earned if chance < 1 else earned
        return total + sum([odds * appraisal.cash(balance) for odds, balance in balances])

    def _expected(self, tables: list[list[float]]) -> float:
        phases = zip(self.chances, tables, self.counts, strict=True)
        return sum([chance * table[count] for chance, table, count in phases])

    def select(self) -> None:
        """Select with the worker that is missed least, and place the wild dice."""
        phase = PHASES[self.selected]
        wilds = in_order(self.empire.workers.get("wild", ()))
        source = self._least_missed()
        if source is None:
            self.moves.append(WILD[wilds.pop(), phase])
        else:
            die = self._take(source, self.selected, self.columns[source])
            selection = SELECT[phase, die, PHASES[source]]
        for die in wilds:
            target = max(_COLUMNS, key=self._gain)
            self._put(die, target)
            self.moves.append(WILD[die, PHASES[target]])
        if source is not None:
            self.moves.append(selection)

    def finish_dictate(self) -> None:
        """Make the move that must follow a Dictate at once (G8)."""
        self._shift_by_dictate()
        self.dictated -= 1

    def improve(self) -> None:
        """Use each power, and Dictate, for as long as that gains something."""
        appraisal, assignment = self.prospects.appraisal, self.empire.assignment
        used = assignment.used if assignment else []
        for pair in unused_pairs(self.empire):
            self._move_pair(pair)
        for power in self.prospects.powers:
            allowed = power.allowance(appraisal.galaxy, appraisal.seat) - used.count(power.label)
            self._move(power, allowed)
        self._move(None, self.dictated)
        again = self.empire.powers.of(DictateAgain)
        if again or not (assignment and assignment.dictates):
            while self._dictate() and again:
                pass

    def _gain(self, column: int) -> float:
        table, count = self.gains[column], self.counts[column]
        return self.chances[column] * (table[count + 1] - table[count])

    def _loss(self, column: int) -> float:
        table, count = self.gains[column], self.counts[column]
        return self.chances[column] * (table[count] - table[count - 1])

    def _least_missed(self) -> int | None:
        """The column that loses least by giving up a worker."""
        manned = [column for column in _COLUMNS if self.columns[column]]
        return min(manned, key=self._loss, default=None)

    def _take(self, source: int, target: int | None, dice: list[Colour]) -> Colour:
        """Take the die that best suits the target, or the cup, and least suits where it is."""
        die, fit = dice[0], self.prospects.fit
        if dice.count(die) < len(dice):
            if target is None:
                die = min(in_order(dice), key=lambda die: fit(die, source))
            else:
                die = max(in_order(dice), key=lambda die: fit(die, target) - fit(die, source))
        self.columns[source].remove(die)
        self.counts[source] -= 1
        return die

    def _put(self, die: Colour, target: int) -> None:
        self.columns[target].append(die)
        self.counts[target] += 1

    def _best_shift(self, power: Reassign | None) -> tuple[float, int, int]:
        """The gain, source and target of the best move by a power, or else by a Dictate."""
        sources: Iterable[int] = _COLUMNS
        targets: Iterable[int] = _COLUMNS
        if power:
            phase = PHASES[self.selected]
            targets = map(PHASES.index, power.targets(phase))
            sources = map(PHASES.index, power.sources(phase))
            if power.dice:
                sources = [
                    column for column in sources if any(map(power.takes, self.columns[column]))
                ]
        losses = [(self._loss(column), column) for column in sources if self.columns[column]]
        best = (float("-inf"), 0, 0)
        for target in targets:
            gain = self._gain(target)
            for loss, source in losses:
                if gain - loss > best[0] and source != target:
                    best = (gain - loss, source, target)
        return best

    def _shift(self, source: int, target: int, power: Reassign | None) -> None:
        """Move a worker by a power, or else by a Dictate."""
        dice = [die for die in self.columns[source] if power is None or power.takes(die)]
        die = self._take(source, target, dice)
        self._put(die, target)
        by = power.tile if power else BY_DICTATE
        self.moves.append(REASSIGN[die, PHASES[source], PHASES[target], by])

    def _shift_by_dictate(self) -> None:
        """Make the best move that a Dictate allows, even if it loses something."""
        _gain, source, target = self._best_shift(None)
        self._shift(source, target, None)

    def _move(self, power: Reassign | None, most: int) -> None:
        """Move up to so many workers, for as long as that gains something."""
        for _move in range(most):
            gain, source, target = self._best_shift(power)
            if gain <= _LEAST_GAIN:
                break
            self._shift(source, target, power)

    def _move_pair(self, power: ReassignPair) -> None:
        selected = self.selected
        counts = self.counts
        tables = self.gains
        best, pair = _LEAST_GAIN, None
        for source in _COLUMNS:
            dice = in_order([die for die in self.columns[source] if power.takes(die)])
            if source != selected and len(dice) >= 2:
                gain = tables[selected][counts[selected] + 2] - tables[selected][counts[selected]]
                loss = tables[source][counts[source]] - tables[source][counts[source] - 2]
                gain -= self.chances[source] * loss
                if gain > best:
                    best = gain
                    pair = (source, dice[0], dice[1])
        if pair:
            source, first, second = pair
            for die in (first, second):
                self._put(self._take(source, selected, [die]), selected)
            move = REASSIGN_PAIR[first, second, PHASES[source], PHASES[selected], power.tile]
            self.moves.append(move)

    def _dictate(self) -> bool:
        """Dictate if the moves that it allows gain more than the returned worker would."""
        if sum(map(len, self.columns)) < 2:
            return False
        source = self._least_missed()
        assert source is not None
        before = self._expected(self.gains)
        counts = self.counts.copy()
        made = len(self.moves)
        columns = [dice.copy() for dice in self.columns]
        self.moves.append(DICTATE[self._take(source, None, self.columns[source]), PHASES[source]])
        self._shift_by_dictate()
        self._move(None, moves_per_dictate(self.empire) - 1)
        if self._expected(self.gains) > before + _LEAST_GAIN:
            return True
        self.columns, self.counts = columns, counts
        del self.moves[made:]
        return False


def _best_plan(prospects: Prospects, selected: int, begin: Callable[[Plan], None]) -> Plan:
    """Workers are moved one at a time, which can stop short of a tile that a few would finish.

    So a second plan is tried, which spreads the tile's worth evenly over the workers it takes.
    """
    plan = Plan(prospects, selected)
    begin(plan)
    plan.improve()
    table = prospects.gains[selected]
    count = plan.counts[selected]
    goals = range(count + 1, prospects.workers + 1)
    if selected not in _BUILDING or not goals:
        return plan

    def gain_per_worker(goal: int) -> float:
        return (table[goal] - table[count]) / (goal - count)

    goal = max(goals, key=gain_per_worker)
    step = gain_per_worker(goal)
    if step <= table[count] - table[count - 1] + _LEAST_GAIN:
        return plan
    aim = [table[goal] - step * short for short in range(goal, 0, -1)] + table[goal:]
    aimed = Plan(prospects, selected, aim)
    begin(aimed)
    aimed.improve()
    return max(plan, aimed, key=Plan.worth)


def plans(appraisal: Appraisal) -> list[Plan]:
    """A plan for each phase whose selection deserves a thought, best first."""
    prospects = Prospects(appraisal)
    worths = {}
    for selected in _COLUMNS:
        if prospects.offers_gain(selected):
            plan = _best_plan(prospects, selected, Plan.select)
            worths[plan] = plan.worth()
    least = max(worths.values()) - _MARGIN
    close = [plan for plan in worths if worths[plan] > least]
    return sorted(close, key=lambda plan: -worths[plan])


def select(appraisal: Appraisal) -> list[list[Move]]:
    return [[*plan.moves, DONE[()]] for plan in plans(appraisal)]


def _rest_of_plan(appraisal: Appraisal, begin: Callable[[Plan], None]) -> list[list[Move]]:
    assignment = appraisal.empire.assignment
    assert assignment is not None
    plan = _best_plan(Prospects(appraisal), PHASES.index(assignment.phase), begin)
    return [[*plan.moves, DONE[()]]]


def reassign(appraisal: Appraisal) -> list[list[Move]]:
    return _rest_of_plan(appraisal, lambda plan: None)


def move_dictated(appraisal: Appraisal) -> list[list[Move]]:
    return _rest_of_plan(appraisal, Plan.finish_dictate)
