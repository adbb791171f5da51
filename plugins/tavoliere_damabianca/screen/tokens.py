"""What a cell can show."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from tavoliere.display.colours import COLOURS
from tavoliere.display.marks import seat_letter
from tavoliere.display.styles import legible_on
from tavoliere.display.tabletop.lines import packed
from tavoliere.text import plain

# Told apart by lightness as well as hue, and light enough for black letters.
_SEAT_COLOURS = ("#ff875f", "#af87ff", "#87ffff", "#ff87d7", "#d7d787", "#87afff")


class Token(NamedTuple):
    """A piece or a mark: one character, a Rich style, and its name in the legend, if any.

    A piece drawn as `►` is turned to face counter-clockwise, and one drawn as `◄` clockwise.
    Any characters after the first are a text to write on the cell, as in `A12`.
    """

    symbol: str
    style: str = ""
    label: str = ""

    @classmethod
    def of_seat(cls, seat: int, label: str = "") -> "Token":
        """A player's piece: a capital letter on their own colour."""
        colour = _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]
        return cls(seat_letter(seat), f"bold #000000 on {colour}", label)


def mark_token(symbol: str, colour: str, label: str, text: str = "") -> Token:
    """The token for a variant's mark, whatever its author wrote."""
    symbol = plain(symbol)[:1]
    if not symbol:
        symbol = ":" if text else "?"
    narrow = "".join(char if cell_len(char) == 1 else "?" for char in symbol + text)
    # A terminal's own red or green may be any shade, and a text needs a ground that is known.
    ground = COLOURS.get(colour, colour) if text else colour
    return Token(narrow, legible_on(ground), plain(label))


def legend(tokens: Iterable[Token], width: int) -> list[Text]:
    """Each label once, after its symbol, in as few lines as fit."""
    named = {token.label: token for token in tokens if token.label}
    entries = [
        Text.assemble((token.symbol[:1], token.style), " ", (label, "dim"))
        for label, token in named.items()
    ]
    return packed(entries, width)
