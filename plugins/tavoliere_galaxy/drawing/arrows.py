"""Where events take dice and tiles, and the arrows that show it."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from math import pi

from tavoliere import Event
from tavoliere.display.canvas import Canvas

from ..state.tiles.faces import Face
from ..terms import PHASE_OF, PLACE_OF
from .symbols import GOLD, SPACE

# A place is named as in the notation, or is the `tableau`, or a face in the hand.
Journey = tuple[str, str]

# The journeys of each move, by its verb. The move's fields fill the gaps.
_JOURNEYS = {
    "wild": [("wild", "{phase}")],
    "select": [("{column}", "{phase}")],
    "dictate": [("{column}", "cup")],
    "reassign": [("{column}", "{to}")],
    "stock": [("explore", "citizenry")],
    "scout": [("explore", "citizenry")],
    "produce": [("produce", "{world}")],
    "trade": [("ship", "citizenry"), ("{world}", "citizenry")],
    "consume": [("ship", "citizenry"), ("{world}", "citizenry")],
    "recruit": [("citizenry", "cup")],
    "recall": [("{place}", "cup")],
}


def journeys(events: Sequence[Event], faces: Mapping[str, Face]) -> list[Journey]:
    """The ways that one player's dice and tiles go, each once."""
    ways = (way for event in events for way in _ways(event, faces))
    return [way for way in dict.fromkeys(ways) if way[0] != way[1]]


def _ways(event: Event, faces: Mapping[str, Face]) -> Iterator[Journey]:
    data = event.data
    if event.kind == "move":
        move = data["move"]
        for start, end in _JOURNEYS.get(move.kind.verb, ()):
            yield start.format_map(move.fields), end.format_map(move.fields)
    elif event.kind == "idle":
        yield data["column"], "cup"
    elif event.kind == "recruited":
        yield "citizenry", "cup"
    elif event.kind == "placed" and "tile" in data:
        yield data["tile"], PLACE_OF[data["stack"]]
    elif event.kind in ("waiting", "completed"):
        stack = faces[data["tile"]].stack
        column, place = PHASE_OF[stack], PLACE_OF[stack]
        yield (column, place) if event.kind == "waiting" else (place, "tableau")


def arrow(canvas: Canvas, start: complex, end: complex) -> None:
    """A curve between two points, which bows so that a way back does not lie on it."""
    along = (end - start) / (abs(end - start) or 1)
    pull = (start + end) / 2 - 1j * along * min(26, abs(end - start) / 3)
    if start.imag == end.imag:  # within a row it passes below the dice
        pull = (start + end) / 2 + 30j
    back = (pull - end) / (abs(pull - end) or 1)
    barbs = [end + back * rect(12, angle) for angle in (-pi / 7, pi / 7)]
    shaft = f"M{_at(start)}Q{_at(pull)} {_at(end + 8 * back)}"
    canvas.path(shaft, fill="none", stroke=SPACE, stroke_width=5, opacity=0.6)
    canvas.path(shaft, fill="none", stroke=GOLD, stroke_width=2.5)
    canvas.path("M" + "L".join(map(_at, (end, *barbs))) + "Z", fill=GOLD)
    canvas.disc(start.real, start.imag, 3.5, fill=GOLD)


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
