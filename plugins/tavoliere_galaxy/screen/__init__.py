"""Roll for the Galaxy in a terminal."""

from rich.text import Text

from tavoliere.display import Preview, Scene, Screen

from .picture import Picture
from .pieces import colour_signs


class GalaxyScreen(Screen):
    spare_rows = 4

    def picture(self, scene: Scene, width: int, height: int) -> Text:
        return Picture(scene, self.options).draw(width, height)

    def preview(self, preview: Preview, width: int, height: int) -> Text:
        return Picture(preview.scene, self.options).draw(width, height, preview.picked)

    def styled(self, text: str) -> Text:
        colour_signs(styled := super().styled(text))
        return styled
