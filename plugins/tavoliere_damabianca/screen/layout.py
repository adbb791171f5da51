"""Where each cell's label goes: round if there is room, or else in a grid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import cos, sin, tau
from typing import NamedTuple

from ..board import CENTRE, Board

# A round board is worth this many rows even where fewer were asked for.
_ROWS_ALWAYS_ALLOWED = 17
_ASPECT = 2.1  # a character's height over its width

Point = tuple[int, int]


class Layout(NamedTuple):
    """`labels` has the left end of each cell's label, and `ground` the cell under each point."""

    width: int
    height: int
    labels: dict[int, Point]
    ground: dict[Point, int]
    is_round: bool


def label_width(board: Board) -> int:
    """A piece, the cell's number, and a mark."""
    return len(str(len(board.cells))) + 2


@lru_cache(maxsize=16)
def lay_out(board: Board, width: int, height: int) -> Layout:
    """The largest round board that fits, or else a grid."""
    rows = min(max(height, _ROWS_ALWAYS_ALLOWED), 6 * board.rings + 5)
    for radius in range((rows - 1) // 2, board.rings, -1):
        if layout := _round(board, width, radius):
            return layout
    return _grid(board, width)


def _round(board: Board, width: int, radius: int) -> Layout | None:
    size, gaps = label_width(board), board.rings - 1
    rise = max(1.0, (radius - 2) / (board.rings + 1.2))
    outer_y = radius - (rise - 1) / 2
    # Rings are a label apart at the sides, so a small board is wider than it is tall.
    least = size * gaps + (size + 1) * board.rays / 9
    outer_x = min(max(least, outer_y * _ASPECT), (width - size) // 2)
    run = max(size, outer_x / (board.rings + 1.7))
    if outer_x - run * gaps < size + 2:
        return None

    def ideal(cell: int) -> tuple[float, float]:
        angle, depth = tau * board.ray(cell) / board.rays, board.depth(cell)
        return -(outer_x - run * depth) * sin(angle), -(outer_y - rise * depth) * cos(angle)

    places, taken = {CENTRE: (0, 0)}, {(x, 0) for x in range(size)}
    for cell in sorted(board.cells, key=lambda it: (-board.depth(it), abs(ideal(it)[0]))):
        for x, y in _near(*ideal(cell)):
            span = {(x + step, y) for step in range(size)}
            if abs(y) <= radius and 2 * abs(x) + size <= width and not span & taken:
                places[cell] = x, y
                taken |= span
                break
        else:
            return None

    reach = max(abs(x) for x, _y in places.values())
    margin = min(max(reach, round(outer_x + (run - size) / 2) + 1), (width - size) // 2)
    ground = {}
    for x, y in product(range(2 * margin + size), range(2 * radius + 1)):
        across, down = x - margin - (size - 1) / 2, y - radius
        if (across / (margin + size / 2)) ** 2 + (down / (radius + 0.6)) ** 2 > 1:
            continue
        hole = outer_x - run * (gaps + 0.5), outer_y - rise * (gaps + 0.5)
        if (across / hole[0]) ** 2 + (down / hole[1]) ** 2 < 1:
            ground[x, y] = CENTRE
        else:
            ground[x, y] = _nearest(places, across, down)
    labels = {cell: (x + margin, y + radius) for cell, (x, y) in places.items()}
    return Layout(2 * margin + size, 2 * radius + 1, labels, ground, True)


def _near(x: float, y: float) -> Iterator[Point]:
    """The points where a label still seems to be in its place, best first."""
    x, y = round(x, 6), round(y, 6)  # so that both halves of the board round alike
    around = product(range(round(x) - 2, round(x) + 3), range(round(y) - 1, round(y) + 2))
    costs = {(a, b): (a - x) ** 2 + (2.5 * (b - y)) ** 2 for a, b in around if abs(b - y) < 0.8}
    yield from sorted(costs, key=lambda it: (round(costs[it], 6), -abs(it[0]), -abs(it[1])))


def _nearest(places: dict[int, Point], x: float, y: float) -> int:
    costs = (((a - x) ** 2 + (2.5 * (b - y)) ** 2, cell) for cell, (a, b) in places.items() if cell)
    return min(costs)[1]


def _grid(board: Board, width: int) -> Layout:
    """Each ring is a row, outer first, cut into bands that fit the width."""
    size = label_width(board)
    bands = -(-board.rays // max(1, width // size))
    across = -(-board.rays // bands)
    labels = {}
    for cell in board.cells:
        band, column = divmod(board.ray(cell), across)
        labels[cell] = column * size, band * (board.rings + 1) + board.depth(cell)
    height = bands * (board.rings + 1)
    labels[CENTRE] = 0, height - 1
    return Layout(across * size, height, labels, {}, False)
