"""`Canvas`: an SVG picture that is safe to put users' text on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from html import escape
from typing import Any, NamedTuple

from ..text import plain

__all__ = ["Canvas", "Stop", "fitted", "text_width"]

_FONTS = "Helvetica Neue,Arial,Liberation Sans,sans-serif"


@cache
def _drawsvg() -> Any:
    """It is slow to load, and a terminal lays pieces out without painting them."""
    import drawsvg

    return drawsvg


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


class Stop(NamedTuple):
    """How a piece looks after so many beats: how far from where it is painted, and how solid."""

    beat: float
    x: float = 0
    y: float = 0
    opacity: float = 1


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
        self.add(_drawsvg().Group(other.shapes, transform=transform))

    @contextmanager
    def spot(self, name: str | None) -> Iterator[None]:
        """Make what is painted inside a spot, as in a terminal: a group with `data-spot`."""
        first = len(self.shapes)
        yield
        if name:
            self.shapes[first:] = [
                _drawsvg().Group(self.shapes[first:], data_spot=escape(plain(name)))
            ]

    @contextmanager
    def piece(self, name: str = "", track: Sequence[Stop] = ()) -> Iterator[None]:
        """Make what is painted inside a piece that the browser shows moving.

        It glides from where the piece with this `name` last was, or else follows a `track`.
        """
        first = len(self.shapes)
        yield
        if name or track:
            stops = " ".join(",".join(f"{round(number, 1):g}" for number in stop) for stop in track)
            motion = {"data_track": stops, "opacity": track[-1].opacity} if track else {}
            group = _drawsvg().Group(self.shapes[first:], data_piece=escape(plain(name)), **motion)
            self.shapes[first:] = [group]

    def path(self, outline: str, **style: Any) -> None:
        """Paint an outline in SVG's path notation."""
        self.add(_drawsvg().Path(outline, **style))

    def box(self, x: float, y: float, width: float, height: float, **style: Any) -> None:
        """Paint a rectangle."""
        measures = [round(measure, 1) for measure in (x, y, width, height)]
        self.add(_drawsvg().Rectangle(*measures, **style))

    def disc(self, x: float, y: float, radius: float, /, **style: Any) -> None:
        """Paint a circle."""
        self.add(_drawsvg().Circle(round(x, 1), round(y, 1), round(radius, 1), **style))

    def text(self, text: object, x: float, y: float, size: float, /, **style: Any) -> None:
        """Write one line, with its middle at height `y`."""
        place = round(size, 1), round(x, 1), round(y + 0.35 * size, 1)
        self.add(_drawsvg().Text(plain(str(text)), *place, **style))

    def frozen(self) -> Any:
        """All that is painted as one shape, which costs nothing to `add` to many pictures."""
        document = _drawsvg().Drawing(0, 0)
        document.extend(self.shapes)
        inside = document.as_svg(header="").partition(">")[2].rpartition("<")[0]
        return _drawsvg().Raw(inside.replace("<defs>\n</defs>", "").strip())

    def reusable(self, name: str) -> "Canvas":
        """The same picture, which a document holds once however often it is placed.

        The `name` is its id, so no other picture may have it.
        """
        reference = Canvas()
        reference.add(_drawsvg().Use(_drawsvg().Group([self.frozen()], id=name), None, None))
        return reference

    def svg(
        self,
        width: float,
        height: float,
        title: str = "",
        paper: str = "",
        *,
        follows_page: bool = False,
    ) -> str:
        """The document. Its own `paper` keeps it readable on a page of any colour.

        If it `follows_page`, the browser's table gives the paper its own light or dark colour.
        """
        width, height = round(width), round(height)
        document = _drawsvg().Drawing(width, height, role="img", font_family=_FONTS)
        if title:
            document.append_title(plain(title))
        if paper:
            role = "paper" if follows_page else None
            document.append(
                _drawsvg().Rectangle(0, 0, width, height, rx=14, fill=paper, class_=role)
            )
        document.extend(self.shapes)
        return str(document.as_svg(header=""))
