"""`Wheel`: where things lie in a picture of the board."""

from math import cos, sin, tau

from tavoliere.display.shapes import Point, coordinates, polyline

from ..board import CENTRE, Board


class Wheel:
    """The board's geometry. Cell 1 is at the top, and rays count counter-clockwise.

    `step` is the width of a ring, and `hole` the radius of the centre.
    """

    SIZE = 660
    MIDDLE = SIZE / 2
    RIM = 298

    def __init__(self, board: Board) -> None:
        self.board = board
        # The hole is wide enough for the inner ring's cells to be about square.
        self.step = self.RIM / (board.rings + max(1.6, board.rays / tau - 0.5))
        self.hole = self.radius(board.rings)
        self.rim_size = min(15, 0.6 * self.step)

    def radius(self, depth: float) -> float:
        """The outer edge of a ring."""
        return self.RIM - depth * self.step

    def point(self, ray: float, radius: float) -> Point:
        angle = tau * ray / self.board.rays
        return self.MIDDLE - radius * sin(angle), self.MIDDLE - radius * cos(angle)

    def middle(self, cell: int) -> Point:
        if cell == CENTRE:
            return self.MIDDLE, self.MIDDLE
        return self.point(self.board.ray(cell), self.radius(self.board.depth(cell) + 0.5))

    def complex_middle(self, cell: int) -> complex:
        """The same as a complex number, which is how arrows and boxes take a point."""
        return complex(*self.middle(cell))

    def rim(self, cell: int) -> Point:
        """Where the rim names the opposite of an outer cell."""
        return self.point(self.board.ray(cell), self.RIM + 17)

    def corners(self, cell: int, left: bool = False) -> list[Point]:
        """The places for a badge, or for a symbol on the `left`, with the best first."""
        x, y = self.middle(cell)
        sides = (-0.4, 0.42) if left else (0.42, -0.4)
        return [(x + self.step * dx, y + self.step * dy) for dx in sides for dy in (-0.39, 0.41)]

    def centre_places(self, count: int) -> list[tuple[float, float, float]]:
        """The x, y and size of each of so many pieces in the centre."""
        radius: float
        if count == 1:
            radius = 0
        elif count < 5:
            radius = self.hole * 0.34
        else:
            radius = self.hole * 0.62
        size = min(self.step, 0.6 * self.hole, tau * 0.62 * self.hole / max(count, 1))
        rays = [self.board.rays * (0.25 - index / count) for index in range(count)]
        return [(*self.point(ray, radius), size) for ray in rays]

    def sector(self, cell: int) -> str:
        """A cell's outline."""
        ray = self.board.ray(cell)
        depth = self.board.depth(cell)
        outer = self.radius(depth)
        inner = self.radius(depth + 1)
        return (
            f"M{coordinates(self.point(ray - 0.5, outer))}"
            f"{self._arc_to(ray + 0.5, outer, clockwise=False)}"
            f"L{coordinates(self.point(ray + 0.5, inner))}"
            f"{self._arc_to(ray - 0.5, inner, clockwise=True)}Z"
        )

    def spokes(self) -> str:
        """The lines between the rays."""
        return "".join(
            polyline(self.point(ray + 0.5, self.hole), self.point(ray + 0.5, self.RIM))
            for ray in range(self.board.rays)
        )

    def diameters(self) -> str:
        """The lines across the centre, between opposite cells."""
        return "".join(
            polyline(self.point(ray, self.hole), self.point(ray, -self.hole))
            for ray in range(self.board.rays // 2)
        )

    def link(self, start: int, end: int) -> str:
        """The way between two cells, as an outline."""
        return "".join(polyline(*stroke) for stroke in self.way(start, end))

    def way(self, start: int, end: int) -> list[list[Point]]:
        """The strokes from one cell to another: round a ring, straight, or out over the rim."""
        board = self.board
        straight = [self.middle(start), self.middle(end)]
        if CENTRE in (start, end) or end in board.linked(start):
            return [straight]
        if board.depth(start) != board.depth(end):
            return [straight]
        if end != board.opposite(start):
            return [self._round_ring(start, end)]
        if board.depth(start) > 0:  # over the centre
            return [straight]
        exit_point = self.point(board.ray(start), self.RIM + 6)
        entry_point = self.point(board.ray(end), self.RIM + 6)
        return [[self.middle(start), exit_point], [entry_point, self.middle(end)]]

    def _round_ring(self, start: int, end: int) -> list[Point]:
        """The shorter way between two cells of a ring."""
        board = self.board
        half_turn = board.rays // 2
        turn = (board.ray(end) - board.ray(start) + half_turn) % board.rays - half_turn
        radius = self.radius(board.depth(start) + 0.5)
        segments = max(4 * abs(turn), 1)
        rays = [board.ray(start) + turn * index / segments for index in range(segments + 1)]
        return [self.point(ray, radius) for ray in rays]

    def _arc_to(self, ray: float, radius: float, *, clockwise: bool) -> str:
        end = coordinates(self.point(ray, radius))
        return f"A{radius:.1f} {radius:.1f} 0 0 {int(clockwise)} {end}"
