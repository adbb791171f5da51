"""A position as a terminal shows it: the game's own picture, or else one from its fields."""

from rich.console import RenderableType

from tavoliere.display import Preview, Scene, Screen
from tavoliere.display.screen import laid_out


def picture(screen: Screen, shown: Scene | Preview, width: int, height: int) -> RenderableType:
    """A scene or a draft in at most `width` columns and, where it can be, `height` rows."""
    if isinstance(shown, Preview):
        preview, drawn = shown, screen.preview(shown, width, height)
    else:
        preview, drawn = Preview(shown), screen.picture(shown, width, height)
    return laid_out(screen, preview, width, height) if drawn is None else drawn
