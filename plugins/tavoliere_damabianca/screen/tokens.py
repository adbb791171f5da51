"""What a cell can show."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color, ColorParseError
from rich.style import Style
from rich.text import Text

from tavoliere.text import plain

from ..colours import COLOURS

# Told apart by lightness as well as hue, and light enough for black letters.
_SEAT_COLOURS = ("#ff875f", "#af87ff", "#87ffff", "#ff87d7", "#d7d787", "#87afff")
LIT = "bold #ffffff on #005faf"
PATH = "bold #000000 on #ffffaf"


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
        return cls(chr(ord("A") + seat % 26), f"bold #000000 on {colour}", label)


def marked(symbol: str, colour: str, label: str, text: str = "") -> Token:
    """The token for a variant's mark, whatever its author wrote."""
    symbol = plain(symbol)[:1] or (":" if text else "?")
    narrow = "".join(char if cell_len(char) == 1 else "?" for char in symbol + text)
    # A terminal's own red or green may be any shade, and a text needs a ground that is known.
    ground = COLOURS.get(colour, colour) if text else colour
    return Token(narrow, _on(ground), plain(label))


@cache
def _on(colour: str) -> str:
    colour = {"grey": "grey50", "gray": "grey50"}.get(colour, colour)
    try:
        red, green, blue = Color.parse(colour).get_truecolor()
    except ColorParseError:
        return "reverse"
    ink = "#000000" if 3 * red + 6 * green + blue > 1300 else "#ffffff"
    return str(Style(color=ink, bgcolor=colour))


def legend(tokens: Iterable[Token], width: int) -> list[Text]:
    """Each label once, after its symbol, in as few lines as fit."""
    named = {token.label: token for token in tokens if token.label}
    entries = (
        Text.assemble((it.symbol[:1], it.style), " ", (it.label, "dim")) for it in named.values()
    )
    return packed(entries, width)


def packed(entries: Iterable[Text], width: int) -> list[Text]:
    """Each entry on the first line that has room for it."""
    lines: list[Text] = []
    for entry in entries:
        line = next((it for it in lines if it.cell_len + 2 + entry.cell_len <= width), None)
        if line is None:
            lines.append(entry)
        else:
            line.append("  ").append(entry)
    return lines
