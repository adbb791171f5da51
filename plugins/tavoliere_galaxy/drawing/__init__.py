"""The galaxy in the browser and as SVG, and its dice and tiles on the rules site."""

from collections.abc import Mapping, Sequence

from tavoliere import Event
from tavoliere.display import Drawing, Page, Panel, Piece, Preview, Scene
from tavoliere.language import current_language

from .. import layout
from ..layout.pieces import signs
from ..words.tiles import tile_texts
from .acts import Acts
from .catalogue import dice_page, tiles_page
from .cover import cover
from .diagram import round_of_a_die
from .key import key_to_signs
from .reveal import reveal
from .sheets import Frames
from .storyboard import pictures


class GalaxyDrawing(Drawing):
    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        return pictures([(scene, events)], self.game, self.options)[0]

    def storyboard(
        self, frames: Frames, refused: Sequence[str] = (), *, zoom: bool = True
    ) -> list[str]:
        return pictures(frames, self.game, self.options, zoom=zoom, has_refusals=bool(refused))

    def preview(self, preview: Preview) -> str:
        return pictures([(preview.scene, ())], self.game, self.options, preview.picked)[0]

    def panels(self, preview: Preview, events: Sequence[Event] = ()) -> list[Panel]:
        return layout.panels(preview, self.options, tile_texts(self.game, self.options))

    def announcement(self, events: Sequence[Event], scene: Scene) -> Panel | None:
        return reveal(events, scene)

    def acts(self, events: Sequence[Event], scene: Scene) -> list[Panel]:
        return list(Acts(self.words, tile_texts(self.game, self.options), scene).of(events))

    def signs(self) -> Mapping[str, Piece]:
        return signs(current_language())

    def picture(self, name: str) -> str | None:
        match name:
            case "key":
                return key_to_signs(self.options.tile_set)
            case "cover":
                return cover(self.options.tile_set, self.game.name)
            case "aid-G12":
                return round_of_a_die()
        return None

    def pages(self) -> list[Page]:
        tiles = self.options.tile_set
        return [dice_page(tiles), tiles_page(tiles, tile_texts(self.game, self.options))]
