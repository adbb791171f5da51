"""A position as a terminal shows it: the game's own picture, or else one from its fields."""

from rich.console import Group, RenderableType

from tavoliere.display import Preview, Scene, Screen
from tavoliere.display.screen import laid_out
from tavoliere.display.tabletop.lines import as_picture
from tavoliere.display.tabletop.written_text import written_lines

_FEWEST_WRITTEN_ROWS = 4


def picture(screen: Screen, shown: Scene | Preview, width: int, height: int) -> RenderableType:
    """A scene or a draft in at most `width` columns and, where it can be, `height` rows."""
    scene = shown.scene if isinstance(shown, Preview) else shown
    room = max(height // 3, _FEWEST_WRITTEN_ROWS)
    below = [] if screen.shows_written else written_lines(screen.game, scene, width, room)
    own = _own_picture(screen, shown, width, height - len(below))
    return Group(own, as_picture(below, width)) if below else own


def _own_picture(screen: Screen, shown: Scene | Preview, width: int, height: int) -> RenderableType:
    if isinstance(shown, Preview):
        preview, drawn = shown, screen.preview(shown, width, height)
    else:
        preview, drawn = Preview(shown), screen.picture(shown, width, height)
    return laid_out(screen, preview, width, height) if drawn is None else drawn
