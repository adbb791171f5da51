"""The board as a planner sees it: how far things are, now and once the alligators have moved."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from tavoliere_damabianca import CENTRE, Board

from ..rules.coming import may_change_before_the_hunt
from ..rules.hunt import forecast, prowl
from ..rules.quantities import CLOSED
from ..state.town import Town


class Map:
    """The steps from every cell to the inner ring and to each citizen, round some walls."""

    def __init__(self, board: Board, walls: frozenset[int]) -> None:
        self.board = board
        self.far = board.rays // 2 + board.rings
        self._unreached: list[int | None] = [None] * len(board.neighbours)
        for cell in walls:
            self._unreached[cell] = self.far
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
            self._to[cell] = self._steps_to([cell])
        return self._to[cell]

    def _steps_to(self, targets: Iterable[int]) -> list[int]:
        """What the kit's `distances` finds, in half of the time, and never more than `far`."""
        neighbours = self.board.neighbours
        steps = self._unreached.copy()
        frontier = list(targets)
        for cell in frontier:
            steps[cell] = 0
        for distance in range(1, self.far):
            reached = []
            for cell in frontier:
                for neighbour in neighbours[cell]:
                    if steps[neighbour] is None:
                        steps[neighbour] = distance
                        reached.append(neighbour)
            frontier = reached
        found = [self.far if count is None else count for count in steps]
        found[CENTRE] = min(self.far, 1 + min(map(found.__getitem__, self.board.inner_ring)))
        return found


class Ground:
    """Where pieces may go now. Unless the rules are `unchanged`, it asks them about each cell."""

    def __init__(self, town: Town, *, unchanged: bool = False) -> None:
        self.town = town
        cells = town.options.board.cells
        if unchanged:
            self.obstacles = town.options.obstacles
            if CLOSED.name in town.table.changes:
                closed = [cell for cell in cells if CLOSED(town, False, cell=cell)]
                self.obstacles = self.obstacles.union(closed)
            self.taken = self.obstacles.union(town.held, town.citizens)
        else:
            is_free = town.table.functions["is_free"]
            self.taken = frozenset([cell for cell in cells if not is_free(town, cell)])
            self.obstacles = self.taken.difference(town.held, town.citizens)

    @cached_property
    def now(self) -> Map:
        return self.round(self.town.alligators)

    def round(self, alligators: list[list[int]]) -> Map:
        """The map with the alligators here."""
        return Map.of(self.town.options.board, self.obstacles.union(*alligators))


class Forecast(Ground):
    """The same, and the alligators' next move. It asks the rules, so variants count."""

    def __init__(self, town: Town, *, unchanged: bool = False) -> None:
        super().__init__(town, unchanged=unchanged)
        unchanged = unchanged and not (town.table.changes and may_change_before_the_hunt(town))
        bodies, swept = ([], []) if unchanged else forecast(town)
        self.certain = unchanged or bool(bodies or not town.alligators)
        if not bodies:  # where luck or a choice has a part, the usual move is the best guess
            future = town.copy()
            swept = [*swept, *(cell for body in future.alligators for cell in prowl(future, body))]
            bodies = future.alligators
        self.swept = frozenset(swept)
        self.next = self.round(bodies)
