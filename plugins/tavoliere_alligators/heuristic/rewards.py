"""Planning a walk for what a variant file's rules reward."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from math import inf

from tavoliere import Move
from tavoliere_damabianca import CENTRE

from ..notation import RESCUE
from ..rules.quantities import WOUND_TURNS
from .appraisal import TownAppraisal
from .maps import Forecast, Map
from .outlook import Outlook, Weights
from .planner import LONGEST_PLAN, WIN, Planner, Walk
from .tariffs import PLACE_FACTS, Tariff

_WALKING = ("stepped", "collected", "rescued", "wounded", "eaten")
_RESTING = ("turn_end", "round_end")
_FACTS_OF_A_WALK = (*PLACE_FACTS, "convoy", "rescued", "all_rescued")
# A cell that pays draws the player as a citizen does. The best few count, and only so much.
_MOST_LURES = 2
_STRONGEST_LURE = 15.0
_LURE = Weights().prospect

# What touching each of some cells brings, and those cells as bits.
Toll = tuple[float, int]


def planner_for(
    appraisal: TownAppraisal, weights: Weights, later: Sequence[int], usual: bool, ahead: Forecast
) -> Planner:
    """The slower kind only where the rules tell one walk from another."""
    kind = RewardPlanner if _telling_moments(appraisal) else SidePlanner
    return kind(appraisal, weights, later, usual, ahead)


def _telling_moments(appraisal: TownAppraisal) -> list[str]:
    walking = [name for name in _WALKING if appraisal.has_rules(name)]
    return walking + [name for name in _RESTING if appraisal.has_rules(name, *_FACTS_OF_A_WALK)]


class SidePlanner(Planner):
    """It plays for its side's whole score, and knows the rules' deadlines and wounds."""

    def __init__(
        self,
        appraisal: TownAppraisal,
        weights: Weights,
        later: Sequence[int],
        usual_endings: bool,
        forecast: Forecast,
    ) -> None:
        self.appraisal = appraisal
        super().__init__(appraisal.state, appraisal.seat, weights, later, usual_endings, forecast)
        if appraisal.ends_game("round_end"):  # what is only carried will never count
            self._spare_cards = -1

    @cached_property
    def lead(self) -> float:
        return self.appraisal.lead

    def _judge_ending(self, walk: Walk) -> float:
        _column, _character, touched, rescued, moves = walk
        last_rules = self.appraisal.moment("game_end", self.appraisal.after(rescued), rescued)
        lead = self.lead + rescued + self.gain(touched, rescued, moves) + last_rules
        return rescued + WIN * ((lead > 0) - (lead < 0))

    def _wound_turns(self, cell: int) -> int:
        return WOUND_TURNS(self.town, self.town.options.wound_turns, self.seat, cell=cell)


class RewardPlanner(SidePlanner):
    """It also prices each step, resting place and bite, as the rules stand before the walk."""

    def __init__(
        self,
        appraisal: TownAppraisal,
        weights: Weights,
        later: Sequence[int],
        usual_endings: bool,
        forecast: Forecast,
    ) -> None:
        town = appraisal.state
        self._tariffs = {name: Tariff(appraisal, name) for name in _telling_moments(appraisal)}
        self._rescuing = self._tariffs.get("rescued")
        self._resting = [self._tariffs[name] for name in _RESTING if name in self._tariffs]
        self._biting = "wounded" in self._tariffs or "eaten" in self._tariffs
        self._bonuses = {}
        if collecting := self._tariffs.get("collected"):
            self._bonuses = {cell: collecting.at(cell) for cell in sorted(town.citizens)}
        if self._rescuing:
            weights = _repriced(weights, 1 + self._rescuing.at(town.options.board.inner_ring[0], 1))
        super().__init__(appraisal, weights, later, usual_endings, forecast)
        self._tolls = _by_gain(self._bonuses.items()) + self._stepping_tolls()
        self._spared = self._tolls_for_sparing()
        self._lures = self._best_lures()
        self._lure_bits = sum(bit for bit, _pay, _steps in self._lures)
        self._rests: dict[tuple[int, int, int, int], float] = {}

    def _outlook(self, routes: Map, citizens: set[int]) -> Outlook:
        return Outlook(self.town, self.seat, self.weights, routes, citizens, self._bonuses)

    # What the rules give

    def _stepping_tolls(self) -> list[Toll]:
        if "stepped" not in self._tariffs:
            return []
        open_cells = ~(self.waiting | _bits(self.town.touched))
        by_gain = self._tariffs["stepped"].everywhere()
        return [(gain, _bits(cells) & open_cells) for gain, cells in by_gain.items()]

    def _tolls_for_sparing(self) -> list[Toll]:
        """To collect a citizen from the alligators' path spares what its loss would bring."""
        doomed = sorted(self.swept & self.town.citizens) if "eaten" in self._tariffs else ()
        moment = self.appraisal.moment
        return _by_gain((cell, -moment("eaten", {"cell": cell}, is_own=False)) for cell in doomed)

    def _best_lures(self) -> list[tuple[int, float, list[int]]]:
        """The cells that pay best to step or to rest on: each one's bit, worth and distances."""
        lures = [
            (cell, min(gain, _STRONGEST_LURE))
            for name in ("stepped", *_RESTING)
            if self.appraisal.has_rules(name, *PLACE_FACTS)
            for gain, cells in self._tariffs[name].everywhere().items()
            if gain > 0
            for cell in cells
            if cell not in self.forecast.obstacles
        ]
        if not lures:
            return []
        routes = self.forecast.next
        away = routes.to(self.rescuer.head)
        lures.sort(key=lambda lure: -lure[1] * self.weights.fading ** away[lure[0]])
        return [(1 << cell, pay, routes.to(cell)) for cell, pay in lures[:_MOST_LURES]]

    def gain(self, touched: int, rescued: int, moves: Sequence[Move]) -> float:
        gain = 0.0
        for toll, bits in self._tolls:
            gain += toll * (touched & bits).bit_count()
        if rescued and self._rescuing:
            cells = (move.args[0] for move in moves if move.kind is RESCUE)
            gain += sum(self._rescuing.at(cell, count) for count, cell in enumerate(cells, 1))
        return gain

    def _reward(self, walk: Walk) -> float:
        """What they give for a walk, and then for ending the turn where it does."""
        column, character, touched, rescued, moves = walk
        gain = self.gain(touched, rescued, moves)
        if self._resting or self._lures:
            place = column[0] if column else CENTRE, len(column), rescued, touched & self._lure_bits
            if place not in self._rests:
                self._rests[place] = self._rest(*place)
            gain += self._rests[place]
        if self._biting:
            for toll, bits in self._spared:
                gain += toll * (touched & bits).bit_count()
            for cell in () if self.swept.isdisjoint(column) else column:
                tariff = self._tariffs.get("wounded" if cell == character else "eaten")
                gain += tariff.at(cell) if tariff and cell in self.swept else 0
        return gain

    def _rest(self, head: int, length: int, rescued: int, touched: int) -> float:
        gain = sum([tariff.at(head, rescued, max(length - 1, 0)) for tariff in self._resting])
        fading = self.weights.fading
        pulls = [pay * fading ** steps[head] for bit, pay, steps in self._lures if ~touched & bit]
        return gain + _LURE * max(pulls, default=0)

    # Judging walks

    def best(self, legal: list[Move], width: int) -> Sequence[Move]:
        if self.town.steps > LONGEST_PLAN:
            return super().best(legal, width)
        carried = max(self.weights.carried, 0)
        hope = self.afterwards.most
        best: Sequence[Move] = ()
        most = -inf
        for walk in chain(*self._walks(legal, width)):
            column, _character, _touched, rescued, moves = walk
            reward = 0 if rescued >= self._final else self._reward(walk)
            bound = reward + rescued + carried * max(len(column) - 1, 0) + hope
            may_win = rescued >= self._final or bound >= most
            if may_win and (worth := Planner._judge(self, walk) + reward) > most:
                best, most = moves, worth
        return best

    def _distinct(self, walks: list[Walk]) -> list[Walk]:
        if "stepped" in self._tariffs:  # of the routes to one place, the first must pay best
            walks = sorted(walks, key=lambda walk: -self.gain(walk[2], 0, ()))
        return super()._distinct(walks)

    def _promise(self, walk: Walk) -> float:
        column, _character, touched, rescued, moves = walk
        return rescued + self.on_the_way.worth(column, touched) + self.gain(touched, rescued, moves)

    def _judge(self, walk: Walk) -> float:
        return super()._judge(walk) + (0 if self.ends_game(walk[3]) else self._reward(walk))


def _repriced(weights: Weights, rescue: float) -> Weights:
    """A citizen is worth more, or less than nothing, by what its rescue brings."""
    scale = min(max(rescue, -1), 3)
    return weights._replace(
        carried=scale * weights.carried,
        homeward=max(scale, 0) * weights.homeward,
        prospect=max(scale, 0) * weights.prospect,
    )


def _bits(cells: Iterable[int]) -> int:
    return sum([1 << cell for cell in cells])


def _by_gain(gains: Iterable[tuple[int, float]]) -> list[Toll]:
    bits: dict[float, int] = defaultdict(int)
    for cell, gain in gains:
        if gain:
            bits[gain] |= 1 << cell
    return list(bits.items())
