"""The lines that arrows take over the board: between the numbers, from a piece to a ring.

A point is a complex number, so that multiplying by `1j` turns a direction by a right angle.
`step` is always the width of a cell.
"""

from bisect import bisect
from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import copysign, cos, pi, sqrt, tau
from typing import NamedTuple

from tavoliere.display.arrows import Box, Port, route

from ..board import CENTRE
from .wheel import Wheel

Line = list[complex]

_PIECE_RADIUS_CELLS = 0.44
_RING_RADIUS_CELLS = 0.4  # of the ring where an arrow ends
_RIM_RADIUS_PIXELS = 12  # of the ring round a number on the rim
# How far to one side an arrow may swing. Half a cell is the line between two rings.
_SWINGS_CELLS = (0, 0.5, 0.6, 0.42, 0.7, 0.8, 0.9, 1.1, 1.5)
_LEGS_AT_ONCE = 6


class Arrow(NamedTuple):
    """An arrow through some cells. One that `jumps` passes beyond the middle one, if it can."""

    cells: Sequence[int]
    colour: str
    dashed: bool = False
    jumps: bool = False


class Stroke(NamedTuple):
    """A line from the middle of one disc to that of another, and the radii of the two."""

    points: Line
    start_radius: float
    end_radius: float


def strokes(wheel: Wheel, cells: Sequence[int], in_centre: complex | None = None) -> list[Stroke]:
    """The way through some cells, which breaks where it crosses the rim.

    `in_centre` is the place of the piece that it starts from, if that is in the centre.
    """
    found = []
    points = [wheel.complex_middle(cells[0])]
    start_radius = _PIECE_RADIUS_CELLS * wheel.step
    for start, end in pairwise(cells):
        way = wheel.way(start, end)
        if len(way) == 1:
            points += [complex(x, y) for x, y in way[0][1:]]
        else:
            points.append(complex(*wheel.rim(start)))
            found.append(Stroke(points, start_radius, _RIM_RADIUS_PIXELS))
            points = [complex(*wheel.rim(end)), wheel.complex_middle(end)]
            start_radius = _RIM_RADIUS_PIXELS
    end_radius = 0.7 * wheel.hole if cells[-1] == CENTRE else _RING_RADIUS_CELLS * wheel.step
    found.append(Stroke(points, start_radius, end_radius))
    if cells[0] == CENTRE and in_centre is not None:
        found[0].points[0] = in_centre
    return [stroke for stroke in found if len(set(stroke.points)) > 1]


def trace(stroke: Stroke, step: float, labels: list[Box], things: list[Box], jumps: bool) -> Line:
    """A line for a stroke that crosses no label, and if it can, none of the other things."""
    reach = Box.holding(stroke.points).grown(2 * step)
    labels = [box.grown(0.05 * step) for box in labels if box.overlaps(reach)]
    things = [box for box in things if box.overlaps(reach)]
    clear_of_labels = []
    for line in _curves(stroke, step, jumps):
        if crosses(line, labels):
            continue
        if not crosses(line, things):
            return line
        clear_of_labels.append(line)
    if clear_of_labels:
        return clear_of_labels[0]
    tight_labels = [box.grown(-0.05 * step) for box in labels]
    if threaded := _threaded(stroke, step, tight_labels, jumps):
        return threaded
    return next(_curves(stroke, step, jumps=False), stroke.points)


def crosses(line: Sequence[complex], boxes: Sequence[Box]) -> bool:
    # A few legs at a time, since most boxes are far from all of them.
    for first in range(0, len(line) - 1, _LEGS_AT_ONCE):
        part = line[first : first + _LEGS_AT_ONCE + 1]
        reach = Box.holding(part).grown(0.1)
        near = [box for box in boxes if box.overlaps(reach)]
        if any(box.meets(start, end) for box in near for start, end in pairwise(part)):
            return True
    return False


def _threaded(stroke: Stroke, step: float, labels: list[Box], jumps: bool) -> Line:
    """The shortest line between the labels. A jump's goes behind the piece at its bend."""
    first, last = stroke.points[0], stroke.points[-1]
    starts = _ports(first, stroke.start_radius, step)
    ends = _ports(last, stroke.end_radius, step)
    if jumps and first != last:
        chord = last - first
        # The point that is farthest to one side of the chord.
        bend = max(stroke.points, key=lambda point: abs(((point - first) / chord).imag))
        along = chord / abs(chord)
        outward = 1j * along * copysign(1, ((bend - first) / along).imag)
        behind = bend + 0.62 * step * outward
        tangent = 0.1 * step * along
        # A wall from the piece inward keeps either half from cutting the corner.
        wall = [Box.around(bend - depth * step * outward, 8, 8) for depth in (0.3, 0.55)]
        first_half = route(starts, [Port(behind, behind - tangent)], labels + wall)
        if first_half:
            second_half = route([Port(behind, behind + tangent)], ends, labels + wall)
            if second_half:
                return first_half + second_half
    return route(starts, ends, labels)


def _ports(middle: complex, radius: float, step: float) -> list[Port]:
    """Twelve ways out of a disc."""
    ways = [rect(1, tau * hour / 12) for hour in range(12)]
    return [Port(middle + way * radius, middle + way * (radius + 0.3 * step)) for way in ways]


def _curves(stroke: Stroke, step: float, jumps: bool) -> Iterator[Line]:
    """Ever wider swings to either side of a stroke, from the edge of one disc to the other's."""
    first, last = stroke.points[0], stroke.points[-1]
    samples = _samples(stroke.points, step)
    # The outside of a bend comes first.
    halfway, sideways = samples[(len(samples) - 1) // 2]
    bulge = ((halfway - (first + last) / 2) * sideways.conjugate()).real
    outward = 1 if bulge > -1 else -1
    both_ways = [swing * side for swing in _SWINGS_CELLS for side in (outward, -outward)]
    swings = list(dict.fromkeys(both_ways))
    if jumps and abs(last - first) < 0.85 * _length(stroke.points):
        # Inside a sharp bend it would look like a diagonal step.
        swings = [swing for swing in swings if swing * outward > 0]
    for swing in swings:
        line = [point + swing * sideways for point, sideways in samples]
        line = _beyond_disc(line, stroke.start_radius)
        backwards = [last, *reversed(line[:-1])]
        line = _beyond_disc(backwards, stroke.end_radius)[::-1]
        if _length(line) > 0.7 * step:
            yield line


def _samples(points: Line, step: float) -> list[tuple[complex, complex]]:
    """Smoothed points along a line, each with how far a swing of one cell would move it."""
    distances = [0, *accumulate(abs(end - start) for start, end in pairwise(points))]
    length = distances[-1]

    def point_at(distance: float) -> complex:
        distance = min(max(distance, 0), length)
        end = min(bisect(distances, distance), len(distances) - 1)
        start = end - 1
        share = (distance - distances[start]) / (distances[end] - distances[start] or 1)
        return points[start] + share * (points[end] - points[start])

    count = 14 + round(3 * length / step)
    ramp = min(length / 2, 1.1 * step)  # over which a swing grows to its full width
    samples = []
    for index in range(count + 1):
        # Samples lie closer near the ends, where a swing leaves the line and comes back.
        distance = length * (1 - cos(pi * index / count)) / 2
        to_an_end = min(distance, length - distance)
        spread = min(to_an_end, 0.5 * step) + 0.01
        behind = point_at(distance - spread)
        ahead = point_at(distance + spread)
        smoothed = (behind + 2 * point_at(distance) + ahead) / 4
        swing_share = sqrt(1 - (1 - min(to_an_end, ramp) / ramp) ** 2)
        sideways = 1j * (ahead - behind) / (abs(ahead - behind) or 1)
        samples.append((smoothed, sideways * swing_share * step))
    return samples


def _length(line: Line) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def _beyond_disc(line: Line, radius: float) -> Line:
    """What is left of a line beyond a disc round its start."""
    for index, point in enumerate(line):
        far = abs(point - line[0])
        if far > radius:
            inside = line[index - 1]
            near = abs(inside - line[0])
            edge = inside + (point - inside) * (radius - near) / (far - near)
            return [edge, *line[index:]]
    return []
