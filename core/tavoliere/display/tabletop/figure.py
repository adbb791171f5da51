"""`Figure`: a part of an SVG picture, which knows where its pieces and its words lie."""

import re
import zlib
from collections.abc import Iterable
from typing import Any, Literal

import drawsvg

from ..arrows import Box
from ..canvas import Canvas, text_width
from ..panels import Art, svg_of

# How much wider than `text_width` a text is in the widest of the usual fonts.
WIDEST_FONT = 1.12
_SHAPE_ID = re.compile(r'(?:(?<= id=")|(?<=href="#)|(?<=url\(#))(?=d\d)')
_SIZE = re.compile(r'<svg[^>]*?\swidth="([\d.]+)"[^>]*?\sheight="([\d.]+)"')


class Figure:
    """`boxes` has the pieces that have keys, and `labels` the words, for whatever is laid over."""

    def __init__(self, width: float = 0, height: float = 0) -> None:
        self.canvas = Canvas()
        self.width = width
        self.height = height
        self.boxes: dict[str, Box] = {}
        self.labels: list[Box] = []

    def place(self, other: "Figure", x: float, y: float) -> None:
        self.canvas.place(other.canvas, round(x, 1), round(y, 1))
        self.boxes |= {key: _shifted(box, x, y) for key, box in other.boxes.items()}
        self.labels += [_shifted(box, x, y) for box in other.labels]

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        anchor: Literal["start", "middle"] = "start",
        **style: Any,
    ) -> None:
        """One line, with its middle at height `y`."""
        if not text:
            return
        width = label_width(text, size)
        left = x
        if anchor == "middle":
            left -= width / 2
            style["text_anchor"] = anchor
        self.canvas.text(text, x, y, size, **style)
        self.labels.append(Box(left, y - 0.45 * size, left + width, y + 0.6 * size))


def label_width(text: str, size: float) -> float:
    return text_width(text, size * WIDEST_FONT)


def nested(art: Art, *, width: float | None = None, height: float | None = None) -> Figure:
    """A picture at its own size, or scaled to a width or a height."""
    svg = svg_of(art)
    size = _SIZE.search(svg)
    if size is None:
        return Figure()
    own_width, own_height = float(size[1]), float(size[2])
    scale = 1.0
    if width:
        scale = width / own_width
    elif height:
        scale = height / own_height
    picture = Canvas()
    # Every picture numbers its shapes from d0, and ids are shared by a whole document.
    prefix = f"p{zlib.crc32(svg.encode()):x}"
    picture.add(drawsvg.Raw(_SHAPE_ID.sub(prefix, svg[size.start() :])))
    figure = Figure(own_width * scale, own_height * scale)
    figure.canvas.place(picture, 0, 0, scale)
    return figure


def flowed(parts: Iterable[Figure], room: float, gap: float) -> Figure:
    """Side by side, on as many shelves as they need."""
    figure = Figure()
    x = top = 0.0
    for part in parts:
        if x and x + part.width > room + 1:
            x = 0
            top = figure.height + gap
        figure.place(part, x, top)
        figure.width = max(figure.width, x + part.width)
        figure.height = max(figure.height, top + part.height)
        x += part.width + gap
    return figure


def _shifted(box: Box, x: float, y: float) -> Box:
    return Box(box.left + x, box.top + y, box.right + x, box.bottom + y)
