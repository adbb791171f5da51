"""The round board: its cells, and which of them touch."""

from collections.abc import Iterable, Sequence
from functools import cache

from tavoliere.components import boards

CENTRE = 0
MOST_RAYS = 72
MOST_RINGS = 12
MOST_CELLS = MOST_RAYS * MOST_RINGS

Links = tuple[tuple[int, int], ...]


class Board(boards.Board[int]):
    """Rays that cross rings. Cells count from 1, inward along each ray, counter-clockwise.

    A ring's depth is 0 at the outside. A board never changes, so get one with `Board.of`.
    """

    def __init__(
        self, rays: int, rings: int, opposites: bool, diagonals: bool, links: Links = ()
    ) -> None:
        if opposites and rays % 2:
            raise ValueError("opposite cells need an even number of rays")
        self.rays = rays
        self.rings = rings
        self.opposites = opposites
        self.diagonals = diagonals
        self.cells: range = range(1, rays * rings + 1)
        self.inner_ring = self.ring(rings - 1)
        self.links = tuple((one, other) for one, other in links if other not in self._touching(one))
        """The pairs of cells that are neighbours although they do not touch."""
        self.neighbours: tuple[tuple[int, ...], ...] = (
            self.inner_ring,
            *map(self._neighbours, self.cells),
        )
        """The cells that touch each cell, in rising order; for the centre, the inner ring."""

    @staticmethod
    @cache
    def of(
        rays: int = 18,
        rings: int = 5,
        *,
        opposites: bool | None = None,
        diagonals: bool = False,
        links: Links = (),
    ) -> "Board":
        """The board of this size. Opposite cells touch by default, if the rays are even."""
        if opposites is None:
            opposites = rays % 2 == 0
        return Board(rays, rings, opposites, diagonals, links)

    def __repr__(self) -> str:
        return f"<Board {self.rays}×{self.rings}>"

    def cell(self, ray: int, depth: int) -> int:
        """The cell at a depth on a ray. Rays wrap round."""
        return ray % self.rays * self.rings + depth + 1

    def ray(self, cell: int) -> int:
        """A cell's ray, from 0."""
        return (cell - 1) // self.rings

    def depth(self, cell: int) -> int:
        """A cell's ring, from 0 at the outside."""
        return (cell - 1) % self.rings

    def ring(self, depth: int) -> tuple[int, ...]:
        """A ring's cells, counter-clockwise."""
        return tuple(self.cells[depth :: self.rings])

    def along(self, cell: int, rays: int) -> int:
        """The cell so many rays counter-clockwise on the same ring; clockwise if negative."""
        return (cell - 1 + rays * self.rings) % (self.rays * self.rings) + 1

    def opposite(self, cell: int) -> int | None:
        """The cell across the board that touches this one, if any does."""
        if self.opposites and self.depth(cell) in (0, self.rings - 1):
            return self.along(cell, self.rays // 2)
        return None

    def linked(self, cell: int) -> list[int]:
        """The cells that links join to this one."""
        return [other if one == cell else one for one, other in self.links if cell in (one, other)]

    def exits(self, cell: int) -> Sequence[int]:
        """A path enters the centre only if that is one of its targets."""
        neighbours = self.neighbours[cell]
        return (*neighbours, CENTRE) if cell in self.inner_ring else neighbours

    def diagonal_steps(self, cell: int) -> tuple[int, ...]:
        """The cells one ray and one ring away, whether or not they are its neighbours."""
        ray, depth = self.ray(cell), self.depth(cell)
        depths = [other for other in (depth - 1, depth + 1) if 0 <= other < self.rings]
        return tuple(sorted(self.cell(ray + turn, other) for turn in (-1, 1) for other in depths))

    def beyond(self, start: int, over: int) -> int | None:
        """Where a straight line from `start` through the next cell `over` leads, if anywhere.

        A diagonal ends at the outer or the inner ring. A ray goes on through the opposite cell, and
        from the centre it leads outward. No straight line goes through a link.
        """
        if self.links and over in self.linked(start):
            return None
        ray, depth = self.ray(over), self.depth(over)
        if start == CENTRE or start == self.opposite(over):
            return self.cell(ray, 1 if depth == 0 else depth - 1)
        turn = ray - self.ray(start)
        descent = depth - self.depth(start)
        if 0 <= depth + descent < self.rings:
            return self.cell(ray + turn, depth + descent)
        return self.opposite(over) if turn == 0 else None

    def _neighbours(self, cell: int) -> tuple[int, ...]:
        return tuple(sorted(self._touching(cell).union(self.linked(cell))))

    def _touching(self, cell: int) -> set[int]:
        ray, depth = self.ray(cell), self.depth(cell)
        shifts = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        if self.diagonals:
            shifts += [(-1, -1), (-1, 1), (1, -1), (1, 1)]
        near = {
            self.cell(ray + turn, depth + descent)
            for turn, descent in shifts
            if 0 <= depth + descent < self.rings
        }
        if opposite := self.opposite(cell):
            near.add(opposite)
        return near


def ring_score(board: Board, cells: Iterable[int], weights: Sequence[int] | None = None) -> int:
    """What these cells are worth, with a weight for each ring, outer first.

    By default the outer ring is worth 1, and each ring inward 1 more. The centre is worth nothing.
    """
    if weights is None:
        weights = range(1, board.rings + 1)
    if len(weights) != board.rings:
        raise ValueError(f"{board.rings} rings need as many weights, not {len(weights)}")
    return sum(weights[board.depth(cell)] for cell in cells if cell != CENTRE)
