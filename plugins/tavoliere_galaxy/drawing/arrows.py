"""The arrows of one empire's panel, which go round its labels."""

from collections.abc import Mapping, Sequence

from tavoliere.display.arrows import Box, Port, draw_arrow, route
from tavoliere.display.canvas import Canvas

from ..layout.symbols import GOLD, SPACE
from ..layout.things import Thing
from .journeys import Journey

_HEAD = 9.5


def draw_journeys(
    canvas: Canvas,
    journeys: Sequence[Journey],
    boxes: Mapping[Thing, Box],
    labels: Sequence[Box],
    dice: Sequence[Box],
    width: float,
) -> None:
    """An arrow from one of each journey's things to one of their likenesses."""
    rows, heads = _rows(dice), list[Box]()
    for journey in journeys:
        pairs = [(boxes[start], boxes[end]) for start, end in journey if end in boxes]
        if not pairs:
            continue
        starts = [port for start, _end in pairs for port in _ports(start, 5)]
        ends = [port for _start, end in pairs for port in _ports(end, _HEAD)]
        # It stays in the band between its ends, so that nothing else need be considered.
        span = Box.holding([port.outside for port in (*starts, *ends)]).grown(12)
        band = span._replace(left=0, right=width)
        walls = [
            Box(-99, band.top - 99, width + 99, band.top),
            Box(-99, band.bottom, width + 99, band.bottom + 99),
            Box(-99, band.top, 0, band.bottom),
            Box(width, band.top, width + 99, band.bottom),
        ]
        # Arrows keep off the dice and off each other's ends, unless they are hemmed in.
        for avoid in ([*labels, *rows, *heads], [*labels, *rows], labels):
            if line := route(starts, ends, [*filter(band.overlaps, avoid), *walls]):
                draw_arrow(canvas, line, GOLD, SPACE)
                canvas.disc(line[0].real, line[0].imag, 3, fill=GOLD, stroke=SPACE)
                heads += [Box.around(point, 9, 9) for point in (line[0], line[-1])]
                break


def _rows(dice: Sequence[Box]) -> list[Box]:
    """Dice that lie side by side, as one box."""
    rows: list[Box] = []
    for die in dice:
        if rows and rows[-1].top == die.top and -1 < die.left - rows[-1].right < 5:
            rows[-1] = rows[-1]._replace(right=die.right)
        else:
            rows.append(die)
    return rows


def _ports(box: Box, reach: float) -> list[Port]:
    """The middle of each side, and more places along a tile."""
    y = (box.top + box.bottom) / 2
    edges = [(complex(box.left, y), -1 + 0j), (complex(box.right, y), 1 + 0j)]
    for share in (0.5,) if box.right - box.left < 40 else (0.3, 0.6, 0.9):
        x = box.left + share * (box.right - box.left)
        edges += [(complex(x, box.top), -1j), (complex(x, box.bottom), 1j)]
    return [Port(edge, edge + reach * way) for edge, way in edges]
