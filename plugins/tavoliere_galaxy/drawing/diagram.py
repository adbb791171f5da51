"""The player aid's diagram of where the dice go."""

from tavoliere.display.arrows import Box, draw_arrow
from tavoliere.display.canvas import Canvas

from ..layout.symbols import SPACE, phase_sign
from ..notation import _
from ..state.tiles.phrases import place_name
from ..terms import PHASES

# As wide as a column of the printed aid, where its words come to 9 points.
_WIDTH = 228
_HEIGHT = 104
_SIZE = 12.5
_PAPER = "#f4f1e8"
_CUP = Box(4, 5, 62, 45)
_WORKERS = Box(122, 5, 224, 45)
_CITIZENRY = Box(4, 77, 92, 99)
_WAITING = Box(122, 77, 224, 99)


def round_of_a_die() -> str:  # G5, G12, G16, G19, G24
    canvas = Canvas()
    for box in (_CUP, _WORKERS, _CITIZENRY, _WAITING):
        size = box.right - box.left, box.bottom - box.top
        canvas.box(box.left, box.top, *size, rx=6, fill="#fff", stroke=SPACE)
    for place, phase in enumerate(PHASES):
        canvas.place(phase_sign(phase, SPACE), 135 + 19 * place, 34, 0.85)
    for start, end in (
        (64 + 21j, 120 + 21j),
        (120 + 30j, 64 + 30j),
        (134 + 47j, 88 + 75j),
        (200 + 47j, 200 + 75j),
        (120 + 88j, 94 + 88j),
        (16 + 75j, 16 + 47j),
    ):
        draw_arrow(canvas, [start, end], SPACE, _PAPER, 1.8)
    for text, x, y, weight in (
        (place_name("cup", {}), 33, 25, "bold"),
        (_("Workers"), 173, 16, "bold"),
        (place_name("citizenry", {}), 48, 88, "bold"),
        (_("Stacks, goods"), 173, 88, "bold"),
        (_("roll"), 92, 11, "normal"),
        (_("no job"), 92, 41, "normal"),
        (_("spent"), 140, 64, "normal"),
        ("$1", 32, 62, "normal"),
    ):
        canvas.text(text, x, y, _SIZE, fill=SPACE, font_weight=weight, text_anchor="middle")
    return canvas.svg(_WIDTH, _HEIGHT, _("Where the dice go"), _PAPER)
