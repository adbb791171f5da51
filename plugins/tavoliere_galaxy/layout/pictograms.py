"""The small signs that a power is written in, and a strip of them."""

from collections.abc import Sequence
from typing import NamedTuple

from tavoliere.display.canvas import Canvas, text_width

from .symbols import FILLS, GOLD, INK, SPACE, STEEL, colour_sign, die, line_sign, phase_sign

HEIGHT = 20
_GAP = 1.5
_MARGIN = 2
_TEXT_SIZE = 13
_OUTLINES = {
    "arrow": "M-6 0H6M2-4 6 0 2 4",
    "assign": "M-7-3H7M4-6 7-3M7 3H-7M-4 6-7 3",
    "cup": "M-7-1H7L5 9H-5ZM-3-9-.5-6.5-3-4-5.5-6.5ZM3.5-6V-5",
    "citizenry": "M0-8A3.2 3.2 0 1 0 0-1.6 3.2 3.2 0 1 0 0-8ZM-6 7Q-6 1 0 1T6 7Z",
    "tile": "M-7-7H7V7H-7ZM-7 7 7-7",
    "top": "M-7 8H7M-7 4H7M0 0V-8M-4-4 0-8 4-4",
    "shuffle": "M-4 7V-7M-7-4-4-7-1-4M4-7V7M1 4 4 7 7 4",
    "most": "M-7 6-8-5-3-1 0-7 3-1 8-5 7 6Z",
    "end": "M-5 8V-7H7L4-3 7 1H-5",
    "steps": "M-8 7H-3V2H2V-3H7V-8",
    "rule": "M-6-8H6V8H-6ZM-3-4H3M-3 0H3M-3 4H1",
}


class Pictogram(NamedTuple):
    """A sign round its origin. It is at most `HEIGHT` high."""

    canvas: Canvas
    width: float = 15


def strip(pictograms: Sequence[Pictogram]) -> Pictogram:
    """Side by side, on a dark ground."""
    width = sum(sign.width + _GAP for sign in pictograms) - _GAP + 2 * _MARGIN
    canvas, left = Canvas(), _MARGIN - width / 2
    canvas.box(-width / 2, -HEIGHT / 2, width, HEIGHT, rx=5, fill=SPACE)
    for sign in pictograms:
        canvas.place(sign.canvas, round(left + sign.width / 2, 1), 0)
        left += sign.width + _GAP
    return Pictogram(canvas, width)


def _scaled(shape: Canvas, scale: float, width: float = 15) -> Pictogram:
    canvas = Canvas()
    canvas.place(shape, 0, 0, scale)
    return Pictogram(canvas, width)


def outline(name: str) -> Pictogram:
    return _scaled(line_sign(_OUTLINES[name], INK), 0.75, 13)


def figure(text: object, ink: str = INK) -> Pictogram:
    canvas = Canvas()
    canvas.text(text, 0, 0, _TEXT_SIZE, fill=ink, font_weight="bold", text_anchor="middle")
    return Pictogram(canvas, 1.1 * text_width(str(text), _TEXT_SIZE))


def moment(name: str) -> Pictogram:
    """When a power works: in a phase, while you `assign`, or at the `end`."""
    is_phase = name not in _OUTLINES
    canvas = Canvas()
    canvas.box(-8.5, -8.5, 17, 17, rx=4, fill=GOLD if name == "end" else STEEL)
    sign = phase_sign(name, SPACE) if is_phase else line_sign(_OUTLINES[name], SPACE)
    canvas.place(sign, 0, 0, 0.78)
    return Pictogram(canvas, 18)


def column(name: str) -> Pictogram:
    """A phase's column. The one that is `selected` is a gold tick."""
    sign = line_sign("M-6 0-2 5 7-6", GOLD) if name == "selected" else phase_sign(name, INK)
    return _scaled(sign, 0.8)


def small_die(colour: str | None = None, *, lent: bool = False) -> Pictogram:
    """With no colour, any die."""
    if colour:
        return _scaled(die(colour, lent=lent), 0.6)
    canvas = Canvas()
    canvas.box(-6, -6, 12, 12, rx=3, fill="none", stroke=INK, stroke_width=1.4)
    for pip in (-2.7, 0, 2.7):
        canvas.disc(pip, -pip, 1.1, fill=INK)
    return Pictogram(canvas, 14)


def small_world(colour: str | None = None) -> Pictogram:
    """With no colour, any world."""
    if colour is None:
        return column("settle")
    canvas = Canvas()
    canvas.disc(0, 0, 7.5, fill=FILLS[colour])
    canvas.place(colour_sign(colour, SPACE), 0, 0, 0.6)
    return Pictogram(canvas)


def good(colour: str | None = None) -> Pictogram:
    """The sign of Produce, in its die's colour."""
    return _scaled(phase_sign("produce", FILLS[colour] if colour else INK), 0.8, 12)


def coin() -> Pictogram:
    canvas = Canvas()
    canvas.disc(0, 0, 7, fill=GOLD)
    canvas.text("$", 0, 0, 12, fill=SPACE, font_weight="bold", text_anchor="middle")
    return Pictogram(canvas)


def star() -> Pictogram:
    canvas = Canvas()
    canvas.path("M0-7 2-2.4 7-2 3.2 1.4 4.3 6.3 0 3.7-4.3 6.3-3.2 1.4-7-2-2-2.4Z", fill=GOLD)
    return Pictogram(canvas, 14)


def crossed(sign: Pictogram) -> Pictogram:
    canvas = Canvas()
    canvas.place(sign.canvas, 0, 0)
    canvas.path("M-7-7 7 7", stroke=SPACE, stroke_width=4)
    canvas.path("M-7-7 7 7", stroke="#ff6b6b", stroke_width=2.2)
    return Pictogram(canvas, sign.width)
