"""What lies over the pieces: arrows, and the badges and symbols that make way for them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tavoliere.display.arrows import Box, draw_arrow
from tavoliere.display.canvas import Canvas, Stop

from ..board import CENTRE
from ..colours import INK
from .arrows import Arrow, crosses, strokes, trace
from .shapes import PAWN_DROP, Wheel, is_pale, paint, tint

# The width of a digit and the height of one, in a font of size 1.
_DIGIT, _CAPITAL = 0.64, 0.76
# What lies beyond each side of the board's picture.
_EDGES = [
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


class Overlay:
    """`hub` holds the colour, place and size of each piece in the centre."""

    def __init__(
        self,
        wheel: Wheel,
        number_size: float,
        covered: Collection[int],
        pawns: Collection[int],
        signs: Sequence[Sign],
    ) -> None:
        self.hub: list[tuple[str, complex, float]] = []
        self._wheel, self._number_size = wheel, number_size
        self._covered, self._pawns, self._signs = covered, pawns, signs

    def paint(self, canvas: Canvas, arrows: Sequence[Arrow]) -> None:
        lines = self._draw_arrows(canvas, arrows) if arrows else []
        taken: list[Box] = []
        for sign in sorted(self._signs, key=lambda it: not it.is_badge):
            places = self._places(sign)
            free = [it for it in places if not any(it[1].overlaps(box) for box in taken)] or places
            near = self._wheel.board.neighbours[sign.cell]
            numbers = [self._number(cell) for cell in near if cell in self._covered]
            middle, room = min(
                free,
                key=lambda it: (
                    any(crosses(line, [it[1]]) for line in lines),
                    any(it[1].overlaps(box) for box in numbers),
                ),
            )
            taken.append(room.grown(-0.1 * self._wheel.step))
            with canvas.piece(sign.name, sign.track):
                self._draw_sign(canvas, sign, middle.real, middle.imag)

    def _draw_arrows(self, canvas: Canvas, arrows: Sequence[Arrow]) -> list[list[complex]]:
        wheel, labels, lines = self._wheel, self._labels(), []
        size = 0.7 * wheel.step
        others = [Box.around(complex(*wheel.middle(it)), size, size) for it in self._covered]
        others += [self._places(sign)[0][1] for sign in self._signs if sign.is_badge]
        for cells, colour, dashed, jumps in arrows:
            hub = next((at for it, at, _size in self.hub if it == colour), None)
            ring = {"fill": "none", "stroke": paint(colour), "stroke_width": 1.5}
            for stroke in strokes(wheel, cells, hub):
                own = stroke.points[0], stroke.points[-1]
                is_taken = cells[-1] in self._covered and own[1] == complex(
                    *wheel.middle(cells[-1])
                )
                if is_taken:
                    stroke = stroke._replace(last=0.56 * wheel.step)
                rest = [box for box in others if not any(_is_round(box, it) for it in own)]
                lines.append(line := trace(stroke, wheel.step, labels, rest, jumps))
                if cells[-1] != CENTRE and not is_taken:
                    canvas.disc(own[1].real, own[1].imag, stroke.last, **ring)
                width = min(0.085 * wheel.step, 4)
                draw_arrow(canvas, line, paint(colour), "#fff", width, dashed=dashed)
                # Later arrows keep off this one's head.
                others.append(Box.around(line[-2], 0.25 * wheel.step, 0.25 * wheel.step))
        return lines

    def _number(self, cell: int) -> Box:
        drop = PAWN_DROP * self._wheel.step if cell in self._pawns else 0
        return _digits(cell, complex(*self._wheel.middle(cell)) + drop * 1j, self._number_size)

    def _labels(self) -> list[Box]:
        wheel, board = self._wheel, self._wheel.board
        rim = ((board.opposite(cell), complex(*wheel.rim(cell))) for cell in board.ring(0))
        return [
            *_EDGES,
            *map(self._number, board.cells),
            *(
                _digits(number, at, wheel.rim_size)
                for number, at in rim
                if number and board.opposites
            ),
            *(Box.around(at, size / 2, size / 2) for _colour, at, size in self.hub),
        ]

    def _places(self, sign: Sign) -> list[tuple[complex, Box]]:
        size = (0.5 if sign.is_badge else 0.4) * self._wheel.step
        corners = (complex(*it) for it in self._wheel.corners(sign.cell, left=not sign.is_badge))
        return [(it, Box.around(it, size, size)) for it in corners]

    def _draw_sign(self, canvas: Canvas, sign: Sign, x: float, y: float) -> None:
        step, colour = self._wheel.step, sign.colour
        style = {"font_weight": "bold", "text_anchor": "middle"}
        if sign.is_badge:
            canvas.disc(x, y, 0.25 * step, fill="#fff", stroke=paint(colour), stroke_width=2)
            size = step * (0.4 if len(sign.text) == 1 else 0.3)
            canvas.text(sign.text, x, y, size, fill=INK, **style)
        else:
            ink = INK if is_pale(colour) else paint(colour)
            halo = {"stroke": tint(colour), "stroke_width": 3, "paint_order": "stroke"}
            canvas.text(sign.text, x, y, 0.38 * step, fill=ink, **style, **halo)


def _digits(number: int, middle: complex, size: float) -> Box:
    return Box.around(middle, _DIGIT * size * len(str(number)), _CAPITAL * size)


def _is_round(box: Box, point: complex) -> bool:
    return abs(complex(box.left + box.right, box.top + box.bottom) / 2 - point) < 1
