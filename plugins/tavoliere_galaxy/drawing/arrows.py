"""The arrows of one empire's panel, which go round its labels."""

from collections.abc import Mapping, Sequence

from tavoliere.display.arrows import Box, Port, draw_arrow, route
from tavoliere.display.canvas import Canvas

from .journeys import Journey
from .symbols import GOLD, SPACE
from .things import Thing

_HEAD = 9.5


def draw_journeys(
    canvas: Canvas,
    journeys: Sequence[Journey],
    boxes: Mapping[Thing, Box],
    labels: Sequence[Box],
    dice: Sequence[Box],
) -> None:
    """An arrow from one of each journey's things to one of their likenesses."""
    used: list[Port] = []
    for journey in journeys:
        pairs = [(boxes[start], boxes[end]) for start, end in journey if end in boxes]
        starts = [it for start, _end in pairs for it in _ports(start, 5)]
        ends = [it for _start, end in pairs for it in _ports(end, _HEAD)]
        # Arrows keep off the dice and off each other's ends, unless they are hemmed in.
        heads = [Box.around(it.edge, 9, 9) for it in used]
        choices = ([*labels, *dice, *heads], [*labels, *dice], labels)
        if line := next(filter(None, (route(starts, ends, it) for it in choices)), None):
            draw_arrow(canvas, line, GOLD, SPACE)
            canvas.disc(line[0].real, line[0].imag, 3, fill=GOLD, stroke=SPACE)
            used += [it for it in (*starts, *ends) if it.edge in (line[0], line[-1])]


def _ports(box: Box, reach: float) -> list[Port]:
    """The middle of each side, and more places along a tile."""
    y = (box.top + box.bottom) / 2
    edges = [(complex(box.left, y), -1 + 0j), (complex(box.right, y), 1 + 0j)]
    for share in (0.5,) if box.right - box.left < 40 else (0.3, 0.6, 0.9):
        x = box.left + share * (box.right - box.left)
        edges += [(complex(x, box.top), -1j), (complex(x, box.bottom), 1j)]
    return [Port(edge, edge + reach * way) for edge, way in edges]
