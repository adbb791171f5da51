"""Roll for the Galaxy in a terminal."""

from rich.console import RenderableType

from tavoliere.display import Scene, Screen

from .picture import Picture

__all__ = ["GalaxyScreen"]


class GalaxyScreen(Screen):
    def picture(self, scene: Scene, width: int, height: int) -> RenderableType:
        return Picture(scene, self.options).draw(width, height)
