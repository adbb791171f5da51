"""Arrows that keep clear of a picture's labels. A point is a complex number, `x + y * 1j`."""

from cmath import rect
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from itertools import count
from math import pi
from typing import NamedTuple, Self

from .canvas import Canvas

__all__ = ["Box", "Port", "draw_arrow", "route"]

_CLEARANCE_PX = 3.5  # how far a route keeps from a box
_BEND_PX = 9  # over what length it rounds a bend
_LAST_BEND_PX = 2  # the same, just before the arrow's head
# Above 1, the search settles for a line that may be so many times the shortest, and ends sooner.
_HASTE = 1.15


class Box(NamedTuple):
    """The room that something takes in a picture."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: complex, width: float, height: float) -> Self:
        """A box of this size."""
        x, y = middle.real, middle.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, points: Sequence[complex]) -> Self:
        """The smallest box with all these points."""
        xs = [point.real for point in points]
        ys = [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    def grown(self, margin: float) -> "Box":
        """The box with a margin all round."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def corners(self) -> list[complex]:
        """Its four corners."""
        return [complex(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def overlaps(self, other: "Box") -> bool:
        """Do the two have any room in common?"""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def meets(self, start: complex, end: complex) -> bool:
        """Does the line between two points enter the box?"""
        left, top, right, bottom = self
        x, y = start.real, start.imag
        to_x, to_y = end.real, end.imag
        if (x <= left and to_x <= left) or (x >= right and to_x >= right):
            return False
        if (y <= top and to_y <= top) or (y >= bottom and to_y >= bottom):
            return False
        # It misses if all four corners lie on one side of it.
        across, down = to_x - x, to_y - y
        aside = across * (top + bottom - 2 * y) - down * (left + right - 2 * x)
        return abs(aside) <= abs(across) * (bottom - top) + abs(down) * (right - left)


class Port(NamedTuple):
    """Where an arrow may touch a thing: at its `edge`, in a straight line from `outside`."""

    edge: complex
    outside: complex


def route(starts: Sequence[Port], ends: Sequence[Port], avoid: Iterable[Box]) -> list[complex]:
    """A short line from one of some ports to one of some others, or `[]` if there is none."""
    boxes = [box.grown(_CLEARANCE_PX) for box in avoid]
    goals = {port.outside: port.edge for port in ends if _is_free(port.outside, boxes)}
    if not goals:
        return []
    # A shortest line bends only at corners. This is A*, which tests a leg only when it takes it.
    corners = [corner for box in boxes for corner in box.grown(0.1).corners()]
    bends = [*goals, *(corner for corner in corners if _is_free(corner, boxes))]
    unvisited = {bend: _HASTE * min(abs(bend - goal) for goal in goals) for bend in bends}
    queue: list[tuple[float, int, float, list[complex], complex]] = []
    order = count()

    def queue_legs_from(line: list[complex], length: float) -> None:
        for bend, rest in unvisited.items():
            further = length + abs(bend - line[-1]) + _BEND_PX
            heappush(queue, (further + rest, next(order), further, line, bend))

    for port in starts:
        if _is_free(port.outside, boxes):
            queue_legs_from([port.edge, port.outside], 0)
    while queue:
        _estimate, _order, length, line, point = heappop(queue)
        if point not in unvisited:
            continue
        for at, box in enumerate(boxes):
            if box.meets(line[-1], point):
                boxes.insert(0, boxes.pop(at))  # it is likely to block the next leg too
                break
        else:
            if point in goals:
                return _rounded([*line, point, goals[point]])
            del unvisited[point]
            queue_legs_from([*line, point], length)
    return []


def _is_free(point: complex, boxes: Sequence[Box]) -> bool:
    x, y = point.real, point.imag
    return not any(left < x < right and top < y < bottom for left, top, right, bottom in boxes)


def _rounded(line: list[complex]) -> list[complex]:
    """The line with its bends eased, apart from the last stretch, where the head goes."""
    points = [line[0]]
    for at in range(1, len(line) - 1):
        before, bend, after = line[at - 1 : at + 2]
        first = _towards(bend, before, min(_BEND_PX, abs(before - bend) / 2))
        if at == len(line) - 2:
            last = _towards(bend, after, _LAST_BEND_PX)
        else:
            last = _towards(bend, after, min(_BEND_PX, abs(after - bend) / 2))
        times = (0, 0.25, 0.5, 0.75, 1)
        points += [(1 - t) ** 2 * first + 2 * t * (1 - t) * bend + t * t * last for t in times]
    return [*points, line[-1]]


def _towards(start: complex, end: complex, length: float) -> complex:
    return start + (end - start) * length / (abs(end - start) or 1)


def draw_arrow(
    canvas: Canvas,
    line: Sequence[complex],
    ink: str,
    paper: str,
    width: float = 2.5,
    *,
    dashed: bool = False,
) -> None:
    """Paint an arrow along a line, edged with `paper` so that it shows on anything."""
    tip = line[-1]
    barb = 3.6 * width
    shaft = list(line)
    while len(shaft) > 2 and abs(shaft[-2] - tip) < 0.8 * barb:
        del shaft[-2]
    shaft[-1] = _towards(tip, shaft[-2], 0.7 * barb)
    back = _towards(0, shaft[-1] - tip, barb)
    head = _outline([tip, *(tip + back * rect(1, angle) for angle in (-pi / 7, pi / 7))]) + "Z"
    stroke = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    dashes = {"stroke_dasharray": f"{width:.1f} {2 * width:.1f}"} if dashed else {}
    canvas.path(_outline(shaft), stroke=paper, stroke_width=round(width + 2, 1), **stroke)
    canvas.path(head, fill=ink, stroke=paper, stroke_width=1.5, paint_order="stroke")
    style = {"class": "arrow", "stroke": ink, "stroke_width": round(width, 1)}
    canvas.path(_outline(shaft), **style, **stroke, **dashes)


def _outline(points: Sequence[complex]) -> str:
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
