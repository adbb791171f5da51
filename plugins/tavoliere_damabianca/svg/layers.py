"""The parts of a board's picture that seldom change. Each is drawn once, and kept."""

from functools import lru_cache
from typing import Any

import drawsvg

from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import INK, paint
from tavoliere.display.shapes import Shape, token

from ..board import CENTRE, Board
from .wheel import Wheel

NUMBER_INK = "#574d3c"
_LINE_INK = "#b9ab8d"
_CACHED_BOARDS = 16
_CACHED_SHAPES = 4096


@lru_cache(_CACHED_BOARDS)
def rings(board: Board) -> Any:
    canvas = Canvas()
    wheel = Wheel(board)
    for depth in range(board.rings):
        if depth % 2:
            style = {"fill": "#fffdf7", "class_": "paper"}
        else:
            style = {"fill": "#f0e7d1", "class_": "shade"}
        canvas.disc(Wheel.MIDDLE, Wheel.MIDDLE, wheel.radius(depth), **style)
    canvas.disc(Wheel.MIDDLE, Wheel.MIDDLE, wheel.hole, fill="#6aa59c", opacity=0.25)
    return canvas.frozen()


@lru_cache(_CACHED_BOARDS)
def lines(board: Board) -> Any:
    canvas = Canvas()
    wheel = Wheel(board)
    _grid(canvas, wheel)
    if board.opposites:
        _opposites(canvas, wheel)
    _links(canvas, wheel)
    return canvas.frozen()


def _grid(canvas: Canvas, wheel: Wheel) -> None:
    thin: dict[str, Any] = {"stroke": _LINE_INK, "class_": "line"}
    thick = {"stroke": "#8a7e66", "stroke_width": 2.5}
    canvas.path(wheel.spokes(), **thin)
    for depth in range(wheel.board.rings + 1):
        style = thick if depth in (0, wheel.board.rings) else thin
        canvas.disc(Wheel.MIDDLE, Wheel.MIDDLE, wheel.radius(depth), fill="none", **style)
    x, y = wheel.point(0, wheel.radius(0))
    canvas.disc(x, y, 0.13 * wheel.step, fill="#fff", stroke=INK, stroke_width=1.5)


def _opposites(canvas: Canvas, wheel: Wheel) -> None:
    """Lines join the inner ring's opposite cells, and the rim names the outer ring's."""
    canvas.path(wheel.diameters(), stroke="#4f7268", stroke_dasharray="3 5")
    style = {"fill": "#3c5753", "text_anchor": "middle", "font_style": "italic"}
    for cell in wheel.board.ring(0):
        canvas.text(
            wheel.board.opposite(cell),
            *wheel.rim(cell),
            wheel.rim_size,
            class_="ink numbers",
            **style,
        )


def _links(canvas: Canvas, wheel: Wheel) -> None:
    links = wheel.board.links
    style = {"stroke": paint("violet"), "stroke_width": 2.5}
    for one, other in links:
        canvas.path(wheel.link(one, other), stroke_dasharray="7 5", opacity=0.7, **style)
    for cell in sorted({cell for link in links for cell in link}):
        canvas.disc(*wheel.middle(cell), 0.42 * wheel.step, fill="#fff", **style)


@lru_cache(_CACHED_BOARDS)
def numbers(board: Board, inks: tuple[tuple[int, str | None], ...], size: float) -> Any:
    """These cells' numbers, each in its ink. Everybody at a table is shown the same ones."""
    written = [_number(board, cell, size, ink) for cell, ink in inks]
    canvas = Canvas()
    canvas.add(drawsvg.Group(written, class_="numbers", text_anchor="middle"))
    return canvas.frozen()


@lru_cache(_CACHED_SHAPES)
def _number(board: Board, cell: int, size: float, ink: str | None) -> Any:
    """With no `ink` of its own, and nothing pale beneath it, it follows the page's colours."""
    role = None if ink or board.linked(cell) else "ink"
    style = {"fill": ink or NUMBER_INK, "class_": role}
    canvas = Canvas()
    canvas.text(cell, *Wheel(board).middle(cell), size, **style)
    return canvas.frozen()


@lru_cache(_CACHED_SHAPES)
def piece(board: Board, cell: int, colour: str, shape: Shape) -> Any:
    canvas = Canvas()
    wheel = Wheel(board)
    token(canvas, *wheel.middle(cell), wheel.step, colour, shape, str(cell))
    return canvas.frozen()


@lru_cache(_CACHED_BOARDS)
def spots(board: Board) -> Any:
    """To lie over everything else: an invisible shape for each cell."""
    wheel = Wheel(board)
    cells = Canvas()
    cells.disc(Wheel.MIDDLE, Wheel.MIDDLE, wheel.hole, data_spot=CENTRE)
    for cell in board.cells:
        cells.path(wheel.sector(cell), data_spot=cell)
    canvas = Canvas()
    canvas.add(drawsvg.Group(cells.shapes, fill="none", pointer_events="all"))
    return canvas.frozen()
