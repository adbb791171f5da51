"""Cards and badges as the browser's table shows them."""

from collections.abc import Collection
from functools import lru_cache

from tavoliere.display import Piece
from tavoliere.display.canvas import Canvas, fitted, text_width

from ..cards import Cards
from ..colours import INK
from ..words import CardWords, card_in_words
from .shapes import Shape, is_pale, paint, tint, token

_WIDTH, _HEIGHT = 101, 96


def card_piece(deck: Cards, number: int, marked: Collection[str] = ()) -> Piece:
    """A card, with the spot `card N`. Any colour or sign that is `marked` stands out."""
    card, name = card_in_words(deck, number), f"card {number}"
    return Piece(
        str(card), _face(card, deck[number].colour, frozenset(marked)), spot=name, key=name
    )


@lru_cache(256)
def _face(card: CardWords, colour: str, marked: frozenset[str]) -> str:
    canvas, middle = Canvas(), _WIDTH / 2
    canvas.box(1, 1, _WIDTH - 2, _HEIGHT - 2, rx=8, fill=tint(colour), stroke=paint(colour))
    canvas.box(1, 24, _WIDTH - 2, 48, fill=paint(colour))
    style = {"fill": INK if is_pale(colour) else "#fff", "text_anchor": "middle"}
    canvas.text(card.number, middle, 41, 26, font_weight="bold", **style)
    name = f"★ {card.colour}" if card.colour in marked else card.colour
    canvas.text(fitted(name, 12, _WIDTH - 10), middle, 62, 12, **style)
    for y, signs in ((13, card.signs[:2]), (_HEIGHT - 13, card.signs[:1:-1])):
        widths = [text_width(sign, 1.08) + 0.6 for sign in signs]
        size = max(min(12, (_WIDTH - 8) / sum(widths)), 8)
        for is_right, (sign, width) in enumerate(zip(signs, widths, strict=True)):
            width *= min(size, (_WIDTH - 8) / sum(widths))
            x = _WIDTH - 4 - width if is_right else 4
            if sign in marked:
                canvas.box(x, y - 8, width, 16, rx=5, fill=INK)
            style = {"fill": "#fff" if sign in marked else INK, "text_anchor": "middle"}
            canvas.text(fitted(sign, size, width), x + width / 2, y, size, **style)
    return canvas.svg(_WIDTH, _HEIGHT)


@lru_cache(64)
def badge(colour: str, label: str = "", shape: Shape = "disc") -> str:
    """One piece by itself, for a panel's title."""
    token(canvas := Canvas(), 14, 14, 29, colour, shape, label)
    return canvas.svg(28, 28)
