"""What lies over the pieces: arrows, and the badges and symbols that make way for them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tavoliere.display.arrows import Box, draw_arrow
from tavoliere.display.canvas import Canvas, Stop
from tavoliere.display.colours import INK, is_pale, paint, tint
from tavoliere.display.shapes import PAWN_DROP

from ..board import CENTRE
from .arrows import Arrow, Line, crosses, strokes, trace
from .wheel import Wheel

# In a font of size 1.
_DIGIT_WIDTH = 0.64
_DIGIT_HEIGHT = 0.76
# What lies beyond each side of the board's picture.
_OUTSIDE = [
    Box.around(complex(Wheel.MIDDLE, Wheel.MIDDLE) + Wheel.SIZE * side, Wheel.SIZE, Wheel.SIZE)
    for side in (1, 1j, -1, -1j)
]


class Sign(NamedTuple):
    """A few characters in a corner of a cell: a piece's badge, or else a mark's symbol."""

    cell: int
    colour: str
    text: str
    is_badge: bool = False
    name: str = ""
    track: Sequence[Stop] = ()


class CentrePiece(NamedTuple):
    colour: str
    middle: complex
    size: float


class _Corner(NamedTuple):
    """A place for a sign, and the room that the sign takes there."""

    middle: complex
    box: Box


class TopLayer:
    """Arrows and signs, over the cells that pieces have `covered`. Some of those are `pawns`."""

    def __init__(
        self,
        wheel: Wheel,
        number_size: float,
        *,
        covered: Collection[int],
        pawns: Collection[int],
        centre: Sequence[CentrePiece],
        signs: Sequence[Sign],
    ) -> None:
        self._wheel = wheel
        self._number_size = number_size
        self._covered = covered
        self._pawns = pawns
        self._centre = centre
        self._signs = signs

    def paint(self, canvas: Canvas, arrows: Sequence[Arrow]) -> None:
        lines = self._draw_arrows(canvas, arrows) if arrows else []
        taken: list[Box] = []
        badges_first = sorted(self._signs, key=lambda sign: not sign.is_badge)
        for sign in badges_first:
            corner = self._best_corner(sign, lines, taken)
            taken.append(corner.box.grown(-0.1 * self._wheel.step))
            with canvas.piece(sign.name, sign.track):
                self._draw_sign(canvas, sign, corner.middle.real, corner.middle.imag)

    def _best_corner(self, sign: Sign, lines: list[Line], taken: list[Box]) -> _Corner:
        """If it can, a sign keeps off other signs, then off arrows, and then off numbers."""
        neighbours = self._wheel.board.neighbours[sign.cell]
        numbers = [self._number_box(cell) for cell in neighbours if cell in self._covered]

        def is_taken(corner: _Corner) -> bool:
            return any(corner.box.overlaps(box) for box in taken)

        def clashes(corner: _Corner) -> tuple[bool, bool]:
            hides_arrow = any(crosses(line, [corner.box]) for line in lines)
            hides_number = any(corner.box.overlaps(box) for box in numbers)
            return hides_arrow, hides_number

        corners = self._corners(sign)
        free = [corner for corner in corners if not is_taken(corner)]
        return min(free or corners, key=clashes)

    def _draw_arrows(self, canvas: Canvas, arrows: Sequence[Arrow]) -> list[Line]:
        wheel = self._wheel
        labels = self._label_boxes()
        size = 0.7 * wheel.step
        things = [Box.around(wheel.complex_middle(cell), size, size) for cell in self._covered]
        things += [self._corners(sign)[0].box for sign in self._signs if sign.is_badge]
        width = min(0.085 * wheel.step, 4)
        lines = []
        for arrow in arrows:
            ink = paint(arrow.colour)
            goal = arrow.cells[-1]
            for stroke in strokes(wheel, arrow.cells, self._place_in_centre(arrow.colour)):
                start, end = stroke.points[0], stroke.points[-1]
                ends_on_piece = goal in self._covered and end == wheel.complex_middle(goal)
                if ends_on_piece:
                    stroke = stroke._replace(end_radius=0.56 * wheel.step)
                elif goal != CENTRE:
                    ring = {"fill": "none", "stroke": ink, "stroke_width": 1.5}
                    canvas.disc(end.real, end.imag, stroke.end_radius, **ring)
                in_the_way = [
                    box for box in things if not (_is_centred(box, start) or _is_centred(box, end))
                ]
                line = trace(stroke, wheel.step, labels, in_the_way, arrow.jumps)
                draw_arrow(canvas, line, ink, "#fff", width, dashed=arrow.dashed)
                lines.append(line)
                # Later arrows keep off this one's head.
                things.append(Box.around(line[-2], 0.25 * wheel.step, 0.25 * wheel.step))
        return lines

    def _place_in_centre(self, colour: str) -> complex | None:
        return next((piece.middle for piece in self._centre if piece.colour == colour), None)

    def _number_box(self, cell: int) -> Box:
        middle = self._wheel.complex_middle(cell)
        if cell in self._pawns:
            middle += complex(0, PAWN_DROP * self._wheel.step)
        return _digits_box(cell, middle, self._number_size)

    def _label_boxes(self) -> list[Box]:
        """All that no arrow may cross."""
        wheel = self._wheel
        boxes = _OUTSIDE + [self._number_box(cell) for cell in wheel.board.cells]
        for cell in wheel.board.ring(0):
            if opposite := wheel.board.opposite(cell):
                boxes.append(_digits_box(opposite, complex(*wheel.rim(cell)), wheel.rim_size))
        for piece in self._centre:
            boxes.append(Box.around(piece.middle, piece.size / 2, piece.size / 2))
        return boxes

    def _corners(self, sign: Sign) -> list[_Corner]:
        size = (0.5 if sign.is_badge else 0.4) * self._wheel.step
        points = self._wheel.corners(sign.cell, left=not sign.is_badge)
        middles = [complex(x, y) for x, y in points]
        return [_Corner(middle, Box.around(middle, size, size)) for middle in middles]

    def _draw_sign(self, canvas: Canvas, sign: Sign, x: float, y: float) -> None:
        step = self._wheel.step
        style = {"font_weight": "bold", "text_anchor": "middle"}
        if sign.is_badge:
            canvas.disc(x, y, 0.25 * step, fill="#fff", stroke=paint(sign.colour), stroke_width=2)
            size = step * (0.4 if len(sign.text) == 1 else 0.3)
            canvas.text(sign.text, x, y, size, fill=INK, **style)
        else:
            ink = INK if is_pale(sign.colour) else paint(sign.colour)
            halo = {"stroke": tint(sign.colour), "stroke_width": 3, "paint_order": "stroke"}
            canvas.text(sign.text, x, y, 0.38 * step, fill=ink, **style, **halo)


def _digits_box(number: int, middle: complex, size: float) -> Box:
    return Box.around(middle, _DIGIT_WIDTH * size * len(str(number)), _DIGIT_HEIGHT * size)


def _is_centred(box: Box, point: complex) -> bool:
    middle = complex(box.left + box.right, box.top + box.bottom) / 2
    return abs(middle - point) < 1
