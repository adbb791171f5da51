"""The deck's cards as pieces, for the page and for a terminal."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from tavoliere.display import Glyph, Piece
from tavoliere.display.canvas import Canvas, fitted, text_width
from tavoliere.display.colours import INK, is_pale, paint, tint

from .cards import Cards
from .words import CardWords, card_in_words

_WIDTH = 101
_HEIGHT = 96
_INKS = {
    "red": "#ff5f5f",
    "yellow": "#ffff5f",
    "green": "#5fd75f",
    "blue": "#5fafff",
    "violet": "#d787ff",
}


def card_piece(deck: Cards, number: int, marked: Collection[str] = ()) -> Piece:
    """A card, with the spot `card N`. Any colour or sign that is `marked` stands out."""
    card = card_in_words(deck, number)
    colour = deck[number].colour
    pictures = tuple(deck[number].corners) if deck.is_stand_in else ()
    face = partial(_face, card, colour, pictures, frozenset(marked))
    glyph = Glyph(str(number), _INKS.get(colour, ""), traits=(card.colour, *card.signs))
    name = f"card {number}"
    return Piece(str(card), face, spot=name, key=name, glyph=glyph)


@lru_cache(256)
def _face(card: CardWords, colour: str, pictures: tuple[str, ...], marked: frozenset[str]) -> str:
    """A described deck has no `pictures`, so its signs are written out."""
    canvas = Canvas()
    middle = _WIDTH / 2
    canvas.box(1, 1, _WIDTH - 2, _HEIGHT - 2, rx=8, fill=tint(colour), stroke=paint(colour))
    if pictures:
        canvas.box(8, 30, _WIDTH - 16, 36, rx=10, fill=paint(colour))
    else:
        canvas.box(1, 24, _WIDTH - 2, 48, fill=paint(colour))
    style = {"fill": INK if is_pale(colour) else "#fff", "text_anchor": "middle"}
    canvas.text(card.number, middle, 42, 22, font_weight="bold", **style)
    name = f"★ {card.colour}" if card.colour in marked else card.colour
    canvas.text(fitted(name, 12, _WIDTH - 20), middle, 58, 12, **style)
    if pictures:
        _paint_signs(canvas, pictures, [sign in marked for sign in card.signs])
    else:
        top_left, top_right, bottom_right, bottom_left = card.signs
        _write_signs(canvas, 13, (top_left, top_right), marked)
        _write_signs(canvas, _HEIGHT - 13, (bottom_left, bottom_right), marked)
    return canvas.svg(_WIDTH, _HEIGHT, str(card))


def _paint_signs(canvas: Canvas, signs: Sequence[str], are_marked: Sequence[bool]) -> None:
    """One in each corner, clockwise from the top left. A marked one has a heavy ring."""
    from .sign_pictures import SIZE, sign_picture  # it loads drawsvg, which a terminal never needs

    left, top, right, bottom = 19, 19, _WIDTH - 19, _HEIGHT - 19
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    for sign, is_marked, (x, y) in zip(signs, are_marked, corners, strict=True):
        ring = {"stroke": INK, "stroke_width": 3} if is_marked else {}
        canvas.disc(x, y, 16.5, fill="#fff3b8" if is_marked else "#fff", **ring)
        canvas.place(sign_picture(sign), x - SIZE / 2, y - SIZE / 2)


def _write_signs(canvas: Canvas, y: int, signs: tuple[str, str], marked: frozenset[str]) -> None:
    """A sign on the left and one on the right. Long ones shrink, and are then cut."""
    unit_widths = [text_width(sign, 1.08) + 0.6 for sign in signs]
    fitting_size = (_WIDTH - 8) / sum(unit_widths)
    size = max(min(12, fitting_size), 8)
    for side, sign, unit_width in zip(("left", "right"), signs, unit_widths, strict=True):
        width = unit_width * min(size, fitting_size)
        x = 4 if side == "left" else _WIDTH - 4 - width
        if sign in marked:
            canvas.box(x, y - 8, width, 16, rx=5, fill=INK)
        ink = "#fff" if sign in marked else INK
        text = fitted(sign, size, width)
        canvas.text(text, x + width / 2, y, size, fill=ink, text_anchor="middle")
