"""A close view of a part of the board."""

from collections.abc import Sequence

import drawsvg

from tavoliere.display.arrows import Box
from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import INK, PAPER, paint

from .wheel import Wheel

WHOLE = Box(0, 0, Wheel.SIZE, Wheel.SIZE)
LOCATOR_SIZE = 116


def window(points: Sequence[complex], step: float) -> Box:
    """The part of the board round some points, or all of it if little would be gained."""
    if not points:
        return WHOLE
    left, top, right, bottom = Box.holding(points).grown(1.6 * step)
    width = max(right - left, bottom - top, 7.5 * step)
    if width > 0.75 * Wheel.SIZE:
        return WHOLE
    height = max(bottom - top, 0.75 * width)
    x = min(max((left + right - width) / 2, 0), Wheel.SIZE - width)
    y = min(max((top + bottom - height) / 2, 0), Wheel.SIZE - height)
    return Box(x, y, x + width, y + height)


def close_up(board: Canvas, part: Box) -> tuple[Canvas, float]:
    """A part of the board, as wide as the whole was, and its height."""
    scale = Wheel.SIZE / (part.right - part.left)
    height = scale * (part.bottom - part.top)
    enlarged = Canvas()
    enlarged.place(board, -scale * part.left, -scale * part.top, scale)
    clip = drawsvg.ClipPath(id="close-up")
    clip.append(drawsvg.Rectangle(0, 0, Wheel.SIZE, round(height), rx=14))
    canvas = Canvas()
    canvas.add(drawsvg.Group(enlarged.shapes, clip_path=clip))
    canvas.box(0, height - 14, Wheel.SIZE, 16, fill=PAPER)
    canvas.path(f"M0 {height - 14:.0f}H{Wheel.SIZE}", stroke="#b9ab8d", stroke_width=2)
    return canvas, height


def locator(wheel: Wheel, part: Box, pieces: dict[int, str]) -> Canvas:
    """The whole board in small, with a dot for each piece and a frame round the part in view."""
    canvas = Canvas()
    edge = {"stroke": "#6f6450", "stroke_width": 6}
    canvas.disc(Wheel.MIDDLE, Wheel.MIDDLE, Wheel.RIM, fill="#f0e7d1", **edge)
    canvas.disc(Wheel.MIDDLE, Wheel.MIDDLE, wheel.hole, fill="#e2ecea", **edge)
    for cell, colour in pieces.items():
        canvas.disc(*wheel.middle(cell), 0.55 * wheel.step, fill=paint(colour), **edge)
    size = part.right - part.left, part.bottom - part.top
    canvas.box(part.left, part.top, *size, rx=20, fill="none", stroke=INK, stroke_width=12)
    small = Canvas()
    small.place(canvas, 0, 0, LOCATOR_SIZE / Wheel.SIZE)
    return small
