"""How a picture shows what has changed and what is about to, and the key to it."""

from collections.abc import Collection, Sequence

import drawsvg

from tavoliere.display.canvas import Canvas, text_width

from ..notation import _
from ..state.tiles.phrases import capital, colour_name
from ..terms import COLOURS
from ..words.legend import HELD, LENT, SELECTING
from .symbols import GOLD, INK, SPACE, die
from .things import Thing

# How much wider than `text_width` a text is in the widest of the usual fonts.
WIDEST = 1.12
_NEW = "#7dffc4"
_LOST = "#ff6b6b"
_PLATE = "#2a3560"
_RINGS = {SELECTING: GOLD, HELD: "#ff5fd2"}


def marked_die(thing: Thing) -> Canvas:
    canvas = die(thing.key, thing.face, lent=thing.sides == LENT)
    if thing.sides in _RINGS:
        style = {"fill": "none", "stroke": _RINGS[thing.sides], "stroke_width": 2.5}
        canvas.box(-13, -13, 26, 26, rx=6 if thing.sides == HELD else 2, **style)
    return _marked(thing, canvas, -12, 24, 24)


def marked_tile(thing: Thing, label: Canvas, width: float) -> Canvas:
    """A label on a plate, with the origin at the middle of its left side."""
    canvas = Canvas()
    canvas.box(0, -14, width, 28, rx=5, fill=_PLATE)
    canvas.add(*label.shapes)
    return _marked(thing, canvas, 0, width, 28)


def _marked(thing: Thing, drawn: Canvas, x: float, width: float, height: float) -> Canvas:
    canvas, top = Canvas(), -height / 2
    style = {"class": "coming", "opacity": 0.55} if thing.coming else {"class": "thing"}
    canvas.add(drawsvg.Group(drawn.shapes, **style))
    if thing.coming:
        dashes = {"stroke_dasharray": "2 2.5", "stroke_width": 1.2}
        canvas.box(x, top, width, height, rx=5, fill="none", stroke=GOLD, **dashes)
    if thing.new:
        if thing.sides not in _RINGS:
            canvas.box(x, top, width, height, rx=5, fill="none", stroke=_NEW, stroke_width=2)
        canvas.place(_badge(_NEW, "M-3 0H3M0-3V3"), x + width - 3.5, top + 1.5)
    if thing.lost:
        canvas.box(x, top, width, height, rx=5, fill="none", stroke=_LOST, stroke_width=2)
        canvas.place(
            _badge(_LOST, "M-2.3-2.3 2.3 2.3M-2.3 2.3 2.3-2.3"), x + width - 3.5, top + 1.5
        )
    return canvas


def _badge(colour: str, sign: str) -> Canvas:
    canvas = Canvas()
    canvas.disc(0, 0, 5.5, fill=colour, stroke=SPACE)
    canvas.path(sign, stroke=SPACE, stroke_width=1.7)
    return canvas


def figures(
    canvas: Canvas,
    changes: Sequence[tuple[str, int]],
    right: float,
    y: float,
    size: float,
    ink: str,
) -> float:
    """Write some figures, each with any change in it, and return their width."""
    x = right
    for at, (text, change) in enumerate(reversed(changes)):
        if at:
            canvas.text("·", x - 7, y, size, fill=ink, text_anchor="middle")
            x -= 14
        if change:
            signed = f"{change:+}".replace("-", "−")
            width = 9.0 * len(signed) + 8
            canvas.box(x - width, y - 9, width, 18, rx=9, fill=_NEW)
            style = {"fill": SPACE, "font_weight": "bold", "text_anchor": "middle"}
            canvas.text(signed, x - width / 2, y, 13, **style)
            x -= width + 3
        width = text_width(text, size * WIDEST)
        canvas.text(text, x - width / 2, y, size, fill=ink, text_anchor="middle")
        x -= width
    return right - x


def key(things: Collection[Thing], colours: Collection[str], width: float) -> tuple[Canvas, float]:
    """What the colours and the marks on these things mean, and the height that it takes."""
    entries = [
        (Thing(colour), capital(colour_name(colour))) for colour in COLOURS if colour in colours
    ]
    marks = (
        (
            Thing("gray", sides=SELECTING),
            _("Selecting die"),
            any(thing.sides == SELECTING for thing in things),
        ),
        (Thing("gray", sides=LENT), _("Lent die"), any(thing.sides == LENT for thing in things)),
        (Thing("gray", coming=True), _("About to arrive"), any(thing.coming for thing in things)),
        (Thing("gray", new=True), _("Just arrived"), any(thing.new for thing in things)),
        (Thing("gray", lost=True), _("About to go"), any(thing.lost for thing in things)),
    )
    entries += [(thing, text) for thing, text, shown in marks if shown]
    canvas, x, y = Canvas(), 14.0, 12.0
    for thing, text in entries:
        room = 24 + text_width(text, 14 * WIDEST)
        if x + room > width - 10:
            x, y = 14, y + 26
        canvas.place(marked_die(thing), x + 9, y, 0.75)
        canvas.text(text, x + 24, y, 14, fill=INK)
        x += room + 10
    return canvas, y + 20 if entries else 0
