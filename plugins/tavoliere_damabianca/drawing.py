"""`BoardDrawing`: the `Drawing` of a game on this board."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from tavoliere import BadData, Event
from tavoliere.display import Drawing, Page, Placement, Preview, Scene

from .board import CENTRE
from .controls import cells
from .facts import facts
from .language import _
from .marks import added_marks, own_marks
from .placed import placed_options, toggled
from .printouts import pages, standard_board
from .svg import BoardPicture, is_marked, seat_colour, zoomed
from .svg.shapes import tint

__all__ = ["BoardDrawing"]


class BoardDrawing(Drawing):
    """Override `draw`. Marks, heat maps, and a board and deck to print come with it.

    The game's options must be `BoardOptions`.
    """

    def draw(self, picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
        """Put the position on the picture, with arrows for the `events` that come next.

        By default it writes, below the board, whatever the view holds besides its marks.
        """
        table, players = facts(self.game, scene)
        for title, lines in (*zip(scene.names, players, strict=True), (_("The table"), table)):
            if lines:
                picture.note(title, heading=True)
            for line in lines:
                picture.note(line)

    def empty(self) -> BoardPicture:
        """The board before anything stands on it. Override this to add what never moves."""
        return BoardPicture(self.options.board)

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        return self._position(scene, events).svg()

    def storyboard(
        self,
        frames: Sequence[tuple[Scene, Sequence[Event]]],
        refused: Sequence[str] = (),
        *,
        zoom: bool = True,
    ) -> list[str]:
        if not zoom:
            return super().storyboard(frames, refused)
        pictures = [self._position(scene, events) for scene, events in frames]
        named = {int(number) for move in refused for number in re.findall(r"\d+", move)}
        pictures[-1].focus(named.intersection(self.options.board.cells))
        return zoomed(pictures, frames[-1][0].to_move if refused else ())

    def preview(self, preview: Preview) -> str:
        return self.drafted(self.empty(), preview).svg()

    def drafted(self, picture: BoardPicture, preview: Preview) -> BoardPicture:
        """Put a draft on an `empty` picture: its position, its lit cells and its path."""
        colour = seat_colour(preview.scene.seat or 0)
        self._position(preview.scene, (), picture)
        picture.light(cells(preview.lit))
        for cell in {*cells(preview.path[1:])} - {CENTRE}:
            picture.shade(cell, colour)
        for cell in cells(preview.path[1:][-1:]):
            picture.ring(cell, colour)
        near, picked = picture.board.neighbours, cells(preview.picked)
        for start, end in pairwise(cells(preview.path)):
            over = [cell for cell in picked if cell in near[start] and cell in near[end]]
            if over and end not in near[start]:
                picture.jump(start, over[0], end, colour)
            else:
                picture.arrow([start, end], colour)
        for cell in dict.fromkeys(picked):
            picture.ring(cell, colour)
        return picture

    def _position(
        self, scene: Scene, events: Sequence[Event], picture: BoardPicture | None = None
    ) -> BoardPicture:
        picture = picture or self.empty()
        self.draw(picture, scene, events)
        picture.marks(own_marks(self.game, scene) + added_marks(self.game, scene))
        return picture

    def picture(self, name: str) -> str | None:
        if name == "standard-board":
            return standard_board()
        return self.empty().svg() if name == "board" else None

    def pages(self) -> list[Page]:
        return pages(self.options)

    def heat_map(self, counts: Mapping[Any, float], title: str = "") -> str:
        picture = BoardPicture(self.options.board, title)
        picture.heat({int(cell): count for cell, count in counts.items()})
        return picture.svg()

    def placements(self) -> list[Placement]:
        """The options that are annotated as `Placed`, and the links."""
        found = placed_options(self.options).items()
        own = [Placement(name, self.game.gettext(it.label), it.symbol) for name, it in found]
        return [*own, Placement("links", _("link"), "↔", taps=2)]

    def plan(self, placed: Mapping[str, Sequence[Any]]) -> str:
        picture = self.empty()
        for name, it in placed_options(self.options).items():
            label = self.game.gettext(it.label)
            for number, cell in enumerate(placed[name], 1):
                if cell in picture.board.cells and not is_marked(picture, cell, it.symbol):
                    picture.shade(cell, it.colour, str(number) if it.ordered else it.symbol)
                    picture.key(label, tint(it.colour), "square", it.symbol)
        return picture.svg()

    def place(self, option: str, placed: Sequence[Any], spots: Sequence[str]) -> list[Any]:
        board, tapped = self.options.board, sorted(cells(spots))
        if not tapped or any(cell not in board.cells for cell in tapped):
            raise BadData(option, _("Choose one of the numbered cells."))
        if option != "links":
            return toggled(placed_options(self.options)[option], board, placed, tapped[0])
        if len(others := [it for it in placed if sorted(it) != tapped]) < len(placed):
            return others
        if tapped[-1] in board.neighbours[tapped[0]]:
            cause = _("Cells {one} and {other} touch already, so a link would change nothing.")
            raise BadData(option, cause.format(one=tapped[0], other=tapped[-1]))
        return [*placed, tapped]
