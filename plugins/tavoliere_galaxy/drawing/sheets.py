"""What an empire holds at each step of a storyboard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tavoliere import Event
from tavoliere.display import Scene

from ..controls.holdings import Holdings
from ..layout.things import Places, Thing, things_of
from ..state.options import GalaxyOptions
from .journeys import Journey, follow, keep_faces, mark_new

Frames = Sequence[tuple[Scene, Sequence[Event]]]


class Sheet(NamedTuple):
    """An empire at one step: what it holds, and where that goes."""

    own: Holdings
    places: Places
    journeys: list[Journey]

    def things(self) -> Iterator[Thing]:
        for things in self.places.values():
            yield from things


def sheets_of(
    frames: Frames, seat: int, options: GalaxyOptions, picked: Sequence[str] = ()
) -> list[Sheet]:
    """One empire at each step."""
    sheets: list[Sheet] = []
    known = Places(list)
    for scene, events in frames:
        own = Holdings(scene.view["players"][seat], options)
        places = things_of(own, scene, picked)
        if sheets:
            keep_faces(places, known)
            mark_new(places, sheets[-1].places)
        journeys, known = follow(places, [event for event in events if event.seat == seat], own)
        sheets.append(Sheet(own, places, journeys))
    return sheets
