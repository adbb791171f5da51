"""Citizens and characters. Each is drawn round the origin, for a cell that is 40 wide."""

from functools import lru_cache

import drawsvg

from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import INK, is_pale, paint

# Each kind of citizen's skin and hair.
_COMPLEXIONS = (
    ("#f3c29a", "#5a3820"),
    ("#b87a4e", "#2b2620"),
    ("#f8d2b0", "#d9812b"),
    ("#e0a878", "#b9b9c2"),
)
VARIETIES = len(_COMPLEXIONS)
_HELMET = "#ffcf33"
STAR = "M0-6 2.4-.5 8.5 0 4 4 5.3 10 0 7-5.3 10-4 4-8.5 0-2.4-.5Z"


@lru_cache(256)
def citizen(colour: str, variety: int) -> Canvas:
    """One who is white waves for help. One in a convoy's colour smiles."""
    is_waiting = is_pale(colour)
    skin, hair = _COMPLEXIONS[variety]
    parts = Canvas()
    if is_waiting:
        parts.path("M-14 8-19-7l5-2 6 11M14 8 19-7l-5-2-6 11", fill=skin)
    edge = INK if is_waiting else "#fff"
    parts.path("M-14 18V9Q-14-2 0-2T14 9v9Z", fill=paint(colour), stroke=edge)
    parts.disc(0, -10, 9, fill=skin)
    parts.path("M-9-10a9 9 0 0 1 18 0Q5-16-2-15Z", fill=hair)
    mouth = "M0-5v.6" if is_waiting else "M-2-5q2 1 4 0"
    parts.path(f"M-3-9v.1M3-9v.1{mouth}", fill="none", stroke_width=2)
    return _outlined(parts).reusable(f"citizen-{paint(colour)[1:]}-{variety}")


@lru_cache(64)
def character(colour: str) -> Canvas:
    """A rescuer in a helmet, who stands taller than any citizen."""
    parts = Canvas()
    parts.path("M-17 19C-22-2-12-10 0-10S22-2 17 19Z", fill=paint(colour), stroke="#fff")
    parts.disc(0, -16, 8.5, fill="#f3c29a")
    parts.path("M-13-18l4-3C-8-31 8-31 9-21l4 3Z", fill=_HELMET)
    parts.path("M-3-15v.1M3-15v.1M-2-11q2 1 4 0", fill="none", stroke_width=2)
    return _outlined(parts).reusable(f"character-{paint(colour)[1:]}")


def _outlined(parts: Canvas) -> Canvas:
    style = {"stroke": INK, "stroke_width": 1.3, "stroke_linecap": "round"}
    canvas = Canvas()
    canvas.add(drawsvg.Group(parts.shapes, stroke_linejoin="round", **style))
    return canvas
