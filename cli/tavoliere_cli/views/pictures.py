"""A position as a terminal shows it: the game's own picture, or else a plain listing."""

from rich.console import RenderableType
from rich.text import Text

from tavoliere.display import Preview, Scene, Screen, listing


def picture(screen: Screen, shown: Scene | Preview, width: int, height: int) -> RenderableType:
    """A scene or a draft in at most `width` columns and, where it can be, `height` rows."""
    if isinstance(shown, Preview):
        scene, drawn = shown.scene, screen.preview(shown, width, height)
    else:
        scene, drawn = shown, screen.picture(shown, width, height)
    if drawn is not None:
        return drawn
    table, players = listing(scene, translate=screen.game.gettext)
    lines = list(table)
    for name, facts in zip(scene.names, players, strict=True):
        if facts:
            lines.append(f"{name} — {', '.join(facts)}")
    return Text("\n".join(lines))
