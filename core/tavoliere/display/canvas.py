"""`Canvas`: an SVG picture that is safe to put users' text on."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import drawsvg

from ..text import plain

__all__ = ["Canvas", "fitted", "text_width"]

_FONTS = "Helvetica Neue,Arial,Liberation Sans,sans-serif"


def text_width(text: str, size: float) -> float:
    """About how wide a text is. A picture cannot measure the reader's font."""
    narrow = sum(char in " .,:;'!|ijlftI()" for char in text)
    wide = sum(char in "mwMW@" or ord(char) > 0x2E7F for char in text)
    return size * (0.57 * len(text) - 0.27 * narrow + 0.36 * wide)


def fitted(text: str, size: float, width: float) -> str:
    """As much of a text as fits a width."""
    if text_width(text, size) <= width:
        return text
    text = text[: int(4 * width / size)]
    while text and text_width(text + "…", size) > width:
        text = text[:-1]
    return text.rstrip() + "…"


class Canvas:
    """Shapes from drawsvg, in the order that they are painted.

    drawsvg escapes the contents of a text but not attributes, so words go through `text`.
    """

    def __init__(self) -> None:
        self.shapes: list[Any] = []

    def add(self, *shapes: Any) -> None:
        """Paint some drawsvg elements."""
        self.shapes += shapes

    def place(self, other: "Canvas", x: float, y: float, scale: float = 1) -> None:
        """Paint another canvas, with its origin here."""
        transform = f"translate({x:g} {y:g})" + (f"scale({scale:.3g})" if scale != 1 else "")
        self.add(drawsvg.Group(other.shapes, transform=transform))

    @contextmanager
    def spot(self, name: str | None) -> Iterator[None]:
        """Make what is painted inside a spot, as in a terminal: a group with `data-spot`."""
        first = len(self.shapes)
        yield
        if name:
            self.shapes[first:] = [
                drawsvg.Group(self.shapes[first:], data_spot=escape(plain(name)))
            ]

    def path(self, outline: str, **style: Any) -> None:
        """Paint an outline in SVG's path notation."""
        self.add(drawsvg.Path(outline, **style))

    def box(self, x: float, y: float, width: float, height: float, **style: Any) -> None:
        """Paint a rectangle."""
        self.add(drawsvg.Rectangle(*(round(it, 1) for it in (x, y, width, height)), **style))

    def disc(self, x: float, y: float, radius: float, /, **style: Any) -> None:
        """Paint a circle."""
        self.add(drawsvg.Circle(round(x, 1), round(y, 1), round(radius, 1), **style))

    def text(self, text: object, x: float, y: float, size: float, /, **style: Any) -> None:
        """Write one line, with its middle at height `y`."""
        place = round(size, 1), round(x, 1), round(y + 0.35 * size, 1)
        self.add(drawsvg.Text(plain(str(text)), *place, **style))

    def svg(self, width: float, height: float, title: str = "", paper: str = "") -> str:
        """The document. Its own `paper` keeps it readable on a page of any colour."""
        width, height = round(width), round(height)
        document = drawsvg.Drawing(width, height, role="img", font_family=_FONTS)
        if title:
            document.append_title(plain(title))
        if paper:
            document.append(drawsvg.Rectangle(0, 0, width, height, rx=14, fill=paper))
        document.extend(self.shapes)
        return str(document.as_svg(header=""))
