"""`Drawing`: a game's picture as SVG."""

from collections.abc import Sequence

from ..events import Event
from .scene import Presenter, Scene


class Drawing(Presenter):
    """Draws a scene for the site, for `show --svg` and for replays."""

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        """The position as an SVG document, with arrows for the `events` that come next."""
        raise NotImplementedError
