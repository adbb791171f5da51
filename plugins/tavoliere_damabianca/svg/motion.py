"""`Motion`: how the pieces came to where a picture has them, for the browser to act out."""

from collections.abc import Sequence
from itertools import pairwise

from tavoliere.display.canvas import Canvas, Stop

from .shapes import Shape, Wheel, paint, token

_FADE = 0.8  # beats
_BURST = "M0-22 6-9 19-12 12 0 21 11 7 10 1 23-6 10-20 13-12 1-21-10-7-9Z"


class Motion:
    """Time is counted in beats, and a piece takes one from a cell to the next."""

    def __init__(self, wheel: Wheel) -> None:
        self.tracks: dict[int, list[Stop]] = {}
        """For whatever stands on each cell."""
        self.passing = Canvas()
        """What is seen only while things move."""
        self._wheel = wheel

    def arrive(self, cells: Sequence[int], start: float) -> None:
        """What stands on the last of these cells came by way of the others."""
        self.tracks[cells[-1]] = self._along(cells, start)

    def appear(self, cell: int, beat: float) -> None:
        """What stands on a cell was not there before this beat."""
        self.tracks[cell] = [Stop(beat, opacity=0), Stop(beat + _FADE)]

    def vanish(
        self, cells: Sequence[int], start: float, end: float, colour: str, shape: Shape = "disc"
    ) -> None:
        """A piece that is no longer there went along these cells, and stayed until the `end`."""
        track = self._along(cells, start)
        end = max(end, track[-1].beat)
        with self.passing.piece(track=[*track, Stop(end), Stop(end + _FADE, opacity=0)]):
            token(self.passing, *self._wheel.middle(cells[-1]), self._wheel.step, colour, shape, "")

    def burst(self, cell: int, beat: float, colour: str) -> None:
        """Something sudden happened on a cell."""
        flash = [Stop(beat, opacity=0), Stop(beat + 0.2), Stop(beat + 2), Stop(beat + 3, opacity=0)]
        star = Canvas()
        star.path(_BURST, fill=paint(colour), stroke="#fff", stroke_width=2)
        with self.passing.piece(track=flash):
            self.passing.place(star, *self._wheel.middle(cell), self._wheel.step / 34)

    def after(self, cells: Sequence[int]) -> list[Stop]:
        """The track of what joins these cells, which waits until their pieces are in place."""
        beats = [self.tracks[cell][-1].beat for cell in cells if cell in self.tracks]
        return (
            [Stop(max(*beats, _FADE) - _FADE, opacity=0), Stop(max(*beats, _FADE))] if beats else []
        )

    def _along(self, cells: Sequence[int], start: float) -> list[Stop]:
        (x, y), (first_x, first_y) = map(self._wheel.middle, (cells[-1], cells[0]))
        track = [Stop(start, first_x - x, first_y - y)]
        for beat, (cell, to) in enumerate(pairwise(cells), 1):
            *out, way = self._wheel.way(cell, to)
            if out:  # it leaves by the rim, and comes in on the other side
                (out_x, out_y), (in_x, in_y) = out[0][-1], way[0]
                track.append(Stop(start + beat - 0.5, out_x - x, out_y - y, 0))
                track.append(Stop(start + beat - 0.5, in_x - x, in_y - y, 0))
            track.append(Stop(start + beat, way[-1][0] - x, way[-1][1] - y))
        return track
