"""The shapes of pieces."""

from functools import cache
from typing import Any, Literal

from .canvas import Canvas, text_width
from .colours import INK, is_pale, paint

Point = tuple[float, float]
Shape = Literal["disc", "square", "diamond", "triangle", "crown", "pawn", "beast", "stripes"]

# How far below its middle a pawn has its label, as a share of its size.
PAWN_DROP = 0.17
# Clockwise from the bottom left corner, in shares of its size.
_CROWN = (
    (-0.42, 0.44),
    (-0.47, -0.34),
    (-0.22, -0.1),
    (0, -0.44),
    (0.22, -0.1),
    (0.47, -0.34),
    (0.42, 0.44),
)
_GOLD = "#f0c330"
BEAST_OUTLINE = "#14261a"


def coordinates(point: Point) -> str:
    """A point as an SVG path has it."""
    x, y = point
    return f"{x:.1f} {y:.1f}"


def polyline(*points: Point) -> str:
    return "M" + "L".join(map(coordinates, points))


@cache
def stripes(colour: str) -> Any:
    """A fill of slanting lines, through which any ground shows."""
    import drawsvg  # it is slow to load, and a terminal needs none

    name = f"stripes-{paint(colour)[1:]}"
    pattern = drawsvg.Pattern(9, 9, patternTransform="rotate(45)", id=name)
    pattern.append(drawsvg.Rectangle(0, 0, 3.5, 9, fill=paint(colour), opacity=0.45))
    return pattern


def token(
    canvas: Canvas, x: float, y: float, size: float, colour: str, shape: Shape, label: str
) -> None:
    """A piece that fits a square of this size, with a label that shows on its colour."""
    pale = is_pale(colour)
    style = {"fill": paint(colour), "stroke": INK if pale else "#fff", "stroke_width": 1.6}
    label_scale = 0.47
    if shape == "square":
        canvas.box(x - 0.4 * size, y - 0.4 * size, 0.8 * size, 0.8 * size, rx=4, **style)
    elif shape == "stripes":
        canvas.box(x - 0.4 * size, y - 0.4 * size, 0.8 * size, 0.8 * size, fill=stripes(colour))
    elif shape == "diamond":
        reach = 0.54 * size
        corners = (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
        canvas.path(polyline(*corners) + "Z", **style)
        label_scale = 0.42
    elif shape == "triangle":
        left, right, foot = x - 0.5 * size, x + 0.5 * size, y + 0.4 * size
        canvas.path(polyline((x, y - 0.5 * size), (right, foot), (left, foot)) + "Z", **style)
        y += 0.14 * size
        label_scale = 0.38
    elif shape == "crown":
        outline = [(x + across * size, y + down * size) for across, down in _CROWN]
        canvas.path(polyline(*outline) + "Z", stroke_linejoin="round", **style)
        for tip_x, tip_y in outline[1:6:2]:
            canvas.disc(tip_x, tip_y, 0.09 * size, fill=_GOLD, stroke=INK, stroke_width=0.8)
        y += PAWN_DROP * size
        label_scale = 0.44
    elif shape == "beast":
        beast_head(canvas, x - 0.2 * size, y, 0.7 * size, colour)
    elif shape == "pawn":
        canvas.path(_pawn_body(x, y, size), **style)
        canvas.disc(x, y - 0.32 * size, 0.17 * size, **style)
        y += PAWN_DROP * size
        label_scale = 0.44
    else:
        canvas.disc(x, y, 0.45 * size, **style)
    if not label:
        return
    if len(label) == 1:
        label_scale *= 1.2
    elif len(label) > 2:
        label_scale *= 0.8
    ink = INK if pale else "#fff"
    canvas.text(label, x, y, label_scale * size, fill=ink, font_weight="bold", text_anchor="middle")


def _pawn_body(x: float, y: float, size: float) -> str:
    """An outline with straight sides and round shoulders."""
    left = x - 0.39 * size
    right = x + 0.39 * size
    neck = y - 0.18 * size
    waist = y + 0.1 * size
    foot = y + 0.44 * size
    return (
        f"M{coordinates((left, foot))}V{waist:.1f}"
        f"Q{coordinates((left, neck))} {coordinates((x, neck))}"
        f"Q{coordinates((right, neck))} {coordinates((right, waist))}"
        f"V{foot:.1f}Z"
    )


def plate(canvas: Canvas, x: float, y: float, size: float, colour: str, text: str) -> None:
    """A few characters on their colour, made as small as a cell of this size needs."""
    font_size = min(0.38, 0.84 / text_width(text or " ", 1.1)) * size
    width = text_width(text, 1.1 * font_size) + 0.12 * size
    height = 0.46 * size
    canvas.box(x - width / 2, y - height / 2, width, height, rx=4, fill=paint(colour))
    ink = INK if is_pale(colour) else "#fff"
    canvas.text(text, x, y, font_size, fill=ink, font_weight="bold", text_anchor="middle")


def beast_head(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    """A creature's head, facing right: open jaws with teeth, and two eyes."""
    head = Canvas()
    edge = {"stroke": BEAST_OUTLINE, "stroke_linejoin": "round"}
    head.path("M11 0 30-11Q24 0 30 11Z", fill="#d8434b")
    teeth = "M16-4l4 3 1-6 4 4 1-6 5 4 1-7ZM16 4l4-3 1 6 4-4 1 6 5-4 1 7Z"
    head.path(teeth, fill="#fff", stroke_width=0.7, **edge)
    skull = "M-3-15C10-14 20-17 31-19q6 2 3 7L12 0 34 12q3 5-3 7C20 17 10 14-3 15A15 15 0 0 1-3-15Z"
    head.path(skull, fill=paint(colour), **edge)
    eyes = "M1-14h.1M1 14h.1"
    for ink, width in ((BEAST_OUTLINE, 12), ("#ffe37a", 9.5)):
        head.path(eyes, stroke=ink, stroke_width=width, stroke_linecap="round")
    head.path("M0-14h3M0 14h3", stroke=INK, stroke_width=3.5, stroke_linecap="round")
    canvas.place(head, round(x, 1), round(y, 1), size / 40)
