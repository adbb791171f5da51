"""The lines that arrows take over the board: between the numbers, from a piece to a ring."""

from bisect import bisect
from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import copysign, cos, pi, sqrt, tau
from typing import NamedTuple

from tavoliere.display.arrows import Box, Port, route

from ..board import CENTRE
from .shapes import Wheel

# The radii of a piece and of the ring where an arrow ends, in cells.
_PIECE, _RING = 0.44, 0.4
_RIM_RING = 12
# How far to one side an arrow may swing, in cells. Half a cell is the line between two rings.
_SWINGS = (0, 0.5, 0.6, 0.42, 0.7, 0.8, 0.9, 1.1, 1.5)


class Arrow(NamedTuple):
    """An arrow through some cells. One that `jumps` passes beyond the middle one, if it can."""

    cells: Sequence[int]
    colour: str
    dashed: bool = False
    jumps: bool = False


class Stroke(NamedTuple):
    """A line from the middle of one disc to that of another, and the radii of the two."""

    points: list[complex]
    first: float
    last: float


def strokes(wheel: Wheel, cells: Sequence[int], hub: complex | None = None) -> list[Stroke]:
    """The way through some cells, which breaks where it crosses the rim.

    `hub` is the place of the piece that it starts from, if that is in the centre.
    """
    piece, ring = _PIECE * wheel.step, _RING * wheel.step
    done, points, radius = [], [complex(*wheel.middle(cells[0]))], piece
    for start, end in pairwise(cells):
        way, *others = wheel.way(start, end)
        if others:
            done.append(Stroke([*points, complex(*wheel.rim(start))], radius, _RIM_RING))
            points, radius = [complex(*wheel.rim(end)), complex(*wheel.middle(end))], _RIM_RING
        else:
            points += [complex(*it) for it in way[1:]]
    if cells[-1] == CENTRE:
        ring = 0.7 * wheel.hole
    done.append(Stroke(points, radius, ring))
    if cells[0] == CENTRE and hub is not None:
        done[0].points[0] = hub
    return [it for it in done if len(set(it.points)) > 1]


def trace(
    stroke: Stroke, step: float, labels: list[Box], others: list[Box], jumps: bool
) -> list[complex]:
    """A line for a stroke that crosses no label, and if it can, none of the other things."""
    reach = Box.holding(stroke.points).grown(2 * step)
    labels, others = ([it for it in boxes if it.overlaps(reach)] for boxes in (labels, others))
    labels = [it.grown(0.05 * step) for it in labels]
    fair: list[list[complex]] = []
    for line in _curves(stroke, step, jumps):
        if not crosses(line, labels):
            if not crosses(line, others):
                return line
            fair.append(line)
    if fair:
        return fair[0]
    tight = [it.grown(-0.05 * step) for it in labels]
    return _threaded(stroke, step, tight, jumps) or next(
        _curves(stroke, step, False), stroke.points
    )


def _threaded(stroke: Stroke, step: float, labels: list[Box], jumps: bool) -> list[complex]:
    """The shortest line between the labels. A jump's goes behind the piece at its bend."""
    first, last = stroke.points[0], stroke.points[-1]
    starts, ends = _ports(first, stroke.first, step), _ports(last, stroke.last, step)
    if jumps and first != last:
        bend = max(stroke.points, key=lambda it: abs(((it - first) / (last - first)).imag))
        along = (last - first) / abs(last - first)
        outward = 1j * along * copysign(1, ((bend - first) / along).imag)
        behind, tangent = bend + 0.62 * step * outward, 0.1 * step * along
        # A wall from the piece inward keeps either half from cutting the corner.
        walled = [*labels, *(Box.around(bend - it * step * outward, 8, 8) for it in (0.3, 0.55))]
        there = route(starts, [Port(behind, behind - tangent)], walled)
        if there and (back := route([Port(behind, behind + tangent)], ends, walled)):
            return there + back
    return route(starts, ends, labels)


def crosses(line: Sequence[complex], boxes: Sequence[Box]) -> bool:
    for at in range(0, len(line) - 1, 6):
        part = line[at : at + 7]
        reach = Box.holding(part).grown(0.1)
        near = [box for box in boxes if box.overlaps(reach)]
        if any(box.meets(*leg) for box in near for leg in pairwise(part)):
            return True
    return False


def _ports(middle: complex, radius: float, step: float) -> list[Port]:
    ways = (rect(1, tau * it / 12) for it in range(12))
    return [Port(middle + way * radius, middle + way * (radius + 0.3 * step)) for way in ways]


def _curves(stroke: Stroke, step: float, jumps: bool) -> Iterator[list[complex]]:
    """Ever wider swings to either side of a stroke, from the edge of one disc to the other's."""
    points = stroke.points
    marks = [0, *accumulate(abs(end - start) for start, end in pairwise(points))]
    length = marks[-1]

    def point(along: float) -> complex:
        along = min(max(along, 0), length)
        at = min(bisect(marks, along), len(marks) - 1)
        share = (along - marks[at - 1]) / (marks[at] - marks[at - 1] or 1)
        return points[at - 1] + share * (points[at] - points[at - 1])

    # Samples lie closer near the ends, where a swing leaves the stroke and comes back.
    count, ease = 14 + round(3 * length / step), min(length / 2, 1.1 * step)
    samples = []
    for along in (length * (1 - cos(pi * it / count)) / 2 for it in range(count + 1)):
        near = min(along, length - along, 0.5 * step) + 0.01
        behind, ahead = point(along - near), point(along + near)
        rise = sqrt(1 - (1 - min(along, length - along, ease) / ease) ** 2)
        side = 1j * (ahead - behind) / (abs(ahead - behind) or 1)
        samples.append(((behind + 2 * point(along) + ahead) / 4, side * rise * step))
    # The outside of a bend comes first.
    middle, side = samples[count // 2]
    outward = 1 if ((middle - (points[0] + points[-1]) / 2) * side.conjugate()).real > -1 else -1
    swings = [*dict.fromkeys(it * sign for it in _SWINGS for sign in (outward, -outward))]
    if jumps and abs(points[-1] - points[0]) < 0.85 * length:
        # Inside a sharp bend it would look like a diagonal step.
        swings = [it for it in swings if it * outward > 0]
    for swing in swings:
        line = _outside([middle + swing * side for middle, side in samples], stroke.first)
        line = _outside([points[-1], *line[-2::-1]], stroke.last)[::-1]
        if sum(abs(end - start) for start, end in pairwise(line)) > 0.7 * step:
            yield line


def _outside(line: list[complex], radius: float) -> list[complex]:
    """What is left of a line beyond a disc round its start."""
    for at, point in enumerate(line):
        if (far := abs(point - line[0])) > radius:
            near = abs(line[at - 1] - line[0])
            edge = line[at - 1] + (point - line[at - 1]) * (radius - near) / (far - near)
            return [edge, *line[at:]]
    return []
