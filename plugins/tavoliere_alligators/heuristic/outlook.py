"""What a place on the board is worth to a player, once the alligators have moved."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tavoliere_damabianca import Board, distances

from ..rules.hunt import forecast, prowl
from ..state.town import Town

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


class Map:
    """The steps from every cell to the inner ring and to each citizen, round some walls."""

    def __init__(self, board: Board, walls: frozenset[int]) -> None:
        self.board = board
        self.walls = walls
        self.far = board.rays // 2 + board.rings
        self.home = self._steps_to(set(board.inner_ring) - walls)
        self._to: dict[int, list[int]] = {}

    @staticmethod
    @lru_cache(maxsize=64)
    def of(board: Board, walls: frozenset[int]) -> "Map":
        """The walls change once a round, so turns and play-outs share their maps."""
        return Map(board, walls)

    def to(self, cell: int) -> list[int]:
        """The steps to this cell, from each cell and from the centre."""
        if cell not in self._to:
            self._to[cell] = self._steps_to({cell})
        return self._to[cell]

    def _steps_to(self, targets: set[int]) -> list[int]:
        found = distances(self.board, targets, self.walls)
        steps = [self.far] * len(self.board.neighbours)
        for cell, distance in found.items():
            steps[cell] = min(distance, self.far)
        steps[0] = min(self.far, 1 + min(steps[cell] for cell in self.board.inner_ring))
        return steps


class Outlook:
    """A seat's prospects among some citizens. Sets of cells are the bits of a number."""

    MOST_TARGETS = 10

    def __init__(
        self, town: Town, seat: int, weights: Weights, routes: Map, citizens: set[int]
    ) -> None:
        self.weights = weights
        self.home = routes.home
        self._fading = _powers(weights.fading, routes.far)
        self._nearby: dict[int, list[tuple[float, int]]] = {}
        self._targets = []
        sits_out, rescuers = town.table.functions["sits_out"], town.rescuer_seats
        rivals = [
            end
            for other, rival in enumerate(town.players)
            if other != seat and other in rescuers and not sits_out(town, other)
            for end in (rival.column[:1] + rival.column[-1:] or [0])
        ]
        if len(citizens) > self.MOST_TARGETS:
            away = routes.to(town.players[seat].head)
            citizens = set(sorted(sorted(citizens), key=away.__getitem__)[: self.MOST_TARGETS])
        for cell in citizens:
            steps = routes.to(cell)
            worth = weights.prospect * weights.remote ** self.home[cell]
            rival = min([steps[end] for end in rivals], default=routes.far)
            self._targets.append((1 << cell, steps, worth, rival))

    def worth(self, column: Column, taken: int = 0) -> float:
        """What a convoy is worth where it stands, if the `taken` citizens wait no longer."""
        weights = self.weights
        head = column[0] if column else 0
        prospects = self.prospects(head, taken)
        if len(column) < 2:
            return prospects
        tail, home = column[-1], self.home
        return (
            weights.carried * (len(column) - 1)
            - weights.homeward * min(home[head], home[tail], 8)
            + max(prospects, self.prospects(tail, taken))
        )

    def target(self, cell: int) -> int | None:
        """The citizen who is most worth going for from this cell."""
        self.prospects(cell)
        return next((bit.bit_length() - 1 for _worth, bit in self._nearby[cell]), None)

    def prospects(self, cell: int, taken: int = 0) -> float:
        """What the two best waiting citizens are worth from this cell."""
        nearby = self._nearby.get(cell)
        if nearby is None:
            fading, contested = self._fading, self.weights.contested
            nearby = self._nearby[cell] = [
                (worth * fading[steps[cell]] * (contested if rival < steps[cell] else 1), bit)
                for bit, steps, worth, rival in self._targets
            ]
            nearby.sort(reverse=True)
        best = 0.0
        for worth, bit in nearby:
            if not taken & bit:
                if best:
                    return best + self.weights.second * worth
                best = worth
        return best


class Forecast:
    """The board now, and after the alligators' move. It asks the rules, so variants count."""

    def __init__(self, town: Town) -> None:
        self.free = free_cells(town)
        board, fixed = town.options.board, obstacles(town, self.free)
        bodies, swept = forecast(town)
        self.certain = bool(bodies or not town.alligators)
        if not self.certain:  # luck or a choice has a part, and the usual move is the best guess
            future = town.copy()
            swept = [*swept, *(cell for body in future.alligators for cell in prowl(future, body))]
            bodies = future.alligators
        self.swept = frozenset(swept)
        self.now = Map.of(board, fixed.union(*town.alligators))
        self.next = Map.of(board, fixed.union(*bodies))


def free_cells(town: Town) -> set[int]:
    """The cells on which a piece may be put."""
    is_free = town.table.functions["is_free"]
    return {cell for cell in town.options.board.cells if is_free(town, cell)}


def obstacles(town: Town, free: set[int]) -> frozenset[int]:
    """The cells that are closed although nothing stands there."""
    return frozenset(town.options.board.cells).difference(free, town.held, town.citizens)


@lru_cache(maxsize=16)
def _powers(base: float, most: int) -> list[float]:
    return [base ** max(0, steps - 1) for steps in range(most + 1)]
