"""Where each cell's label goes: round if there is room, or else in a grid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import atan2, cos, sin, tau
from typing import NamedTuple

from ..board import CENTRE, Board

# A round board is worth this many rows even where fewer were asked for.
_ROWS_ALWAYS_ALLOWED = 17
_ASPECT = 2.1  # a character's height over its width

Point = tuple[int, int]


class Layout(NamedTuple):
    """`labels` has the left end of each cell's label, and `ground` the cell under each point.

    `room` is the width kept for a cell's tokens if some have texts, and otherwise 0.
    """

    width: int
    height: int
    labels: dict[int, Point]
    ground: dict[Point, int]
    is_round: bool
    room: int = 0


def label_width(board: Board, room: int = 0) -> int:
    """A piece, the cell's number, and a mark."""
    return len(str(len(board.cells))) + (room or 2)


def lay_out(board: Board, width: int, height: int, room: int = 0) -> Layout:
    """The largest round board that fits, or else a grid."""
    # A narrow window must not make the board taller than it is wide.
    height = min(height, round(width / _ASPECT))
    rows = min(max(height, _ROWS_ALWAYS_ALLOWED), 6 * board.rings + 5)
    for radius in range((rows - 1) // 2, board.rings, -1):
        if layout := _round(board, width, radius, room):
            return layout
    return grid(board, width, room)


@lru_cache(maxsize=64)
def _round(board: Board, width: int, radius: int, room: int) -> Layout | None:
    size, gaps = label_width(board, room), board.rings - 1
    rise = max(1.0, (radius - 2) / (board.rings + 1.2))
    outer_y = radius - (rise - 1) / 2
    # Rings are a label apart at the sides, so a small board is wider than it is tall.
    least = size * gaps + (size + 1) * board.rays / 9
    outer_x = min(max(least, outer_y * _ASPECT), (width - size) // 2)
    run = max(size, outer_x / (board.rings + 1.7))
    if outer_x - run * gaps < size + 2:
        return None

    radii = [(outer_x - run * depth, outer_y - rise * depth) for depth in range(board.rings)]
    if (places := _places(board, size, radii, (width - size) // 2, radius)) is None:
        return None
    reach = max(abs(x) for x, _y in places.values())
    margin = min(max(reach, round(outer_x + (run - size) / 2) + 1), (width - size) // 2)
    # The ellipses that bound the rings, from the rim to the hole in the middle.
    edges = [(margin + size / 2, radius + 0.6), *((x - run / 2, y - rise / 2) for x, y in radii)]
    labels = {cell: (x + margin, y + radius) for cell, (x, y) in places.items()}
    width, height = 2 * margin + size, 2 * radius + 1
    return Layout(width, height, labels, _ground(board, edges, width, height), True, room)


def _places(
    board: Board, size: int, radii: list[tuple[float, float]], most_x: int, most_y: int
) -> dict[int, Point] | None:
    """Each label's offset from the centre, nudged so that no two overlap, if that can be done."""
    angles = [tau * ray / board.rays for ray in range(board.rays)]
    # Rounded, so that both halves of the board are treated alike.
    rays = sorted((round(abs(sin(it)), 6), ray, it) for ray, it in enumerate(angles))
    places, taken = {CENTRE: (0, 0)}, {0: [0]}
    for depth, (across, down) in reversed(list(enumerate(radii))):
        for _side, ray, angle in rays:
            for x, y in _near(round(-across * sin(angle), 6), round(-down * cos(angle), 6)):
                row = taken.setdefault(y, [])
                if abs(y) <= most_y and abs(x) <= most_x and all(abs(x - it) >= size for it in row):
                    places[board.cell(ray, depth)] = x, y
                    row.append(x)
                    break
            else:
                return None
    return places


def _near(x: float, y: float) -> Iterator[Point]:
    """The points where a label still seems to be in its place, best first."""
    yield round(x), round(y)
    around = product(range(round(x) - 2, round(x) + 3), range(round(y) - 1, round(y) + 2))
    costs = {(a, b): (a - x) ** 2 + (2.5 * (b - y)) ** 2 for a, b in around if abs(b - y) < 0.8}
    yield from sorted(costs, key=lambda it: (round(costs[it], 6), -abs(it[0]), -abs(it[1])))


def _ground(
    board: Board, edges: list[tuple[float, float]], width: int, height: int
) -> dict[Point, int]:
    """The cell under each character. One quarter is measured, and the others mirror it."""
    ground, half = {}, board.rays / 2
    for top in range((height + 1) // 2):
        up, bottom, crossed = (height - 1) / 2 - top, height - 1 - top, 0
        starts = [x * (1 - (up / y) ** 2) ** 0.5 for x, y in edges if up < y]
        for left in range((width + 1) // 2):
            out, right = (width - 1) / 2 - left, width - 1 - left
            while crossed < len(starts) and out <= starts[crossed]:
                crossed += 1
            if not crossed:
                continue
            x, y = edges[crossed - 1]
            ray = atan2(out / x, up / y) / tau * board.rays
            mirrored = (left, top, ray), (right, top, -ray)
            for a, b, turn in (*mirrored, (left, bottom, half - ray), (right, bottom, half + ray)):
                inside = crossed > board.rings
                ground[a, b] = CENTRE if inside else board.cell(round(turn), crossed - 1)
    return ground


@lru_cache(maxsize=8)
def grid(board: Board, width: int, room: int = 0) -> Layout:
    """Each ring is a row, outer first, cut into bands that fit the width.

    Where tokens have texts a row takes two lines, and the pieces are on the second.
    """
    size, lines = (room, 2) if room else (label_width(board), 1)
    if room > 4 and (room - 1) * board.rays <= width < room * board.rays:
        size = room = room - 1  # the longest texts may touch, if that keeps each ring whole
    bands = -(-board.rays // max(1, width // size))
    across = -(-board.rays // bands)
    labels = {}
    for cell in board.cells:
        band, column = divmod(board.ray(cell), across)
        labels[cell] = column * size, band * (lines * board.rings + 1) + lines * board.depth(cell)
    height = bands * (lines * board.rings + 1)
    labels[CENTRE] = 0, height - 1
    return Layout(across * size, height, labels, {}, False, room)
