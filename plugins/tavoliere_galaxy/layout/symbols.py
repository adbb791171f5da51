"""Our own signs for dice, colours and phases. Each is about 24 units wide, round its origin."""

from tavoliere.display.canvas import Canvas

SPACE = "#141a33"
PANEL = "#222b4f"
BOX = "#171e3b"
INK = "#f2f4ff"
DIM = "#aab4d9"
GOLD = "#ffd166"
STEEL = "#b4c3ff"

FILLS = {
    "home": "#f4f4f0",
    "military": "#f0706a",
    "consumption": "#bb92f2",
    "novelty": "#62d4ea",
    "rare": "#c4935f",
    "genes": "#74d180",
    "alien": "#f5dc4e",
    "gray": "#b3b8c4",
}
# Each colour has a shape: a house, chevrons, a crescent, a spark, a gem, a leaf and a triangle.
_SHAPES = {
    "home": "M0-7 7 0H5V6H-5V0H-7Z",
    "military": "M0-7 7-2V1L0-3-7 1V-2ZM0-1 7 4V7L0 3-7 7V4Z",
    "consumption": "M1-7.4A7.4 7.4 0 1 0 7.2 2.6 6 6 0 0 1 1-7.4Z",
    "novelty": "M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8Z",
    "rare": "M-4-6H4L7.5-1.5 0 7-7.5-1.5Z",
    "genes": "M7-7Q8 6-4 5L-6 7.5-7.5 6 2-2.5-5 3Q-7-7 7-7Z",
    "alien": "M0-7.5 8 6H-8ZM0-1A2.3 2.3 0 1 0 0 3.6 2.3 2.3 0 1 0 0-1Z",
    "gray": "M-6-1.5H6V1.5H-6Z",
}
# As on the real dice: an eye, a diamond, a circle, a cylinder, a rocket and an asterisk.
_PHASES = {
    "explore": "M-8.5 0Q0-10 8.5 0 0 10-8.5 0ZM0-1.5A1.5 1.5 0 1 0 0 1.5 1.5 1.5 0 1 0 0-1.5Z",
    "develop": "M0-8 8 0 0 8-8 0Z",
    "settle": "M0-7A7 7 0 1 0 0 7 7 7 0 1 0 0-7Z",
    "produce": "M-5.5-5A5.5 2.5 0 1 0 5.5-5 5.5 2.5 0 1 0-5.5-5V5A5.5 2.5 0 0 0 5.5 5V-5",
    "ship": "M7-7Q7 1-1 4.5L-4.5 1Q-1-7 7-7ZM-3-2-7.5-.5-4.5 1M2 3 .5 7.5-1 4.5M-4.5 4.5-7 7",
    "wild": "M0-7.5V7.5M-6.5-3.8 6.5 3.8M-6.5 3.8 6.5-3.8",
}


def line_sign(outline: str, ink: str) -> Canvas:
    canvas = Canvas()
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    canvas.path(outline, fill="none", stroke=ink, stroke_width=2, **rounded)
    return canvas


def phase_sign(phase: str, ink: str) -> Canvas:
    return line_sign(_PHASES[phase], ink)


def colour_sign(colour: str, ink: str) -> Canvas:
    canvas = Canvas()
    canvas.path(_SHAPES[colour], fill=ink, fill_rule="evenodd")
    return canvas


def die(colour: str, face: str = "", *, lent: bool = False) -> Canvas:
    """A die that shows a phase or `wild`, with its colour's shape in a corner.

    With no face, the shape fills it. A lent die is only an outline.
    """
    canvas, paint = Canvas(), FILLS[colour]
    ground, ink = (SPACE, paint) if lent else (paint, SPACE)
    outline = {"stroke": paint, "stroke_dasharray": "3 2", "stroke_width": 1.5} if lent else {}
    canvas.box(-12, -12, 24, 24, rx=5, fill=ground, **outline)
    if not lent:  # the light falls on its top face
        canvas.box(-12, -12, 24, 24, rx=5, fill=SPACE, opacity=0.22)
        canvas.box(-11.4, -11.6, 22, 21.6, rx=4.5, fill=paint)
    if not face:
        canvas.path(_SHAPES[colour], fill=ink, fill_rule="evenodd")
        return canvas
    canvas.place(phase_sign(face, ink), -1.6, -1.8, 0.95)
    corner = Canvas()
    corner.box(-10, -10, 20, 20, rx=6, fill=SPACE, stroke=paint, stroke_width=1.6)
    corner.path(_SHAPES[colour], fill=paint, fill_rule="evenodd")
    canvas.place(corner, 8, 8, 0.44)
    return canvas
