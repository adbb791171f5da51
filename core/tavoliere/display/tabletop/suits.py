"""Our drawings of the suits and the court figures. Each is centred on the origin."""

from ..canvas import Canvas
from ..colours import INK, paint

_GOLD = "#f0c330"
_SKIN = "#f6dcb8"
_WOOD = "#8a5a2b"
_STEEL = "#cfdbe8"

# The French suits are plain outlines, 20 across.
_OUTLINES = {
    "hearts": "M0 9C-5 4-10 0-10-4.5-10-10-3-11 0-5.5 3-11 10-10 10-4.5 10 0 5 4 0 9Z",
    "diamonds": "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10Z",
    "spades": (
        "M0-10C4-5 9.5-2 9.5 2.5 9.5 7 4 8 1 4Q1.5 8 4 10H-4Q-1.5 8-1 4"
        "C-4 8-9.5 7-9.5 2.5-9.5-2-4-5 0-10Z"
    ),
    "clubs": (
        "M-3.2-2.3A4.6 4.6 0 1 1 3.2-2.3 4.6 4.6 0 1 1 1 4.2Q1.5 8 4 10H-4"
        "Q-1.5 8-1 4.2A4.6 4.6 0 1 1-3.2-2.3Z"
    ),
}
SIGNS = {"hearts": "♥", "diamonds": "♦", "spades": "♠", "clubs": "♣"}


def suit_picture(suit: str, colour: str) -> Canvas | None:
    """About 20 high. A game's own suit has none."""
    canvas = Canvas()
    ink = paint(colour)
    if suit in _OUTLINES:
        canvas.path(_OUTLINES[suit], fill=ink)
    elif suit == "coins":
        canvas.disc(0, 0, 9, fill=_GOLD, stroke=ink, stroke_width=1.6)
        canvas.path("M0-6 1.7-1.7 6 0 1.7 1.7 0 6-1.7 1.7-6 0-1.7-1.7Z", fill=ink)
    elif suit == "cups":
        canvas.path("M-8-9H8C8-2 5 1 1.5 2V6Q6 7 6 10H-6Q-6 7-1.5 6V2C-5 1-8-2-8-9Z", fill=ink)
        canvas.path("M-7.6-5.5H7.6", stroke=_GOLD, stroke_width=2)
    elif suit == "swords":
        canvas.path("M0-11 3-7V3H-3V-7Z", fill=_STEEL, stroke=ink, stroke_width=1.3)
        canvas.path("M-6.5 4H6.5M0 4V10", stroke=ink, stroke_width=2.8, stroke_linecap="round")
    elif suit == "batons":
        canvas.path("M1 4Q9 3 9-4 2-3 1 4ZM-1 6Q-8 6-9 0-2 0-1 6Z", fill=ink)  # two leaves
        canvas.path("M-1.6 10-4.3-6C-5-12.5 5-12.5 4.3-6L1.6 10Z", fill=_WOOD)
        canvas.path("M-1.2-7-.6-1", stroke=_GOLD, stroke_width=1.2, stroke_linecap="round")
    else:
        return None
    return canvas


def court_picture(rank: str, colour: str) -> Canvas | None:
    """About 36 across and 46 high. Only the court cards have one."""
    if rank == "knight":
        return _horse(colour)
    if rank not in ("jack", "knave", "queen", "king"):
        return None
    canvas = Canvas()
    edge = {"stroke": INK, "stroke_width": 1, "stroke_linejoin": "round"}
    if rank == "queen":
        canvas.path("M-9-8Q-16 4-12 11H12Q16 4 9-8Z", fill="#7a5230")
    canvas.path("M-18 23Q-17 8 0 7 17 8 18 23Z", fill=paint(colour))
    canvas.path("M-6 8 0 16 6 8Z", fill="#fff")
    canvas.disc(0, -1, 9, fill=_SKIN, **edge)
    canvas.path("M-3.5-2h.1M3.5-2h.1", stroke=INK, stroke_width=2, stroke_linecap="round")
    if rank == "king":
        canvas.path("M-9 0Q-8 12 0 15 8 12 9 0 5 4 0 2-5 4-9 0Z", fill="#e8e4dc", **edge)
        canvas.path("M-10-7-12-21-5-14 0-23 5-14 12-21 10-7Z", fill=_GOLD, **edge)
        return canvas
    canvas.path("M-3 3Q0 5.5 3 3", fill="none", **edge)
    if rank == "queen":
        canvas.path("M-8-8-8-16-4-12 0-19 4-12 8-16 8-8Z", fill=_GOLD, **edge)
    else:
        canvas.path("M3-13Q8-24 17-21 14-13 5-11Z", fill=_GOLD, **edge)  # a feather
        canvas.path("M-12-5Q-12-15 0-15 10-15 10-6Z", fill=paint(colour))
    return canvas


def _horse(colour: str) -> Canvas:
    canvas = Canvas()
    head = "M-10 23Q-10 11 0 2-5 2-10 6L-15 7-18 2-8-13-7-22-2-16C14-15 17 4 15 23Z"
    canvas.path(head, fill=paint(colour))
    mane = "M1-13C11-10 12 5 11 20"
    canvas.path(mane, fill="none", stroke=_GOLD, stroke_width=2.4, stroke_dasharray="3 2")
    canvas.disc(-6, -8, 1.7, fill="#fff")
    return canvas
