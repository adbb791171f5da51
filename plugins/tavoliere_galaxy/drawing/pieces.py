"""Dice and tiles as the browser's pieces."""

from functools import cache, lru_cache

from tavoliere.display import Piece
from tavoliere.display.canvas import Canvas
from tavoliere.language import current_language

from ..notation import _
from ..state.tiles.faces import Face
from ..state.tiles.phrases import capital, colour_name, kind_name, phase_name
from ..terms import COLOURS, Colour
from ..words.legend import LENT, PLACED_WILD, PLAIN, SELECTING, SELECTING_WILD, die_sign
from ..words.tiles import describe
from .symbols import GOLD, SPACE, die, emblem, phase_sign

LARGE = 42
SMALL = 24


def die_piece(
    colour: Colour, face: str = "", *, selects: bool = False, lent: bool = False, size: int = LARGE
) -> Piece:
    return _die(colour, face, selects, lent, size, current_language())


@cache
def _die(colour: str, face: str, selects: bool, lent: bool, size: int, language: str) -> Piece:
    name = capital(_("{colour} die").format(colour=colour_name(colour)))
    notes = [face and phase_name(face), _("selecting") * selects, _("lent") * lent]
    canvas, body = Canvas(), Canvas()
    if selects:  # it stands on a dark plate, with a gold rim
        body.box(-12.4, -12.4, 24.8, 24.8, rx=5.5, fill=GOLD, stroke=SPACE, stroke_width=1.2)
        body.box(-10.4, -10.4, 20.8, 20.8, rx=4.5, fill=SPACE)
    else:
        body.box(-12.7, -12.7, 25.4, 25.4, rx=5.6, fill=SPACE, opacity=0.6)
    body.place(die(colour, face, lent=lent), 0, 0, 0.78 if selects else 1)
    canvas.place(body, size / 2, size / 2, size / 26)
    return Piece(", ".join(filter(None, [name, *notes])), canvas.svg(size, size))


def tile_piece(face: Face, *, built: bool = False) -> Piece:
    return _tile(face, built, current_language())


@lru_cache(1024)
def _tile(face: Face, built: bool, language: str) -> Piece:
    canvas, terse = Canvas(), describe(face, built=built).terse
    canvas.place(emblem(face), 15 if face.colour else 18, 18, 1.15)
    kind = _("{kind}, cost {cost}").format(kind=kind_name(face), cost=face.cost)
    spot = f"tile {face.key}"
    return Piece(f"{face.name}. {kind}", canvas.svg(38, 36), face.name, terse, spot, spot)


@cache
def phase_badge(phase: str, is_selected: bool) -> str:
    canvas = Canvas()
    canvas.disc(13, 13, 13, fill=GOLD if is_selected else "#566089")
    canvas.place(phase_sign(phase, SPACE if is_selected else "#fff"), 13, 13)
    return canvas.svg(26, 26)


@cache
def signs(language: str) -> dict[str, Piece]:
    """A small die for each way in which a label can write one."""
    return {
        die_sign(colour, sides): die_piece(
            colour,
            "wild" if sides in (PLACED_WILD, SELECTING_WILD) else "",
            selects=sides in (SELECTING, SELECTING_WILD),
            lent=sides == LENT,
            size=SMALL,
        )
        for colour in COLOURS
        for sides in (PLAIN, SELECTING, LENT, PLACED_WILD, SELECTING_WILD)
    }
