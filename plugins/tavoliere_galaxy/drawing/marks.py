"""How a picture shows what has changed and what is about to, and the key to it."""

from collections.abc import Collection
from typing import Any

from tavoliere.display.arrows import Box
from tavoliere.display.canvas import Canvas
from tavoliere.display.tabletop.figure import label_width

from ..layout.pieces import die_shape
from ..layout.symbols import BOX, GOLD, INK, SPACE
from ..layout.things import Thing
from ..notation import _
from ..state.tiles.phrases import capital, colour_name
from ..terms import COLOURS
from ..words.legend import LENT, SELECTING

NEW = "#7dffc4"
_LOST = "#ff6b6b"
_PLUS = "M-3 0H3M0-3V3"
_CROSS = "M-2.3-2.3 2.3 2.3M-2.3 2.3 2.3-2.3"


def marked_die(thing: Thing) -> Canvas:
    canvas = die_shape(thing.key, thing.face, thing.sides)
    draw_marks(canvas, thing, Box.around(0j, 26, 26))
    return canvas


def draw_marks(canvas: Canvas, thing: Thing, box: Box) -> None:
    """Lay a thing's marks over its picture, which is in this box."""
    left, top, right, bottom = box.grown(-1)
    outline = left, top, right - left, bottom - top
    corner = right - 3.5, top + 1.5
    if thing.coming:
        dashes: dict[str, Any] = {"stroke": GOLD, "stroke_dasharray": "2 2.5", "stroke_width": 1.2}
        canvas.box(*outline, rx=5, fill=BOX, fill_opacity=0.45, class_="coming", **dashes)
    if thing.new:
        if thing.sides != SELECTING:  # its gold rim must show
            canvas.box(*outline, rx=5, fill="none", stroke=NEW, stroke_width=2)
        canvas.place(_badge(NEW, _PLUS), *corner)
    if thing.lost:
        canvas.box(*outline, rx=5, fill="none", stroke=_LOST, stroke_width=2)
        canvas.place(_badge(_LOST, _CROSS), *corner)


def _badge(colour: str, sign: str) -> Canvas:
    canvas = Canvas()
    canvas.disc(0, 0, 5.5, fill=colour, stroke=SPACE)
    canvas.path(sign, stroke=SPACE, stroke_width=1.7)
    return canvas


def key(
    things: Collection[Thing], colours: Collection[str | None], width: float
) -> tuple[Canvas, float]:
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
    signs = [(marked_die(thing), text) for thing, text in entries]
    star = Canvas()
    star.text("★", 0, 0, 22, fill=GOLD, text_anchor="middle")
    signs.append((star, _("Victory chips")))
    canvas, x, y = Canvas(), 14.0, 12.0
    for sign, text in signs:
        room = 24 + label_width(text, 14)
        if x + room > width - 10:
            x, y = 14, y + 26
        canvas.place(sign, x + 9, y, 0.75)
        canvas.text(text, x + 24, y, 14, fill=INK)
        x += room + 10
    return canvas, y + 20
