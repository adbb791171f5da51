"""A die as a piece: with pips, a number or a word."""

from functools import lru_cache, partial
from typing import Any

from ...components.kinds import Component
from ..canvas import Canvas, text_width
from ..colours import INK
from ..panels import Glyph, Piece

_SIZE = 50
_IVORY = "#fffefa"
# Each face's three rows of pips.
_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("  ●", "   ", "●  "),
    3: ("  ●", " ● ", "●  "),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}


def die_piece(dice: Component, face: Any, name: str) -> Piece:
    """It has pips only if every face of its die could."""
    faces = dice.values(None)
    style = f"bold {INK} on {_IVORY}"
    if faces and all(other in _PIPS for other in faces):
        lines = [f" {' '.join(row)} " for row in _PIPS[face]]
        return Piece(
            name, partial(_die_svg, name, _PIPS[face]), glyph=Glyph(f"[{name}]", style, lines)
        )
    width = max(len(name), 7)
    lines = [text.center(width) for text in ("", name, "")]
    return Piece(name, partial(_die_svg, name, ()), glyph=Glyph(f"[{name}]", style, lines))


def rolled_die(face: Any, name: str) -> Piece:
    """One of which only this face is known."""
    return Piece(name, partial(_die_svg, name, _PIPS.get(face, ())))


@lru_cache(256)
def _die_svg(name: str, pips: tuple[str, ...]) -> str:
    canvas = Canvas()
    canvas.box(1, 2, _SIZE - 2, _SIZE - 3, rx=10, fill="#c9bfa8")
    canvas.box(1, 1, _SIZE - 2, _SIZE - 5, rx=10, fill=_IVORY, stroke="#8a7e66")
    middle_x, middle_y = _SIZE / 2, _SIZE / 2 - 1.5
    for down, row in enumerate(pips, -1):
        for across, pip in enumerate(row, -1):
            if pip != " ":
                canvas.disc(middle_x + 12 * across, middle_y + 12 * down, 4.4, fill=INK)
    if not pips:
        size = min(24, (_SIZE - 9) / text_width(name or " ", 1.05))
        style = {"fill": INK, "font_weight": "bold", "text_anchor": "middle"}
        canvas.text(name, middle_x, middle_y, size, **style)
    return canvas.svg(_SIZE, _SIZE)
