"""A square or hexagonal grid as SVG, with its marks and a draft on it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, sin, sqrt, tau
from typing import Any

import drawsvg

from ...components.boards import Grid, HexGrid
from ...language import _
from ...rules.game import Game
from ..canvas import Canvas
from ..colours import INK, PAPER, paint, seat_colour, tint
from ..marks import Mark, all_marks, caption, marks_in_words, sign_of
from ..panels import Panel
from ..scene import Preview
from ..shapes import Point, plate, polyline, token
from .latest import last_path

_STEP = 44  # from one cell's middle to the next
_MARGIN = 34  # for the names of the columns and rows
_LINE = {"stroke": "#a89a7c", "class_": "line"}
_LIT = {"fill": "#ffe08a", "stroke": "#b07800", "stroke_width": 2, "class_": "glow"}
_LAST_MOVE_INK = "#e0a800"


def grid_panel(game: Game, grid: Grid, preview: Preview) -> Panel:
    marks = all_marks(game, preview.scene)
    description = marks_in_words(marks)
    return Panel("board", svg=grid_svg(grid, marks, preview), description=description)


def cells_worth_lighting(grid: Grid, preview: Preview) -> list[str]:
    """To light most of a board would say nothing."""
    lit = [cell for cell in preview.lit if cell in grid.neighbours]
    return lit if 3 * len(lit) <= len(grid.cells) else []


def grid_svg(grid: Grid, marks: Sequence[Mark], preview: Preview) -> str:
    canvas = Canvas()
    canvas.add(_empty_board(grid))
    for cell in cells_worth_lighting(grid, preview):
        canvas.path(_outline(grid, cell), **_LIT)
    for mark in sorted(marks, key=lambda mark: "seat" in mark or "shape" in mark):
        _draw_mark(canvas, grid, mark)
    picked = [cell for cell in preview.picked if cell in grid.neighbours]
    if picked:
        _draw_path(canvas, grid, picked, paint(seat_colour(preview.scene.seat or 0)))
    else:
        _draw_path(canvas, grid, last_path(preview.scene), _LAST_MOVE_INK)
    canvas.add(_spots(grid))
    right, bottom = _middle(grid, grid.cells[-1])
    edge = _STEP / 2 + (14 if grid.goals else 8)
    return canvas.svg(right + edge, bottom + edge + 4, _("The board"), PAPER, follows_page=True)


def _middle(grid: Grid, cell: str) -> Point:
    return _point(grid, *grid.place(cell))


def _point(grid: Grid, column: float, row: float) -> Point:
    first = _MARGIN + _STEP / 2
    if isinstance(grid, HexGrid):
        return first + _STEP * (column + row / 2), first + _STEP * row * sqrt(3) / 2
    return first + _STEP * column, first + _STEP * row


def _corners(grid: Grid, cell: str) -> list[Point]:
    """Clockwise, from the top of a hexagon or the top left of a square."""
    x, y = _middle(grid, cell)
    if isinstance(grid, HexGrid):
        angles = [tau * corner / 6 for corner in range(6)]
        radius = _STEP / sqrt(3)
    else:
        angles = [tau * (corner - 0.5) / 4 for corner in range(4)]
        radius = _STEP / sqrt(2)
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def _outline(grid: Grid, cell: str) -> str:
    return polyline(*_corners(grid, cell)) + "Z"


@lru_cache(16)
def _empty_board(grid: Grid) -> Any:
    canvas = Canvas()
    for side, seat in grid.goals.items():
        style = {"stroke": paint(seat_colour(seat)), "stroke_width": 13, "fill": "none"}
        canvas.path(_rim(grid, side), stroke_linejoin="round", stroke_linecap="round", **style)
    for cell in grid.cells:
        is_pale = sum(grid.place(cell)) % 2 == 0 and not isinstance(grid, HexGrid)
        ground = {"fill": "#fffdf7", "class_": "paper line"}
        if not is_pale:
            ground = {"fill": "#f0e7d1", "class_": "shade line"}
        canvas.path(_outline(grid, cell), **(_LINE | ground))
    style = {"fill": INK, "text_anchor": "middle", "class_": "ink"}
    for cell in grid.edge("top"):
        x, y = _middle(grid, cell)
        canvas.text(cell[0], x, y - _STEP, 19, **style)
    for cell in grid.edge("left"):
        x, y = _middle(grid, cell)
        canvas.text(cell[1:], x - _STEP + 1, y, 19, **style)
    return canvas.frozen()


def _rim(grid: Grid, side: str) -> str:
    """The outer sides of the cells along an edge."""
    corners: Mapping[str, Sequence[int]]
    if isinstance(grid, HexGrid):
        corners = {"top": (5, 0, 1), "right": (0, 1, 2), "bottom": (2, 3, 4), "left": (3, 4, 5)}
    else:
        corners = {"top": (0, 1), "right": (1, 2), "bottom": (2, 3), "left": (3, 0)}
    return "".join(
        polyline(*(_corners(grid, cell)[corner] for corner in corners[side]))
        for cell in grid.edge(side)
    )


def _draw_mark(canvas: Canvas, grid: Grid, mark: Mark) -> None:
    x, y = _middle(grid, mark["cell"])
    colour, sign = mark["colour"], sign_of(mark)
    if "text" in mark:
        canvas.path(_outline(grid, mark["cell"]), fill=tint(colour), **_LINE)
        plate(canvas, x, y, _STEP, colour, sign + caption(mark))
    elif "seat" in mark or "shape" in mark:
        token(canvas, x, y, 0.92 * _STEP, colour, mark.get("shape", "disc"), sign)
    else:
        canvas.path(_outline(grid, mark["cell"]), fill=tint(colour), **_LINE)
        canvas.text(sign, x, y, 0.5 * _STEP, fill=INK, text_anchor="middle")


def _draw_path(canvas: Canvas, grid: Grid, cells: Sequence[str], ink: str) -> None:
    """A line along some cells, and a ring round the last."""
    style = {"stroke": ink, "stroke_width": 4.5, "fill": "none"}
    for start, end in pairwise(cells):
        line = polyline(_middle(grid, start), _middle(grid, end))
        canvas.path(line, stroke_linecap="round", stroke_dasharray="1 8", **style)
    for cell in cells[-1:]:
        canvas.disc(*_middle(grid, cell), 0.45 * _STEP, **style)


@lru_cache(16)
def _spots(grid: Grid) -> Any:
    """To lie over everything else: an invisible shape for each cell."""
    cells = Canvas()
    for cell in grid.cells:
        cells.path(_outline(grid, cell), data_spot=cell)
    canvas = Canvas()
    canvas.add(drawsvg.Group(cells.shapes, fill="none", pointer_events="all"))
    return canvas.frozen()
