"""Where things lie in a picture of the board, and the shapes and colours of its pieces."""

import re
from functools import cache
from math import cos, degrees, sin, tau
from typing import Literal

import drawsvg

from tavoliere.display.canvas import Canvas, text_width

from ..board import CENTRE, Board
from ..colours import COLOURS, INK

Point = tuple[float, float]
Shape = Literal["disc", "square", "diamond", "pawn", "beast", "stripes"]

PAPER = "#faf6ec"
# How far below its middle a pawn has its label, as a share of its size.
PAWN_DROP = 0.17


def paint(colour: str) -> str:
    """A colour's code. One that is not known is grey."""
    if re.fullmatch("#[0-9a-f]{6}", colour):
        return colour
    return COLOURS.get(colour.lower().removeprefix("bright_"), COLOURS["grey"])


def _channels(colour: str) -> bytes:
    return bytes.fromhex(paint(colour)[1:])


def tint(colour: str) -> str:
    """A colour pale enough to write on."""
    return "#" + bytes(round(255 - 0.3 * (255 - it)) for it in _channels(colour)).hex()


@cache
def stripes(colour: str) -> drawsvg.Pattern:
    """A fill of slanting lines, through which any ground shows."""
    place = {"patternTransform": "rotate(45)", "id": f"stripes-{paint(colour)[1:]}"}
    pattern = drawsvg.Pattern(9, 9, **place)
    pattern.append(drawsvg.Rectangle(0, 0, 3.5, 9, fill=paint(colour), opacity=0.45))
    return pattern


def is_pale(colour: str) -> bool:
    red, green, blue = _channels(colour)
    return 0.3 * red + 0.6 * green + 0.1 * blue > 140


def _at(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def _line(*points: Point) -> str:
    return "M" + "L".join(map(_at, points))


class Wheel:
    """The board's geometry. Cell 1 is at the top, and rays count counter-clockwise."""

    SIZE = 660
    MIDDLE = SIZE / 2
    RIM = 298

    def __init__(self, board: Board) -> None:
        self.board = board
        # The hole is wide enough for the inner ring's cells to be about square.
        self.step = self.RIM / (board.rings + max(1.6, board.rays / tau - 0.5))
        self.hole = self.radius(board.rings)
        self.rim_size = min(15, 0.6 * self.step)

    def radius(self, depth: float) -> float:
        """The outer edge of a ring."""
        return self.RIM - depth * self.step

    def point(self, ray: float, radius: float) -> Point:
        angle = tau * ray / self.board.rays
        return self.MIDDLE - radius * sin(angle), self.MIDDLE - radius * cos(angle)

    def middle(self, cell: int) -> Point:
        if cell == CENTRE:
            return self.MIDDLE, self.MIDDLE
        return self.point(self.board.ray(cell), self.radius(self.board.depth(cell) + 0.5))

    def corners(self, cell: int, left: bool = False) -> list[Point]:
        """The places for a badge, or for a symbol on the `left`, with the best first."""
        x, y = self.middle(cell)
        sides = (-0.4, 0.42) if left else (0.42, -0.4)
        return [(x + self.step * dx, y + self.step * dy) for dx in sides for dy in (-0.39, 0.41)]

    def hub(self, count: int) -> list[tuple[float, float, float]]:
        """The places and sizes of so many pieces in the centre."""
        reach = 0 if count == 1 else self.hole * (0.34 if count < 5 else 0.62)
        size = min(self.step, 0.6 * self.hole, tau * 0.62 * self.hole / max(count, 1))
        rays = (self.board.rays * (0.25 - index / count) for index in range(count))
        return [(*self.point(ray, reach), size) for ray in rays]

    def sector(self, cell: int) -> str:
        ray, depth = self.board.ray(cell), self.board.depth(cell)
        outer, inner = self.radius(depth), self.radius(depth + 1)
        return (
            f"M{_at(self.point(ray - 0.5, outer))}{self._arc(ray + 0.5, outer, True)}"
            f"L{_at(self.point(ray + 0.5, inner))}{self._arc(ray - 0.5, inner, False)}Z"
        )

    def spokes(self) -> str:
        rays = (ray + 0.5 for ray in range(self.board.rays))
        return "".join(_line(self.point(it, self.hole), self.point(it, self.RIM)) for it in rays)

    def diameters(self) -> str:
        rays = range(self.board.rays // 2)
        return "".join(_line(self.point(it, self.hole), self.point(it, -self.hole)) for it in rays)

    def link(self, start: int, end: int) -> str:
        """The way between two cells, as an outline."""
        return "".join(_line(*stroke) for stroke in self.way(start, end))

    def way(self, start: int, end: int) -> list[list[Point]]:
        """The strokes from one cell to another: round a ring, straight, or out over the rim."""
        board = self.board
        straight = CENTRE in (start, end) or end in board.linked(start)
        if straight or board.depth(start) != board.depth(end):
            return [[self.middle(start), self.middle(end)]]
        if end == board.opposite(start):
            if board.depth(start):
                return [[self.middle(start), self.middle(end)]]
            out, back = (self.point(board.ray(it), self.RIM + 6) for it in (start, end))
            return [[self.middle(start), out], [back, self.middle(end)]]
        turn = (board.ray(end) - board.ray(start) + board.rays // 2) % board.rays - board.rays // 2
        radius, pieces = self.radius(board.depth(start) + 0.5), 4 * abs(turn) or 1
        rays = (board.ray(start) + turn * index / pieces for index in range(pieces + 1))
        return [[self.point(ray, radius) for ray in rays]]

    def rim(self, cell: int) -> Point:
        """Where the rim names the opposite of an outer cell."""
        return self.point(self.board.ray(cell), self.RIM + 17)

    def _arc(self, ray: float, radius: float, forward: bool) -> str:
        return f"A{radius:.1f} {radius:.1f} 0 0 {int(not forward)} {_at(self.point(ray, radius))}"


def token(
    canvas: Canvas, x: float, y: float, size: float, colour: str, shape: Shape, label: str
) -> None:
    """A piece that fits a square of this size, with a label that shows on its colour."""
    pale = is_pale(colour)
    style = {"fill": paint(colour), "stroke": INK if pale else "#fff", "stroke_width": 1.6}
    scale = 0.47
    if shape == "square":
        canvas.box(x - 0.4 * size, y - 0.4 * size, 0.8 * size, 0.8 * size, rx=4, **style)
    elif shape == "stripes":
        canvas.box(x - 0.4 * size, y - 0.4 * size, 0.8 * size, 0.8 * size, fill=stripes(colour))
    elif shape == "diamond":
        reach = 0.54 * size
        corners = (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
        canvas.path(_line(*corners) + "Z", **style)
        scale = 0.42
    elif shape == "beast":
        head(canvas, x - 0.1 * size, y, 0.85 * size, colour)
    elif shape == "pawn":
        half, top, foot = 0.39 * size, y - 0.18 * size, y + 0.44 * size
        canvas.path(
            f"M{_at((x - half, foot))}V{y + 0.1 * size:.1f}Q{_at((x - half, top))} {_at((x, top))}"
            f"Q{_at((x + half, top))} {_at((x + half, y + 0.1 * size))}V{foot:.1f}Z",
            **style,
        )
        canvas.disc(x, y - 0.32 * size, 0.17 * size, **style)
        y, scale = y + PAWN_DROP * size, 0.44
    else:
        canvas.disc(x, y, 0.45 * size, **style)
    if label:
        scale *= 1.2 if len(label) == 1 else 1 if len(label) == 2 else 0.8
        ink = INK if pale else "#fff"
        canvas.text(label, x, y, scale * size, fill=ink, font_weight="bold", text_anchor="middle")


def plate(canvas: Canvas, x: float, y: float, size: float, colour: str, text: str) -> None:
    """A few characters on their colour, made as small as a cell of this size needs."""
    letters = min(0.38, 0.84 / text_width(text or " ", 1.1)) * size
    width, height = text_width(text, 1.1 * letters) + 0.12 * size, 0.46 * size
    canvas.box(x - width / 2, y - height / 2, width, height, rx=4, fill=paint(colour))
    ink = INK if is_pale(colour) else "#fff"
    canvas.text(text, x, y, letters, fill=ink, font_weight="bold", text_anchor="middle")


def head(canvas: Canvas, x: float, y: float, size: float, colour: str, angle: float = 0) -> None:
    """A creature's head from above: a tapering snout with teeth, and two eyes."""
    place = f"translate({x:.1f} {y:.1f})rotate({degrees(angle):.0f})scale({size / 40:.2f})"
    teeth = "M12-13l5-3 1 5 4-3 1 5V9l-1 5-4-3-1 5-5-3Z"
    canvas.path(teeth, fill="#fff", stroke=INK, stroke_width=0.8, transform=place)
    skull = "M-2-17C8-17 12-12 25-8Q31 0 25 8C12 12 8 17-2 17A17 17 0 0 1-2-17Z"
    canvas.path(skull, fill=paint(colour), transform=place)
    eyes = "M3-15h.1M3 15h.1"
    for ink, size in ((paint(colour), 12), ("#ffe37a", 8), (INK, 3.5)):
        canvas.path(eyes, stroke=ink, stroke_width=size, stroke_linecap="round", transform=place)
