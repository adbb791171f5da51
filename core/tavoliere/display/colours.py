"""The colours that marks, pieces and cards may name."""

import re

INK = "#2b2620"
PAPER = "#faf6ec"
COLOURS = {
    "red": "#c0392b",
    "orange": "#b85c00",
    "yellow": "#f0c330",
    "green": "#2e7040",
    "cyan": "#0b7a8a",
    "blue": "#1f5fb8",
    "violet": "#7444b0",
    "purple": "#7444b0",
    "pink": "#bd3480",
    "magenta": "#bd3480",
    "brown": "#7a5230",
    "grey": "#6b6b6b",
    "black": INK,
    "white": "#ffffff",
}
_SEAT_COLOURS = ("blue", "red", "violet", "orange", "cyan", "pink", "brown", "black")


def seat_colour(seat: int) -> str:
    """The name of a seat's colour. Show its number too: not everybody can tell colours apart."""
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def paint(colour: str) -> str:
    """A colour's code. One that is not known is grey."""
    if re.fullmatch("#[0-9a-f]{6}", colour):
        return colour
    return COLOURS.get(colour.lower().removeprefix("bright_"), COLOURS["grey"])


def _channels(colour: str) -> bytes:
    return bytes.fromhex(paint(colour)[1:])


def tint(colour: str) -> str:
    """A colour pale enough to write on."""
    paler = [round(255 - 0.3 * (255 - channel)) for channel in _channels(colour)]
    return "#" + bytes(paler).hex()


def is_pale(colour: str) -> bool:
    red, green, blue = _channels(colour)
    return 0.3 * red + 0.6 * green + 0.1 * blue > 140
