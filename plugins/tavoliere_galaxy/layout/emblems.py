"""The picture on a tile: a planet or a skyline, beside its cost."""

from tavoliere.display.canvas import Canvas

from ..state.tiles.faces import Face
from .buildings import skyline
from .planets import planet
from .symbols import FILLS, SPACE, STEEL, colour_sign

WIDTH = 58
HEIGHT = 40


def emblem(face: Face) -> Canvas:
    """Round its origin. The cost is in a diamond, or in a circle below its colour's shape."""
    canvas = Canvas()
    edge = {"stroke": SPACE, "stroke_width": 1.2}
    if face.colour is None:
        canvas.place(skyline(face), 7, 0)
        canvas.path("M-16-7-3 6-16 19-29 6Z", fill=STEEL, stroke_linejoin="round", **edge)
    else:
        canvas.place(planet(face), 6.5, 0)
        canvas.disc(-16, 6.5, 11.5, fill=FILLS[face.colour], **edge)
        canvas.disc(-21, -12, 7, fill=SPACE)
        canvas.place(colour_sign(face.colour, FILLS[face.colour]), -21, -12, 0.68)
    canvas.text(face.cost, -16, 6.3, 18, fill=SPACE, font_weight="bold", text_anchor="middle")
    return canvas
