"""Our own signs for dice, phases and tiles. Each is about 24 units wide, round its origin."""

from tavoliere.display.canvas import Canvas

from ..state.tiles.faces import Face

SPACE = "#141a33"
PANEL = "#222b4f"
BOX = "#171e3b"
INK = "#f2f4ff"
DIM = "#aab4d9"
GOLD = "#ffd166"

_FILLS = {
    "home": "#f4f4f0",
    "military": "#f0706a",
    "consumption": "#bb92f2",
    "novelty": "#62d4ea",
    "rare": "#c4935f",
    "genes": "#74d180",
    "alien": "#f5dc4e",
    "gray": "#b3b8c4",
}
# Every colour has a shape too: a house, chevrons, a ring, a spark, a gem, a leaf and a triangle.
_SHAPES = {
    "home": "M0-7 7 0H5V6H-5V0H-7Z",
    "military": "M0-7 7-2V1L0-3-7 1V-2ZM0-1 7 4V7L0 3-7 7V4Z",
    "consumption": "M0-7A7 7 0 1 0 0 7 7 7 0 1 0 0-7ZM0-4A4 4 0 1 1 0 4 4 4 0 1 1 0-4Z",
    "novelty": "M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8Z",
    "rare": "M-4-6H4L7.5-1.5 0 7-7.5-1.5Z",
    "genes": "M7-7Q8 6-4 5L-6 7.5-7.5 6 2-2.5-5 3Q-7-7 7-7Z",
    "alien": "M0-7.5 8 6H-8ZM0-1A2.3 2.3 0 1 0 0 3.6 2.3 2.3 0 1 0 0-1Z",
    "gray": "M-6-1.5H6V1.5H-6Z",
}
# A lens, a nut, a flag on a hill, a crate, a rocket and a star.
_PHASES = {
    "explore": "M-2-7A5 5 0 1 0-2 3 5 5 0 1 0-2-7ZM2 2 7 7",
    "develop": "M0-8 7-4V4L0 8-7 4V-4ZM0-2A2 2 0 1 0 0 2 2 2 0 1 0 0-2Z",
    "settle": "M-8 7Q0 0 8 7M-1 3V-8L6-5-1-2",
    "produce": "M-7-3H7V7H-7ZM-7-3-4-7H4L7-3M-2 1H2",
    "ship": "M0-8Q6-3 3 4H-3Q-6-3 0-8ZM-4 1-7 6M4 1 7 6M0 6V8",
    "wild": "M0-7V7M-6-3.5 6 3.5M-6 3.5 6-3.5",
}


def phase_sign(phase: str, ink: str) -> Canvas:
    canvas = Canvas()
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    canvas.path(_PHASES[phase], fill="none", stroke=ink, stroke_width=1.9, **rounded)
    return canvas


def die(colour: str, face: str = "", *, lent: bool = False) -> Canvas:
    """A die that shows a phase or `wild`, with its colour's shape in a corner.

    With no face, the shape fills it. A lent die is only an outline.
    """
    canvas, paint = Canvas(), _FILLS[colour]
    ground, ink = (SPACE, paint) if lent else (paint, SPACE)
    outline = {"stroke": paint, "stroke_dasharray": "3 2", "stroke_width": 1.5} if lent else {}
    canvas.box(-12, -12, 24, 24, rx=5, fill=ground, **outline)
    if not face:
        canvas.path(_SHAPES[colour], fill=ink, fill_rule="evenodd")
        return canvas
    canvas.place(phase_sign(face, ink), -3, -3, 0.84)
    corner = Canvas()
    corner.box(-10, -10, 20, 20, rx=6, fill=SPACE, stroke=paint, stroke_width=1.6)
    corner.path(_SHAPES[colour], fill=paint, fill_rule="evenodd")
    canvas.place(corner, 6.9, 6.9, 0.56)
    return canvas


def emblem(face: Face) -> Canvas:
    """A tile's cost: in a hexagon for a development, or on a planet with its colour's shape."""
    canvas = Canvas()
    if face.colour is None:
        canvas.path("M0-13 11.5-6.5V6.5L0 13-11.5 6.5V-6.5Z", fill="#9fb4ff")
    else:
        paint, badge = _FILLS[face.colour], Canvas()
        canvas.disc(0, 0, 11.5, fill=paint)
        badge.disc(0, 0, 11, fill=SPACE)
        badge.path(_SHAPES[face.colour], fill=paint, fill_rule="evenodd")
        canvas.place(badge, 13, 7, 0.62)
    canvas.text(face.cost, 0, 0, 15, fill=SPACE, font_weight="bold", text_anchor="middle")
    return canvas
