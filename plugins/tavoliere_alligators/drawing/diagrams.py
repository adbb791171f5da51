"""The player aid's diagrams: a jump, a convoy's step and a bite, each on a row of cells."""

from collections.abc import Sequence

from tavoliere.display.arrows import draw_arrow
from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import INK, PAPER, seat_colour
from tavoliere_damabianca.svg import PieceShape

from .look import TownLook

_CELLS = 6
_CELL = 36
_MARGIN = 6
_TOP = 20  # leaves room for the arrow
_ARC_POINTS = 16

# A piece's colour and shape.
_Piece = tuple[str, PieceShape]
_CHARACTER: _Piece = (seat_colour(0), "character")
_FOLLOWER: _Piece = (seat_colour(0), "pawn")
_CITIZEN: _Piece = ("white", "pawn")
_ALLIGATOR: _Piece = ("green", "beast")


def jump() -> str:  # A12
    return _row([_CHARACTER, _CITIZEN], landing=2)


def convoy_step() -> str:  # A13
    return _row([_FOLLOWER, _CHARACTER, _FOLLOWER], landing=3)


def bite(*, leaps: bool) -> str:  # A20
    return _row([_ALLIGATOR, _CITIZEN, _CITIZEN], landing=3 if leaps else 1)


def _row(pieces: Sequence[_Piece], landing: int) -> str:
    """Pieces side by side, with an arrow from the first to the cell `landing` places on."""

    def middle(place: float) -> float:
        # They go leftward, as the alligator faces, with one empty cell behind them.
        return _MARGIN + _CELL * (_CELLS - 1.5 - place)

    canvas = Canvas()
    for cell in range(_CELLS):
        canvas.box(_MARGIN + _CELL * cell, _TOP, _CELL, _CELL, fill="#f0e7d1", stroke="#b9ab8d")
    look = TownLook(manholes=())
    for place, (colour, shape) in enumerate(pieces):
        look.token(canvas, middle(place), _TOP + _CELL / 2, _CELL - 4, colour, shape, "")
    shares = [point / _ARC_POINTS for point in range(_ARC_POINTS + 1)]
    arc = [complex(middle(landing * on), _TOP + 3 - 68 * on * (1 - on)) for on in shares]
    draw_arrow(canvas, arc, INK, PAPER)
    return canvas.svg(2 * _MARGIN + _CELLS * _CELL, _TOP + _CELL + _MARGIN, paper=PAPER)
