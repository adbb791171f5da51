"""`Screen`: a game's picture in a terminal."""

from typing import TYPE_CHECKING

from .scene import Presenter, Scene

if TYPE_CHECKING:
    from rich.console import RenderableType


class Screen(Presenter):
    """Draws a scene with Rich. It must read without colour too."""

    def picture(self, scene: Scene, width: int, height: int) -> "RenderableType | None":
        """The position, in at most `width` columns and, where it can be, `height` rows.

        `None` asks the front end for a plain listing of the view.
        """
        return None
