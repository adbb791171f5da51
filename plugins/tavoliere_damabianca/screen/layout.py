"""Where each cell's label goes: round if there is room, or else in a grid."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, ceil, cos, sin, tau
from typing import NamedTuple

from ..board import CENTRE, Board

# A round board is worth this many rows even where fewer were asked for.
_ROWS_ALWAYS_ALLOWED = 17
_ASPECT = 2.1  # a character's height over its width

Point = tuple[int, int]
Radii = tuple[float, float]  # of an ellipse: across, and down


class Layout(NamedTuple):
    """`labels` has the left end of each cell's label, and `ground` the cell under each point.

    `text_room` is the width kept for a cell's tokens if some have texts, and otherwise 0.
    """

    width: int
    height: int
    labels: dict[int, Point]
    ground: dict[Point, int]
    is_round: bool
    text_room: int = 0


def number_width(board: Board) -> int:
    return len(str(len(board.cells)))


def label_width(board: Board, text_room: int = 0) -> int:
    """A piece, the cell's number, and a mark."""
    return number_width(board) + (text_room or 2)


def lay_out(board: Board, width: int, height: int, text_room: int = 0) -> Layout:
    """The largest round board that fits, or else a grid."""
    # A narrow window must not make the board taller than it is wide.
    height = min(height, round(width / _ASPECT))
    rows = min(max(height, _ROWS_ALWAYS_ALLOWED), 6 * board.rings + 5)
    for radius in range((rows - 1) // 2, board.rings, -1):
        if layout := _round_layout(board, width, radius, text_room):
            return layout
    return grid(board, width, text_room)


@lru_cache(maxsize=64)
def _round_layout(board: Board, width: int, radius: int, text_room: int) -> Layout | None:
    """A round board with `radius` rows above its centre and as many below, if it fits."""
    label = label_width(board, text_room)
    most_x = (width - label) // 2
    gaps = board.rings - 1
    ring_height = max(1.0, (radius - 2) / (board.rings + 1.2))
    outer_y = radius - (ring_height - 1) / 2
    # Rings are a label apart at the sides, so a small board is wider than it is tall.
    least_x = label * gaps + (label + 1) * board.rays / 9
    outer_x = min(max(least_x, outer_y * _ASPECT), most_x)
    ring_width = max(label, outer_x / (board.rings + 1.7))
    if outer_x - ring_width * gaps < label + 2:
        return None

    rings = [
        (outer_x - ring_width * depth, outer_y - ring_height * depth)
        for depth in range(board.rings)
    ]
    offsets = _label_offsets(board, label, rings, most_x, most_y=radius)
    if offsets is None:
        return None
    farthest = max(abs(x) for x, _y in offsets.values())
    rim = round(outer_x + (ring_width - label) / 2) + 1
    centre_x = min(max(farthest, rim), most_x)
    # The ellipses that bound the rings, from the rim to the hole in the middle.
    edges = [(centre_x + label / 2, radius + 0.6)]
    edges += [(x - ring_width / 2, y - ring_height / 2) for x, y in rings]
    width = 2 * centre_x + label
    height = 2 * radius + 1
    return Layout(
        width,
        height,
        labels={cell: (centre_x + x, radius + y) for cell, (x, y) in offsets.items()},
        ground=_ground(board, edges, width, height),
        is_round=True,
        text_room=text_room,
    )


def _label_offsets(
    board: Board, label: int, rings: list[Radii], most_x: int, most_y: int
) -> dict[int, Point] | None:
    """Each label's offset from the centre, nudged so that no two overlap, if that can be done."""
    angles = [tau * ray / board.rays for ray in range(board.rays)]
    # The most upright rays go first. Rounding treats both halves of the board alike.
    rays = sorted(range(board.rays), key=lambda ray: round(abs(sin(angles[ray])), 6))
    offsets = {CENTRE: (0, 0)}
    taken_by_row = {0: [0]}
    for depth in reversed(range(board.rings)):
        across, down = rings[depth]
        for ray in rays:
            ideal_x = round(-across * sin(angles[ray]), 6)
            ideal_y = round(-down * cos(angles[ray]), 6)
            for x, y in _points_near(ideal_x, ideal_y):
                taken = taken_by_row.setdefault(y, [])
                is_inside = abs(x) <= most_x and abs(y) <= most_y
                if is_inside and all(abs(x - other) >= label for other in taken):
                    offsets[board.cell(ray, depth)] = x, y
                    taken.append(x)
                    break
            else:
                return None
    return offsets


def _points_near(x: float, y: float) -> Iterator[Point]:
    """The points where a label still seems to be in its place, best first."""

    def badness(point: Point) -> tuple[float, int, int]:
        column, row = point
        distance = (column - x) ** 2 + (2.5 * (row - y)) ** 2
        return round(distance, 6), -abs(column), -abs(row)  # ties go outward

    yield round(x), round(y)
    around = [
        (column, row)
        for column in range(round(x) - 2, round(x) + 3)
        for row in range(round(y) - 1, round(y) + 2)
        if abs(row - y) < 0.8
    ]
    yield from sorted(around, key=badness)


def _ground(board: Board, edges: list[Radii], width: int, height: int) -> dict[Point, int]:
    """The cell under each character. One quarter is measured, and the others mirror it."""
    ground = {}
    half_turn = board.rays / 2
    for top in range((height + 1) // 2):
        bottom = height - 1 - top
        above_centre = (height - 1) / 2 - top
        # How far from the centre this row meets each edge.
        crossings = [x * (1 - (above_centre / y) ** 2) ** 0.5 for x, y in edges if above_centre < y]
        crossed = 0
        for left in range((width + 1) // 2):
            right = width - 1 - left
            left_of_centre = (width - 1) / 2 - left
            while crossed < len(crossings) and left_of_centre <= crossings[crossed]:
                crossed += 1
            if not crossed:
                continue
            depth = crossed - 1
            x, y = edges[depth]
            ray = atan2(left_of_centre / x, above_centre / y) / tau * board.rays
            for point, mirrored in (
                ((left, top), ray),
                ((right, top), -ray),
                ((left, bottom), half_turn - ray),
                ((right, bottom), half_turn + ray),
            ):
                ground[point] = (
                    board.cell(round(mirrored), depth) if depth < board.rings else CENTRE
                )
    return ground


@lru_cache(maxsize=8)
def grid(board: Board, width: int, text_room: int = 0) -> Layout:
    """Each ring is a row, outer first, cut into bands that fit the width.

    Where tokens have texts a row takes two lines, and the pieces are on the second.
    """
    if text_room > 4 and (text_room - 1) * board.rays <= width < text_room * board.rays:
        text_room -= 1  # the longest texts may touch, if that keeps each ring whole
    cell_width = text_room or label_width(board)
    cell_height = 2 if text_room else 1
    band_height = cell_height * board.rings + 1
    bands = ceil(board.rays / max(1, width // cell_width))
    columns = ceil(board.rays / bands)
    labels = {}
    for cell in board.cells:
        band, column = divmod(board.ray(cell), columns)
        labels[cell] = column * cell_width, band * band_height + cell_height * board.depth(cell)
    height = bands * band_height
    labels[CENTRE] = 0, height - 1
    return Layout(
        columns * cell_width, height, labels, ground={}, is_round=False, text_room=text_room
    )
