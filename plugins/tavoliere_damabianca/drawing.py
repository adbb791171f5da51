"""`BoardDrawing`: the `Drawing` of a game on this board."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from tavoliere import BadData, Event
from tavoliere.display import Drawing, Page, Panel, Placement, Preview, Scene
from tavoliere.display.colours import tint
from tavoliere.display.marks import all_marks, marks_in_words
from tavoliere.display.tabletop.latest import last_path, paths_of
from tavoliere.display.tabletop.layout import in_words
from tavoliere.display.tabletop.svg import storyboard_figures
from tavoliere.display.tabletop.theme import Theme
from tavoliere.display.tabletop.written import with_written

from .board import CENTRE
from .controls import cells_among
from .facts import side_panels
from .language import _
from .placed import placed_options, toggled
from .printouts import cards_of, pages, standard_board
from .svg import BoardPicture, has_symbol, seat_colour, zoomed

__all__ = ["BoardDrawing"]

_FEW_PIECES = 8  # an example with no more than these needs all of them in view


class BoardDrawing(Drawing):
    """Override `draw`. Marks, heat maps, and a board and deck to print come with it.

    The game's options must be `BoardOptions`.
    """

    def draw(self, picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
        """Put the position on the picture, with arrows for the `events` that come next.

        By default it writes, below the board, whatever the view holds besides its marks.
        """
        panels = side_panels(self.game, self.options, Preview(scene))
        for panel in sorted(panels, key=lambda panel: panel.seat is None):
            title, lines = panel.title or _("The table"), in_words(panel)
            if lines:
                picture.note(title, heading=True)
            for line in lines:
                picture.note(line)

    def below(self, scene: Scene) -> list[Panel]:
        """Trays to go below the board in a picture, such as a hand. Always give as many panels."""
        return []

    def empty(self) -> BoardPicture:
        """The board before anything stands on it. Override this to add what never moves."""
        return BoardPicture(self.options.board)

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        return self._pictures([(scene, events)])[0].svg()

    def storyboard(
        self,
        frames: Sequence[tuple[Scene, Sequence[Event]]],
        refused: Sequence[str] = (),
        *,
        zoom: bool = True,
    ) -> list[str]:
        if not zoom:
            return super().storyboard(frames, refused)
        pictures = self._pictures(frames)
        if not refused:
            return zoomed(pictures)
        # A refused move needs its cells in view, and the pieces of whoever tried it.
        named = {int(number) for move in refused for number in re.findall(r"\d+", move)}
        pictures[-1].focus(named.intersection(self.options.board.cells))
        last_scene, _events = frames[-1]
        return zoomed(pictures, last_scene.to_move)

    def _pictures(self, frames: Sequence[tuple[Scene, Sequence[Event]]]) -> list[BoardPicture]:
        pictures = [self._draw_position(self.empty(), scene, events) for scene, events in frames]
        panels = [with_written(self.below(scene), self.game, scene) for scene, _events in frames]
        _put_below(pictures, panels)
        return pictures

    def preview(self, preview: Preview) -> str:
        picture = self.drafted(self.empty(), preview)
        _put_below([picture], [self.below(preview.scene)])
        return picture.svg()

    def panels(self, preview: Preview, events: Sequence[Event] = ()) -> list[Panel]:
        if not self.game.table.is_watched:
            return super().panels(preview, events)
        picture = self.drafted(self.empty(), preview)
        picture.drop_notes()
        description = marks_in_words(all_marks(self.game, preview.scene))
        board = Panel("board", svg=picture.svg(), description=description)
        return [board, *side_panels(self.game, self.options, preview)]

    def drafted(self, picture: BoardPicture, preview: Preview) -> BoardPicture:
        """Put a draft on an `empty` picture: its position, its lit cells and its path."""
        colour = seat_colour(preview.scene.seat or 0)
        self._draw_position(picture, preview.scene, ())
        picture.light(cells_among(preview.lit))
        steps = cells_among(preview.path[1:])
        for cell in set(steps) - {CENTRE}:
            picture.shade(cell, colour)
        for last in cells_among(preview.path[1:][-1:]):
            picture.ring(last, colour)
        neighbours = picture.board.neighbours
        picked = cells_among(preview.picked)
        for start, end in pairwise(cells_among(preview.path)):
            over = [
                cell for cell in picked if cell in neighbours[start] and cell in neighbours[end]
            ]
            if over and end not in neighbours[start]:
                picture.jump(start, over[0], end, colour)
            else:
                picture.arrow([start, end], colour)
        for cell in dict.fromkeys(picked):
            picture.ring(cell, colour)
        return picture

    def _draw_position(
        self, picture: BoardPicture, scene: Scene, events: Sequence[Event]
    ) -> BoardPicture:
        self.draw(picture, scene, events)
        marks = all_marks(self.game, scene)
        picture.marks(marks)
        if not self.game.table.is_watched:
            return picture
        if len(marks) <= _FEW_PIECES:
            picture.focus(mark["cell"] for mark in marks)
        for path in paths_of(event.data["move"] for event in events if event.kind == "move"):
            for leg in pairwise(path):
                picture.arrow(leg)
            picture.focus(path)
        path = [] if events else last_path(scene)
        for leg in pairwise(path):
            picture.arrow(leg, dashed=True)
        for cell in path[-1:]:
            picture.ring(cell, "yellow")
        return picture

    def picture(self, name: str) -> str | None:
        if name == "standard-board":
            return standard_board()
        if name != "board":
            return None
        picture = self.printed()
        picture.note(self._first_with(lambda drawing: drawing.printed().svg()), heading=True)
        return picture.svg()

    def _first_with(self, component: Callable[["BoardDrawing"], object]) -> str:
        """The name to print on a component. A variant that leaves it alone uses its parent's."""
        own = component(self)
        game = self.game
        while game.parent:
            drawing = Drawing.of(game.parent)
            if not isinstance(drawing, BoardDrawing) or component(drawing) != own:
                break
            game = game.parent
        return game.name

    def printed(self) -> BoardPicture:
        """The board to print, with any terrain where it starts."""
        picture = self.empty()
        self._draw_terrain(picture)
        return picture

    def pages(self) -> list[Page]:
        return pages(self.options, self._first_with(lambda drawing: cards_of(drawing.options)))

    def heat_map(self, counts: Mapping[Any, float], title: str = "") -> str:
        picture = BoardPicture(self.options.board, title)
        picture.heat({int(cell): count for cell, count in counts.items()})
        return picture.svg()

    def placements(self) -> list[Placement]:
        """The options that are annotated as `Placed`, and the links."""
        own = [
            Placement(name, self.game.gettext(kind.label), kind.symbol)
            for name, kind in placed_options(self.options).items()
        ]
        if "links" in self.game.declared_options:
            own.append(Placement("links", _("link"), "↔", taps=2))
        return own

    def plan(self, placed: Mapping[str, Sequence[Any]]) -> str:
        picture = self.empty()
        for name, kind in placed_options(self.options).items():
            label = self.game.gettext(kind.label)
            for number, cell in enumerate(placed[name], 1):
                if cell in picture.board.cells and not has_symbol(picture, cell, kind.symbol):
                    picture.shade(cell, kind.colour, str(number) if kind.ordered else kind.symbol)
                    picture.key(label, tint(kind.colour), "square", kind.symbol)
        self._draw_terrain(picture)
        return picture.svg()

    def _draw_terrain(self, picture: BoardPicture) -> None:
        written = self.game.written_rules
        for terrain in written.writing.terrains.values() if written else ():
            for cell in terrain.cells:
                if cell in picture.board.cells and not has_symbol(picture, cell, terrain.symbol):
                    picture.shade(cell, terrain.colour, terrain.symbol)
            picture.key(terrain.title.translated(), tint(terrain.colour), "square", terrain.symbol)

    def place(self, option: str, placed: Sequence[Any], spots: Sequence[str]) -> list[Any]:
        board = self.options.board
        tapped = sorted(cells_among(spots))
        if not tapped or any(cell not in board.cells for cell in tapped):
            raise BadData(option, _("Choose one of the numbered cells."))
        if option != "links":
            return toggled(placed_options(self.options)[option], board, placed, tapped[0])
        if any(sorted(link) == tapped for link in placed):
            return [link for link in placed if sorted(link) != tapped]
        if tapped[-1] in board.neighbours[tapped[0]]:
            cause = _("Cells {one} and {other} touch already, so a link would change nothing.")
            raise BadData(option, cause.format(one=tapped[0], other=tapped[-1]))
        return [*placed, tapped]


def _put_below(pictures: Sequence[BoardPicture], panels: Sequence[Sequence[Panel]]) -> None:
    """Each picture's own panels, at the same height in all."""
    if any(panels):
        for picture, figure in zip(pictures, storyboard_figures(panels, Theme()), strict=True):
            picture.put_below(figure)
