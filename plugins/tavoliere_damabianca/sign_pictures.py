"""A picture for each corner sign of the stand-in deck, in a square of 24."""

from functools import cache
from typing import NamedTuple

import drawsvg

from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import INK

SIZE = 24

_YELLOW, _GOLD, _ORANGE, _RED = "#ffdc4a", "#e8b02e", "#f08a2c", "#e0483c"
_GREEN, _OLIVE, _BLUE, _PURPLE = "#5cb54e", "#8a9a3a", "#5aa5e6", "#8d55b8"
_PINK, _BROWN, _TAN, _GREY, _WHITE = "#f58fb5", "#94623a", "#dcb784", "#a9b0ba", "#ffffff"


class _Picture(NamedTuple):
    """Patches of colour, lowest first, and the lines that are inked over them."""

    patches: list[tuple[str, str]]
    lines: str = ""


def _oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across:g} {y}{arc} {2 * across} 0{arc} {-2 * across} 0"


def _arch(radius: float) -> str:
    return f"M{12 - radius} 19v-3a{radius} {radius} 0 0 1 {2 * radius} 0v3"


def _fronds(y: int, reach: int) -> str:
    return "".join(f"M12 {y}q{side} 1 {side}-4 {-side} 0 {-side} 4Z" for side in (reach, -reach))


_RAYS = "M12 0l2.5 5L20 3l-1 6 5 3-5 3 1 6-5.5-2L12 24l-2.5-5L4 21l1-6-5-3 5-3-1-6 5.5 2Z"
_GRAPES = ((7, 9), (17, 9), (12, 9), (9.5, 14.5), (14.5, 14.5), (12, 20))
_PICTURES = {
    "sun": _Picture([(_ORANGE, _RAYS), (_YELLOW, _oval(12, 12, 6))]),
    "moon": _Picture([(_YELLOW, "M13 2A10 10 0 1 0 22 16 9 9 0 0 1 13 2Z")]),
    "star": _Picture([(_GOLD, "M12 1l3 8h8l-6 5 2 8-7-4-7 4 2-8-6-5h8Z")]),
    "cloud": _Picture([("#cfe6fa", "M6 19a4 4 0 1 1 0-9 6 6 0 0 1 12 0 4 4 0 1 1 0 9Z")]),
    "comet": _Picture([(_BLUE, "M4 13 16 1l-2 6 9-6-5 9 5-2-12 12Z"), (_YELLOW, _oval(7, 17, 5))]),
    "rainbow": _Picture(
        [(_RED, _arch(11.5)), (_YELLOW, _arch(8.5)), (_BLUE, _arch(5.5)), (_WHITE, _arch(2.5))]
    ),
    "key": _Picture(
        [(_GOLD, "M10 10h13v8h-3v-4h-2v3h-3v-3h-5Z"), (_GOLD, _oval(6, 12, 5.5))], "M5 12h.1"
    ),
    "bell": _Picture(
        [(_BROWN, _oval(12, 20, 3)), (_GOLD, "M2 19c5-4 1-16 10-16s5 12 10 16Z")], "M12 1v2"
    ),
    "cup": _Picture(
        [(_WHITE, _oval(18, 13, 4.5)), (_BLUE, "M2 8h16v7q0 7-8 7t-8-7Z")], "M7 2v3M13 2v3"
    ),
    "lamp": _Picture([(_BROWN, "M11 12h2v8l5 3H6l5-3Z"), (_YELLOW, "M8 2h8l5 11H3Z")], "M17 13v4"),
    "crown": _Picture([(_GOLD, "M4 20 1 6l7 6 4-9 4 9 7-6-3 14Z"), (_RED, _oval(12, 15.5, 2))]),
    "anchor": _Picture(
        [
            (
                _BLUE,
                "M10.5 6h3v2H17v3h-3.5v8q4-1 5-4H16l6-4q1 11-10 12Q1 22 2 11l6 4H5.5"
                "q1 3 5 4v-8H7V8h3.5Z",
            ),
            (_WHITE, _oval(12, 3.5, 2.5)),
        ]
    ),
    "ladder": _Picture(
        [(_TAN, "M7 4h10v3H7ZM7 10h10v3H7ZM7 16h10v3H7Z"), (_BROWN, "M5 1h3v22H5ZM16 1h3v22h-3Z")]
    ),
    "cat": _Picture(
        [(_GREY, "M4 2l6 5h4l6-5q3 19-8 19T4 2Z")],
        "M9 12h.1M15 12h.1M11 16h2M1 14l5 1M1 19l5-1M23 14l-5 1M23 19l-5-1",
    ),
    "owl": _Picture(
        [
            (_BROWN, "M4 1l5 3h6l5-3q4 22-8 22T4 1Z"),
            (_WHITE, _oval(8, 10, 4) + _oval(16, 10, 4)),
            (_GOLD, "M10 14h4l-2 4Z"),
        ],
        "M8 10h.1M16 10h.1",
    ),
    "fox": _Picture(
        [(_ORANGE, "M3 1l7 6h4l7-6 2 13-11 8L1 14Z"), (_WHITE, "M1 14q8-1 11 8 3-9 11-8l-11 8Z")],
        "M8 12h.1M16 12h.1M11.5 21h1",
    ),
    "bee": _Picture(
        [
            ("#cfe6fa", _oval(9, 6, 3, 5) + _oval(15, 6, 3, 5)),
            (_YELLOW, _oval(12, 15, 9, 6)),
            (INK, "M10 9h2v12h-2ZM15 10h2v10h-2Z"),
        ],
        "M6 14h.1M21 15h2",
    ),
    "frog": _Picture(
        [(_GREEN, _oval(12, 14, 11, 7)), (_WHITE, _oval(6, 7, 3.5) + _oval(18, 7, 3.5))],
        "M6 7h.1M18 7h.1M6 15q6 5 12 0",
    ),
    "hare": _Picture(
        [(_TAN, _oval(8, 7, 2.5, 6.5) + _oval(16, 7, 2.5, 6.5)), (_TAN, _oval(12, 17, 7, 6))],
        "M9 16h.1M15 16h.1M12 19v1",
    ),
    "crab": _Picture(
        [
            (_RED, "M6 12C-1 10 1 2 4 2l1 5 3-4q3 5-2 9ZM18 12c7-2 5-10 2-10l-1 5-3-4q-3 5 2 9Z"),
            (_RED, _oval(12, 15, 8, 5)),
        ],
        "M10 14h.1M14 14h.1M4 16l-3 2M6 19l-2 3M20 16l3 2M18 19l2 3",
    ),
    "goat": _Picture(
        [
            (_BROWN, "M8 8Q7 2 2 2q8-3 9 6ZM16 8q1-6 6-6-8-3-9 6Z"),
            (_WHITE, "M7 7h10l6 4-6 1-2 7-3 5-3-5-2-7-6-1Z"),
        ],
        "M10 11h.1M14 11h.1M11 17h2",
    ),
    "swan": _Picture(
        [
            (_ORANGE, "M5 4 1 8l5-1Z"),
            (_WHITE, "M5 7C3 0 13 0 11 8l-2 6q8 1 14-4 0 11-12 11C0 21 4 13 8 7Z"),
        ],
        "M7.5 4.5h.1M11 17q4 1 7-1",
    ),
    "snail": _Picture(
        [(_TAN, "M1 11q2-4 5 0v6l17 4H5q-4 0-4-10Z"), (_ORANGE, _oval(14, 12, 7))],
        "M2 9V5M5 9l1-4M14 12a2 2 0 1 1 0 3.5 3.5 3.5 0 1 1 2-7",
    ),
    "whale": _Picture(
        [(_BLUE, "M1 15C1 6 14 7 16 14q3 0 2-4l-2-4 4 2 3-2q1 15-12 15Q1 21 1 15Z")],
        "M6 14h.1M2 18h6M8 7Q8 3 5 3M8 7q0-4 3-4",
    ),
    "fig": _Picture(
        [
            ("#6e4a7e", "M11 1h2c0 8 8 7 8 14 0 10-18 10-18 0 0-7 8-6 8-14Z"),
            (_PINK, "M12 9c9 8 3 11 0 11S3 17 12 9Z"),
        ],
        "M11 15h.1M13 17h.1",
    ),
    "pear": _Picture(
        [("#c3dc55", "M12 4c5 0 3 5 6 9 6 13-18 13-12 0 3-4 1-9 6-9Z")], "M12 5q0-3 2-4"
    ),
    "plum": _Picture(
        [("#5560c4", _oval(11, 14, 8, 9)), (_GREEN, "M12 5q2-6 9-3-3 5-9 3Z")], "M11 6q-4 8 0 16"
    ),
    "lemon": _Picture([(_YELLOW, "M1 12l2-2C6 2 18 2 21 10l2 2-2 2C18 22 6 22 3 14Z")]),
    "olive": _Picture(
        [
            (_GREEN, "M10 4q7-6 13 1-7 3-13-1Z"),
            (_OLIVE, _oval(7, 15, 4.5, 6.5)),
            ("#4d5230", _oval(17, 16, 4, 6)),
        ],
        "M2 3l8 1-3 5M10 4l6 6",
    ),
    "grape": _Picture([(_PURPLE, _oval(x, y, 3.3)) for x, y in _GRAPES], "M12 5V2l4-1"),
    "acorn": _Picture(
        [(_TAN, "M5 10h14q0 10-7 13-7-3-7-13Z"), (_BROWN, "M3 11q0-7 9-7t9 7Z")], "M12 4l1-3"
    ),
    "rose": _Picture(
        [(_GREEN, "M12 22q-8 0-9-6 7 0 9 6 2-6 9-6-1 6-9 6Z"), (_RED, _oval(12, 8, 7))],
        "M12 15v8M12 8a1.5 1.5 0 1 1 0 3 3.5 3.5 0 1 1 3-5",
    ),
    "tulip": _Picture(
        [(_GREEN, "M12 23q0-8 9-9-1 8-9 9Z"), (_PINK, "M5 2l4 4 3-5 3 5 4-4q1 12-7 12T5 2Z")],
        "M12 14v9",
    ),
    "fern": _Picture(
        [(_GREEN, _fronds(y, reach)) for y, reach in ((21, 10), (17, 9), (13, 7), (9, 5))],
        "M12 23V4a2 2 0 1 1 3 1",
    ),
    "wheat": _Picture(
        [
            (_GOLD, _oval(12, 4, 2, 3.5)),
            *((_GOLD, f"M12 {y}q-6 0-6-6 6 1 6 6 0-5 6-6 0 6-6 6Z") for y in (11, 15.5, 20)),
        ],
        "M12 20v3",
    ),
    "onion": _Picture(
        [(_GREEN, "M11 7 8 1l4 2 4-2-3 6Z"), ("#f0d9b5", "M11 6C-4 15 6 21 12 21S28 15 13 6Z")],
        "M11 9q-5 6-1 11M13 9q5 6 1 11M10 23l2-2 2 2",
    ),
    "melon": _Picture(
        [(_GREEN, "M1 8a11 12 0 0 0 22 0Z"), ("#f5686a", "M4 8a8 9 0 0 0 16 0Z")],
        "M8 11h.1M12 13h.1M16 11h.1",
    ),
}


@cache
def sign_picture(sign: str) -> Canvas:
    """A sign of the stand-in deck, by its English name."""
    patches, lines = _PICTURES[sign]
    parts = Canvas()
    for colour, outline in patches:
        parts.path(outline, fill=colour)
    if lines:
        parts.path(lines, fill="none", stroke_width=1.5)
    style = {"stroke_width": 0.9, "stroke_linecap": "round", "stroke_linejoin": "round"}
    canvas = Canvas()
    canvas.add(drawsvg.Group(parts.shapes, stroke=INK, **style))
    return canvas
