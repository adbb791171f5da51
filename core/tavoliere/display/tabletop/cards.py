"""A card's face and its back, as pieces."""

import textwrap
from functools import cache, lru_cache, partial
from typing import Any

from ...components.cards import CardFace, Pack
from ...components.kinds import Translate
from ...language import N_, _
from ...text import plain
from ..canvas import Canvas, fitted
from ..colours import INK, is_pale, paint, tint
from ..panels import Glyph, Piece
from .suits import SIGNS, court_picture, suit_picture

_WIDTH = 60
_HEIGHT = 88
_LARGE_SCALE = 0.9
_SMALL_SCALE = 0.7  # which still leaves 40 to tap
_CARD_WHITE = "#fffefa"
_BACK = "#24507e"
_GLYPH_COLUMNS = 6

_INITIALS = {
    # Translators: the letter in the corner of an ace.
    "ace": N_("A"),
    # Translators: the letter in the corner of a French jack.
    "jack": N_("J"),
    # Translators: the letters in the corner of an Italian knave (fante).
    "knave": N_("Kv"),
    # Translators: the letters in the corner of an Italian knight (cavallo).
    "knight": N_("Kt"),
    # Translators: the letter in the corner of a queen.
    "queen": N_("Q"),
    # Translators: the letter in the corner of a king.
    "king": N_("K"),
}
_RANK_WORDS = N_("ace"), N_("knave"), N_("knight"), N_("king")
# How many pips each row has, from the top.
_PIP_ROWS = {
    "2": (1, 1),
    "3": (1, 1, 1),
    "4": (2, 2),
    "5": (2, 1, 2),
    "6": (2, 2, 2),
    "7": (2, 3, 2),
    "8": (3, 2, 3),
    "9": (3, 3, 3),
    "10": (2, 3, 3, 2),
}


def card_piece(
    pack: Pack, key: Any, options: Any, translate: Translate, *, is_large: bool = True
) -> Piece:
    """A card face up."""
    face = pack.face(key, options)
    name = plain(pack.name(key, options, translate))
    index = _(_INITIALS[face.rank]) if face.rank in _INITIALS else plain(face.rank)

    def svg() -> str:
        return pack.picture(key, options) or _face_svg(face, index, name, is_large)

    return Piece(name, svg, glyph=_glyph(face, index, name, translate))


def _glyph(face: CardFace, index: str, name: str, translate: Translate) -> Glyph:
    ink = INK if is_pale(face.colour) else paint(face.colour)
    ground = paint(face.colour) if is_pale(face.colour) else _CARD_WHITE
    style = f"bold {ink} on {ground}"
    if face.suit in SIGNS:
        text = index + SIGNS[face.suit]
        return Glyph(f"[{text}]", style, [text.ljust(4), SIGNS[face.suit].rjust(4)])
    if face.suit:
        lines = [plain(translate(face.rank)), plain(translate(face.suit))]
    else:
        title = plain(translate(face.title)) if face.title else name
        lines = [" ".join(filter(None, [index, plain(face.symbol)])), title]
    is_title_enough = not face.suit and not face.symbol and face.rank in name
    text = lines[1] if is_title_enough else " ".join(filter(None, lines))
    width = max(_GLYPH_COLUMNS, *map(len, lines))
    return Glyph(f"[{text}]", style, [line.center(width) for line in lines])


@lru_cache(1024)
def _face_svg(face: CardFace, index: str, name: str, is_large: bool) -> str:
    canvas = Canvas()
    canvas.box(0.6, 0.6, _WIDTH - 1.2, _HEIGHT - 1.2, rx=6, fill=_CARD_WHITE, stroke="#8a7e66")
    ink = INK if is_pale(face.colour) else paint(face.colour)
    suit = suit_picture(face.suit, face.colour)
    corner = index if suit is not None or face.symbol else ""
    if suit is None:
        _draw_plain_face(canvas, face, index, name)
    else:
        canvas.place(suit, _WIDTH - 13, 14, 0.85)
        _draw_middle(canvas, face, suit)
    canvas.text(fitted(corner, 19, 34), 5, 14, 19, fill=ink, font_weight="bold")
    return _scaled(canvas, is_large)


def _draw_middle(canvas: Canvas, face: CardFace, suit: Canvas) -> None:
    middle_x, middle_y = _WIDTH / 2, 56
    if figure := court_picture(face.rank, face.colour):
        canvas.box(5, 28, _WIDTH - 10, 55, rx=4, fill=tint(face.colour))
        canvas.place(figure, middle_x, middle_y + 1.5, 1.1)
        return
    if face.rank not in _PIP_ROWS:
        canvas.place(suit, middle_x, middle_y - 1, 2.1)
        return
    rows = _PIP_ROWS[face.rank]
    row_height = 54 / len(rows)
    column_width = 17 if max(rows) > 2 else 24
    size = min(row_height - 1, column_width) / 21
    for row, count in enumerate(rows):
        y = middle_y + (row - (len(rows) - 1) / 2) * row_height
        for column in range(count):
            canvas.place(suit, middle_x + (column - (count - 1) / 2) * column_width, y, size)


def _draw_plain_face(canvas: Canvas, face: CardFace, index: str, name: str) -> None:
    """A band of its colour with its symbol, its rank or its number, and its title below."""
    has_title = bool(face.title or face.suit) or isinstance(face.key, str)
    top = 26 if index and face.symbol else 5
    height = (56 if has_title else _HEIGHT - 5) - top
    canvas.box(5, top, _WIDTH - 10, height, rx=4, fill=paint(face.colour))
    sign = face.symbol or index or ("" if has_title else name)
    ink = INK if is_pale(face.colour) else "#fff"
    style = {"font_weight": "bold", "text_anchor": "middle"}
    size = 28 if len(sign) < 3 else 15
    canvas.text(
        fitted(sign, size, _WIDTH - 10), _WIDTH / 2, top + height / 2, size, fill=ink, **style
    )
    lines = textwrap.wrap(name, 10, max_lines=2, placeholder="…") if has_title else []
    for number, line in enumerate(lines):
        y = 72 + 12 * (number - (len(lines) - 1) / 2)
        canvas.text(fitted(line, 11, _WIDTH - 4), _WIDTH / 2, y, 11, fill=INK, text_anchor="middle")


def back_piece(count: int, name: str, *, is_large: bool) -> Piece:
    """Some cards face down."""
    lines = ["░" * _GLYPH_COLUMNS, str(count).center(_GLYPH_COLUMNS, "░")]
    return Piece(
        name,
        partial(_back_svg, count, is_large),
        glyph=Glyph(name, f"bold #ffffff on {_BACK}", lines),
    )


@lru_cache(256)
def _back_svg(count: int, is_large: bool) -> str:
    canvas = Canvas()
    canvas.box(0.6, 0.6, _WIDTH - 1.2, _HEIGHT - 1.2, rx=6, fill=_CARD_WHITE, stroke="#8a7e66")
    canvas.box(4, 4, _WIDTH - 8, _HEIGHT - 8, rx=3, fill=_BACK)
    for y in range(14, _HEIGHT - 8, 15):
        for x in range(15, _WIDTH - 8, 15):
            canvas.path(f"M{x} {y - 6}l6 6-6 6-6-6Z", fill="none", stroke="#7fa6cf")
    canvas.disc(_WIDTH / 2, _HEIGHT / 2, 18, fill=_CARD_WHITE)
    style = {"fill": INK, "font_weight": "bold", "text_anchor": "middle"}
    canvas.text(count, _WIDTH / 2, _HEIGHT / 2, 20 if count < 100 else 16, **style)
    return _scaled(canvas, is_large)


def empty_place(*, is_large: bool) -> Piece:
    """Where a card would lie, so that the table holds still."""
    return Piece(
        _("No cards"),
        partial(_outline_svg, is_large),
        glyph=Glyph("–", "dim", [" " * _GLYPH_COLUMNS] * 2),
    )


@cache
def _outline_svg(is_large: bool) -> str:
    canvas = Canvas()
    style = {"fill": "none", "stroke": "#8f8a80", "stroke_width": 1.5, "stroke_dasharray": "5 4"}
    canvas.box(1, 1, _WIDTH - 2, _HEIGHT - 2, rx=6, **style)
    return _scaled(canvas, is_large)


def _scaled(card: Canvas, is_large: bool) -> str:
    scale = _LARGE_SCALE if is_large else _SMALL_SCALE
    canvas = Canvas()
    canvas.place(card, 0, 0, scale)
    return canvas.svg(_WIDTH * scale, _HEIGHT * scale)
