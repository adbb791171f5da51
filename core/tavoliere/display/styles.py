"""Rich styles for a terminal's pictures. Rich is slow to load, so it is imported late."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .colours import COLOURS

if TYPE_CHECKING:
    from rich.style import Style

LIT = "bold #ffffff on #005faf"
PATH = "bold #000000 on #ffffaf"


@lru_cache(maxsize=4096)
def spot(name: str) -> "Style":
    """An invisible style that names a part of a picture, so that a person can point at it."""
    from rich.style import Style

    return Style(meta={"spot": name})


@cache
def legible_on(colour: str) -> str:
    """The style of black or white letters, whichever shows better on this colour."""
    from rich.color import Color, ColorParseError
    from rich.style import Style

    if colour in ("grey", "gray"):
        colour = "grey50"
    elif colour in ("orange", "pink", "brown"):  # Rich has no such names
        colour = COLOURS[colour]
    try:
        red, green, blue = Color.parse(colour).get_truecolor()
    except ColorParseError:
        return "reverse"
    is_pale = 3 * red + 6 * green + blue > 1300
    ink = "#000000" if is_pale else "#ffffff"
    return str(Style(color=ink, bgcolor=colour))
