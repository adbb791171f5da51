"""What a place on the board is worth to a player, once the alligators have moved."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tavoliere_damabianca import CENTRE

from ..state.town import Town
from .maps import Map

Column = Sequence[int]


class Weights(NamedTuple):
    """What things are worth, where a rescue is worth 1."""

    carried: float = 0.8  # a citizen in the convoy
    homeward: float = 0.13  # less, for each step between the convoy and the inner ring
    prospect: float = 0.42  # a waiting citizen within a step
    fading: float = 0.83  # what is left of that for each further step
    remote: float = 0.87  # and for each step between the citizen and the inner ring
    contested: float = 0.7  # and if a rival is nearer
    second: float = 0.35  # the share of the second-best prospect that counts
    wound: float = 0.4  # each missed turn
    doom: float = 4.0  # leaving the beasts their last citizen
    thin: float = 0.25  # leaving few: this is divided by their number


class Outlook:
    """A seat's prospects among some citizens. Sets of cells are the bits of a number."""

    MOST_TARGETS = 10

    def __init__(
        self,
        town: Town,
        seat: int,
        weights: Weights,
        routes: Map,
        citizens: set[int],
        bonuses: Mapping[int, float] | None = None,
    ) -> None:
        """`bonuses` are what collecting each citizen brings at once."""
        self.weights = weights
        self.home = routes.home
        self._fading = _powers(weights.fading, routes.far)
        self._targets = []
        self.most = 0.0  # no `prospects` are worth more
        if not citizens:
            return
        sits_out = town.table.functions["sits_out"]
        rescuers = town.rescuer_seats
        rivals: list[int] = []
        for other, rival in enumerate(town.players):
            if other != seat and other in rescuers and not sits_out(town, other):
                rivals += (rival.column[0], rival.column[-1]) if rival.column else (CENTRE,)
        if len(citizens) > self.MOST_TARGETS:
            away = routes.to(town.players[seat].head)
            citizens = set(sorted(sorted(citizens), key=away.__getitem__)[: self.MOST_TARGETS])
        for cell in citizens:
            steps = routes.to(cell)
            worth = weights.prospect * weights.remote ** self.home[cell]
            if bonuses:
                worth = max(0, worth + Weights().prospect * bonuses[cell])
            nearest = min(map(steps.__getitem__, rivals)) if rivals else routes.far
            self._targets.append((1 << cell, steps, nearest, worth, worth * weights.contested))
            self.most = max(self.most, worth * (1 + weights.second))

    def worth(self, column: Column, taken: int = 0) -> float:
        """What a convoy is worth where it stands, if the `taken` citizens wait no longer."""
        if len(column) < 2:
            return self.prospects(column[0] if column else CENTRE, taken)
        weights, home = self.weights, self.home
        head, tail = column[0], column[-1]
        return (
            weights.carried * (len(column) - 1)
            - weights.homeward * min(home[head], home[tail], 8)
            + max(self.prospects(head, taken), self.prospects(tail, taken))
        )

    def target(self, cell: int) -> int | None:
        """The citizen who is most worth going for from this cell."""
        bits = [bit for bit, *_rest in self._targets]
        best = max(bits, key=lambda bit: (self.prospects(cell, ~bit), bit), default=0)
        return best.bit_length() - 1 if best else None

    def prospects(self, cell: int, taken: int = 0) -> float:
        """What the two best waiting citizens are worth from this cell."""
        fading = self._fading
        best = second = 0.0
        for bit, steps, rival, if_first, if_contested in self._targets:
            if not taken & bit:
                away = steps[cell]
                worth = (if_contested if rival < away else if_first) * fading[away]
                if worth > best:
                    best, second = worth, best
                elif worth > second:
                    second = worth
        return best + self.weights.second * second


@lru_cache(maxsize=16)
def _powers(base: float, most: int) -> list[float]:
    return [base ** max(0, steps - 1) for steps in range(most + 1)]
