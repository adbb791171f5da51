"""Dice and tiles as pieces."""

from functools import cache, lru_cache, partial
from math import ceil

from tavoliere.display import Piece
from tavoliere.display.canvas import Canvas
from tavoliere.language import current_language

from ..notation import _
from ..state.tiles.faces import Face
from ..state.tiles.phrases import capital, colour_name, kind_name, phase_name
from ..terms import COLOURS, Colour
from ..words.legend import LENT, PLACED_WILD, PLAIN, SELECTING, SELECTING_WILD, die_sign
from ..words.tiles import TileTexts
from . import emblems, pictograms
from .glyphs import die_glyph, tile_glyph
from .icons import icons_of
from .symbols import GOLD, SPACE, die, phase_sign

LARGE = 42
SMALL = 24
_NUMERALS = {"explore": "I", "develop": "II", "settle": "III", "produce": "IV", "ship": "V"}


def die_piece(
    colour: Colour,
    face: str = "",
    sides: str = PLAIN,
    *,
    size: int = LARGE,
    has_frame: bool = False,
) -> Piece:
    """Its `sides` are those of its sign, and say if it selects or is lent."""
    return _die(colour, face, sides, size, has_frame, current_language())


@cache
def _die(colour: Colour, face: str, sides: str, size: int, has_frame: bool, language: str) -> Piece:
    words = [capital(_("{colour} die").format(colour=colour_name(colour)))]
    if face:
        words.append(phase_name(face))
    if sides in (SELECTING, SELECTING_WILD):
        words.append(_("selecting"))
    if sides == LENT:
        words.append(_("lent"))
    svg = partial(_die_svg, colour, face, sides, size)
    return Piece(", ".join(words), svg, glyph=die_glyph(colour, sides, has_frame=has_frame))


def die_shape(colour: str, face: str = "", sides: str = PLAIN) -> Canvas:
    """A die that is 26 across, round its origin."""
    canvas = Canvas()
    selects = sides in (SELECTING, SELECTING_WILD)
    if selects:  # it stands on a dark plate, with a gold rim
        canvas.box(-12.4, -12.4, 24.8, 24.8, rx=5.5, fill=GOLD, stroke=SPACE, stroke_width=1.2)
        canvas.box(-10.4, -10.4, 20.8, 20.8, rx=4.5, fill=SPACE)
    else:
        canvas.box(-12.7, -12.7, 25.4, 25.4, rx=5.6, fill=SPACE, opacity=0.6)
    canvas.place(die(colour, face, lent=sides == LENT), 0, 0, 0.78 if selects else 1)
    return canvas


@cache
def _die_svg(colour: Colour, face: str, sides: str, size: int) -> str:
    canvas = Canvas()
    canvas.place(die_shape(colour, face, sides), size / 2, size / 2, size / 26)
    return canvas.svg(size, size)


def tile_piece(face: Face, texts: TileTexts, *, built: bool = False) -> Piece:
    return _tile(face, texts, built, current_language())


@lru_cache(1024)
def _tile(face: Face, texts: TileTexts, built: bool, language: str) -> Piece:
    kind = _("{kind}, cost {cost}").format(kind=kind_name(face), cost=face.cost)
    description = texts.describe(face, built=built)
    return Piece(
        f"{face.name}. {kind}",
        partial(_tile_svg, face),
        caption=face.name,
        text=description.terse,
        glyph=tile_glyph(face, description),
        icons=partial(_icon_svgs, face, texts, built),
    )


@lru_cache(512)
def _tile_svg(face: Face) -> str:
    canvas = Canvas()
    canvas.place(emblems.emblem(face), emblems.WIDTH / 2, emblems.HEIGHT / 2)
    return canvas.svg(emblems.WIDTH, emblems.HEIGHT)


@lru_cache(1024)
def _icon_svgs(face: Face, texts: TileTexts, built: bool) -> list[str]:
    documents = []
    for icon in icons_of(face, texts, built=built):
        canvas, width = Canvas(), ceil(icon.width)
        canvas.place(icon.canvas, width / 2, pictograms.HEIGHT / 2)
        documents.append(canvas.svg(width, pictograms.HEIGHT))
    return documents


@cache
def phase_badge(phase: str, is_selected: bool) -> str:
    """Its place in the round, and its sign."""
    canvas, ink = Canvas(), SPACE if is_selected else "#fff"
    canvas.box(0, 0, 48, 24, rx=12, fill=GOLD if is_selected else "#46518a")
    canvas.text(_NUMERALS[phase], 14, 12, 12, fill=ink, font_weight="bold", text_anchor="middle")
    canvas.place(phase_sign(phase, ink), 34, 12, 0.95)
    return canvas.svg(48, 24)


@cache
def signs(language: str) -> dict[str, Piece]:
    """A small die for each way in which a label can write one."""
    return {
        die_sign(colour, sides): die_piece(
            colour, "wild" if sides in (PLACED_WILD, SELECTING_WILD) else "", sides, size=SMALL
        )
        for colour in COLOURS
        for sides in (PLAIN, SELECTING, LENT, PLACED_WILD, SELECTING_WILD)
    }
