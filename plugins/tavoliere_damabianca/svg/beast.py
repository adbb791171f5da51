"""A long creature from above: jaws, a scaly back, four legs and a tail."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, tau
from typing import Any

import drawsvg

from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import paint, tint
from tavoliere.display.shapes import BEAST_OUTLINE, beast_head

from ..board import Board
from .wheel import Wheel

# These face right, on a cell that is 40 wide.
_TAIL = "M0-12C-13-12-20-3-34-11C-29 4-16 12 0 12Z"
_LEGS = "M-4-9-8-17-3-23-2-19 3-21 1-17 5-16 0-14 4-9V9L0 14 5 16 1 17 3 21-2 19-3 23-8 17-4 9Z"
_CACHED_BEASTS = 1024
_CACHED_COLOURS = 64


@lru_cache(_CACHED_BEASTS)
def head(board: Board, cell: int, facing: int, colour: str, *, has_body: bool) -> Any:
    """With no body, the legs and the tail come straight after it."""
    parts = Canvas()
    if not has_body:
        parts.place(_hindquarters(colour), -9, 0, 0.85)
    parts.add(*_skull(colour).shapes)
    return _turned(parts, Wheel(board), cell, facing)


@lru_cache(_CACHED_BEASTS)
def body(board: Board, cells: tuple[int, ...], facing: int, colour: str) -> Any:
    """All but the head, of a creature on two or more cells."""
    wheel = Wheel(board)
    back = Canvas()
    _paint_back(back, wheel, cells, colour)
    front = _turned(_forelegs(colour), wheel, cells[0], facing)
    rear = _turned(_hindquarters(colour), wheel, cells[-1], cells[-2])
    return drawsvg.Group([front, rear, back.frozen()])


def _paint_back(canvas: Canvas, wheel: Wheel, cells: Sequence[int], colour: str) -> None:
    """It is thin where it passes over cells on which it does not lie."""
    thick, thin = "", ""
    for start, end in pairwise(cells):
        if end in wheel.board.neighbours[start]:
            thick += wheel.link(start, end)
        else:
            thin += wheel.link(start, end)
            canvas.disc(*wheel.middle(end), 0.34 * wheel.step, **_skin(colour))

    def stroke(outline: str, ink: str, width: float, **style: Any) -> None:
        if outline:
            width = round(width * wheel.step, 1)
            canvas.path(outline, fill="none", stroke=ink, stroke_width=width, **style)

    stroke(thin, paint(colour), 0.2)
    stroke(thick, BEAST_OUTLINE, 0.66)
    stroke(thick, paint(colour), 0.6, stroke_linecap="round")
    stroke(thick, tint(colour), 0.4, stroke_dasharray="5 4", opacity=0.25)


@lru_cache(_CACHED_COLOURS)
def _skull(colour: str) -> Canvas:
    canvas = Canvas()
    beast_head(canvas, 0, 0, 40, colour)
    return canvas.reusable(f"skull-{paint(colour)[1:]}")


@lru_cache(_CACHED_COLOURS)
def _forelegs(colour: str) -> Canvas:
    canvas = Canvas()
    canvas.path(_LEGS, transform="translate(-21)", **_skin(colour))
    return canvas.reusable(f"forelegs-{paint(colour)[1:]}")


@lru_cache(_CACHED_COLOURS)
def _hindquarters(colour: str) -> Canvas:
    canvas = Canvas()
    canvas.path(_LEGS, **_skin(colour))
    canvas.path(_TAIL, **_skin(colour))
    return canvas.reusable(f"hindquarters-{paint(colour)[1:]}")


def _skin(colour: str) -> dict[str, Any]:
    return {"fill": paint(colour), "stroke": BEAST_OUTLINE, "stroke_linejoin": "round"}


def _turned(parts: Canvas, wheel: Wheel, cell: int, towards: int) -> Any:
    """Some parts on a cell, facing another. They are longer where the cells are."""
    (x, y), (ahead_x, ahead_y), *_rest = wheel.way(cell, towards)[0]
    angle = degrees(atan2(ahead_y - y, ahead_x - x))
    cell_length = tau * wheel.radius(wheel.board.depth(cell) + 0.5) / wheel.board.rays
    length = min(0.5 * wheel.step + 0.35 * cell_length, 1.3 * wheel.step)
    scale = f"scale({length / 40:.2f} {wheel.step / 40:.2f})"
    place = f"translate({x:.1f} {y:.1f})rotate({angle:.0f}){scale}"
    return drawsvg.Group(parts.shapes, transform=place)
