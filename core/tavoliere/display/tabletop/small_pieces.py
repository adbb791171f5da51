"""Counters, the boxes of a score pad, and a seat's badge."""

from functools import lru_cache, partial

from ...language import _
from ..canvas import Canvas, text_width
from ..colours import INK, paint
from ..panels import Glyph, Piece
from ..shapes import Shape, token

_MOST_DRAWN_CHIPS = 8
_BOX_WIDTH = 38
_BOX_HEIGHT = 28


def chips_piece(count: int, colour: str) -> Piece:
    """A row of counters, with their number."""
    drawn = min(max(count, 0), _MOST_DRAWN_CHIPS)
    glyph = Glyph(f"{'●' * drawn} {count}".strip(), f"bold {paint(colour)}")
    return Piece(str(count), partial(_chips_svg, count, drawn, colour), glyph=glyph)


@lru_cache(256)
def _chips_svg(count: int, drawn: int, colour: str) -> str:
    canvas = Canvas()
    for number in range(drawn):
        x = 17 + 9 * number
        canvas.disc(x, 18, 15, fill=paint(colour), stroke=INK)
        canvas.disc(x, 18, 11.5, fill="none", stroke="#fff", stroke_width=3, stroke_dasharray="5 4")
    left = 28 + 9 * drawn if drawn else 2
    width = max(text_width(str(count), 19) + 12, 26)
    canvas.box(left, 5, width, 26, rx=13, fill="#fffefa", stroke="#8a7e66")
    canvas.text(count, left + width / 2, 18, 17, fill=INK, font_weight="bold", text_anchor="middle")
    return canvas.svg(left + width + 2, 36)


def box_piece(label: str, points: int | None, prospect: int | None) -> Piece:
    """An empty box shows the `prospect` of points, if it has one."""
    if points is not None:
        name = f"{label}: {points}"
        glyph = Glyph(f"[{points:>3}]", "bold")
    elif prospect is not None:
        name = _("{box}: empty, and worth {points}").format(box=label, points=prospect)
        glyph = Glyph(f"{prospect:+}".rjust(4) + " ", "bold #5fd75f" if prospect else "dim")
    else:
        name = _("{box}: empty").format(box=label)
        glyph = Glyph("   · ", "dim")
    return Piece(name, partial(_box_svg, points, prospect), caption=label, glyph=glyph)


@lru_cache(512)
def _box_svg(points: int | None, prospect: int | None) -> str:
    canvas = Canvas()
    middle = _BOX_WIDTH / 2, _BOX_HEIGHT / 2
    size = _BOX_WIDTH - 2, _BOX_HEIGHT - 2
    style = {"font_weight": "bold", "text_anchor": "middle"}
    if points is not None:
        canvas.box(1, 1, *size, rx=5, fill=paint("green"))
        canvas.text(points, *middle, 17, fill="#fff", **style)
    else:
        canvas.box(1, 1, *size, rx=5, fill="#fffefa", stroke="#8a7e66", stroke_dasharray="3 2")
        if prospect is not None:
            ink = paint("green" if prospect else "grey")
            canvas.text(f"{prospect:+}" if prospect else 0, *middle, 15, fill=ink, **style)
    return canvas.svg(_BOX_WIDTH, _BOX_HEIGHT)


@lru_cache(64)
def badge(colour: str, label: str = "", shape: Shape = "disc") -> str:
    """One piece by itself, for a panel's title."""
    canvas = Canvas()
    token(canvas, x=14, y=14, size=29, colour=colour, shape=shape, label=label)
    return canvas.svg(28, 28)
