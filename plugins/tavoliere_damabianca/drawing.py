"""`BoardDrawing`: the `Drawing` of a game on this board."""

from collections.abc import Mapping, Sequence
from typing import Any

from tavoliere import Event
from tavoliere.display import Drawing, Page, Scene

from .svg import BoardPicture

__all__ = ["BoardDrawing"]


class BoardDrawing(Drawing):
    """Override `draw`. Marks, heat maps, and a board and deck to print come with it.

    The game's options must be `BoardOptions`.
    """

    def draw(self, picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
        """Put the position on the picture, with arrows for the `events` that come next."""

    def empty(self) -> BoardPicture:
        """The board before anything stands on it. Override this to add what never moves."""
        return BoardPicture(self.options.board)

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        picture = self.empty()
        self.draw(picture, scene, events)
        for holder in (scene.view, *(scene.view.get(part) for part in self.game.parts)):
            marks = holder.get("marks", ()) if isinstance(holder, dict) else ()
            picture.marks(it | {"label": self._label(it, scene)} for it in marks)
        return picture.svg()

    def _label(self, mark: Mapping[str, Any], scene: Scene) -> str:
        label = self.game.gettext(mark["label"])
        return f"{scene.names[mark['seat']]}: {label}" if "seat" in mark else label

    def picture(self, name: str) -> str | None:
        from .printouts import standard_board

        if name == "standard-board":
            return standard_board()
        return self.empty().svg() if name == "board" else None

    def pages(self) -> list[Page]:
        from .printouts import pages

        return pages(self.options)

    def heat_map(self, counts: Mapping[Any, float], title: str = "") -> str:
        picture = BoardPicture(self.options.board, title)
        picture.heat({int(cell): count for cell, count in counts.items()})
        return picture.svg()
