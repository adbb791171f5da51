"""`Motion`: how the pieces came to where a picture has them, for the browser to act out."""

from collections.abc import Sequence
from itertools import pairwise

from tavoliere.display.canvas import Canvas, Stop
from tavoliere.display.colours import paint

from .look import Look, PieceShape
from .wheel import Wheel

_FADE_BEATS = 0.8
_BURST = "M0-22 6-9 19-12 12 0 21 11 7 10 1 23-6 10-20 13-12 1-21-10-7-9Z"


class Motion:
    """Time is counted in beats, and a piece takes one from a cell to the next."""

    def __init__(self, wheel: Wheel, look: Look) -> None:
        self.tracks: dict[int, list[Stop]] = {}
        """For whatever stands on each cell."""
        self.passing = Canvas()
        """What is seen only while things move."""
        self._wheel = wheel
        self._look = look

    def arrive(self, cells: Sequence[int], start: float) -> None:
        """What stands on the last of these cells came by way of the others."""
        self.tracks[cells[-1]] = self._along(cells, start)

    def appear(self, cell: int, beat: float) -> None:
        """What stands on a cell was not there before this beat."""
        self.tracks[cell] = [Stop(beat, opacity=0), Stop(beat + _FADE_BEATS)]

    def vanish(
        self,
        cells: Sequence[int],
        start: float,
        end: float,
        colour: str,
        shape: PieceShape = "disc",
    ) -> None:
        """A piece that is no longer there went along these cells, and stayed until the `end`."""
        track = self._along(cells, start)
        end = max(end, track[-1].beat)
        track += [Stop(end), Stop(end + _FADE_BEATS, opacity=0)]
        with self.passing.piece(track=track):
            x, y = self._wheel.middle(cells[-1])
            self._look.token(self.passing, x, y, self._wheel.step, colour, shape, "")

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
        if not beats:
            return []
        arrival = max(*beats, _FADE_BEATS)
        return [Stop(arrival - _FADE_BEATS, opacity=0), Stop(arrival)]

    def _along(self, cells: Sequence[int], start: float) -> list[Stop]:
        """The track through some cells. Its places are measured from the last of them."""
        last_x, last_y = self._wheel.middle(cells[-1])

        def offset(point: tuple[float, float]) -> tuple[float, float]:
            x, y = point
            return x - last_x, y - last_y

        track = [Stop(start, *offset(self._wheel.middle(cells[0])))]
        for step, (cell, next_cell) in enumerate(pairwise(cells), 1):
            beat = start + step
            strokes = self._wheel.way(cell, next_cell)
            if len(strokes) > 1:  # it leaves by the rim, and comes in on the other side
                leaving, entering = strokes
                track.append(Stop(beat - 0.5, *offset(leaving[-1]), opacity=0))
                track.append(Stop(beat - 0.5, *offset(entering[0]), opacity=0))
            track.append(Stop(beat, *offset(strokes[-1][-1])))
        return track
