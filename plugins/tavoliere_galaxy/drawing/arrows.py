"""Where events take dice and tiles, and the arrows that show it."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from math import pi

from tavoliere import Event
from tavoliere.display.canvas import Canvas

from ..state.tiles.faces import Face
from .symbols import GOLD, SPACE

# A place is named as in the notation, or is the `tableau`, or a face in the hand.
Journey = tuple[str, str]

_BUILDING = {"development": ("develop", "developers"), "world": ("settle", "settlers")}


def journeys(events: Sequence[Event], faces: Mapping[str, Face]) -> list[Journey]:
    """The ways that one player's dice and tiles go, each once."""
    ways = (way for event in events for way in _ways(event, faces))
    return [way for way in dict.fromkeys(ways) if way[0] != way[1]]


def _ways(event: Event, faces: Mapping[str, Face]) -> Iterator[Journey]:
    data = event.data
    if event.kind == "move":
        move = data["move"]
        fields = move.fields
        match move.kind.verb:
            case "wild":
                yield "wild", fields["phase"]
            case "select":
                yield fields["column"], fields["phase"]
            case "dictate":
                yield fields["column"], "cup"
            case "reassign":
                yield fields["column"], fields["to"]
            case "stock" | "scout":
                yield "explore", "citizenry"
            case "produce":
                yield "produce", fields["world"]
            case "trade" | "consume":
                yield from (("ship", "citizenry"), (fields["world"], "citizenry"))
            case "recruit":
                yield "citizenry", "cup"
            case "recall":
                yield fields["place"], "cup"
    elif event.kind == "idle":
        yield data["column"], "cup"
    elif event.kind == "recruited":
        yield "citizenry", "cup"
    elif event.kind == "placed" and "tile" in data:
        yield data["tile"], _BUILDING[data["stack"]][1]
    elif event.kind in ("waiting", "completed"):
        column, stack = _BUILDING[faces[data["tile"]].stack]
        yield (column, stack) if event.kind == "waiting" else (stack, "tableau")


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
