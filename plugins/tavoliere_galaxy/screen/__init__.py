"""Roll for the Galaxy in a terminal."""

from rich.text import Text

from tavoliere.display import Preview, Scene, Screen
from tavoliere.display.tabletop.lines import as_picture, flowed
from tavoliere.display.tabletop.text import panels_as_lines

from .. import layout
from ..layout.glyphs import PAINTS, TILE_SIGNS
from ..state.tiles.phrases import colour_name, initial
from ..terms import COLOURS
from ..words.legend import legend
from ..words.tiles import tile_texts


class GalaxyScreen(Screen):
    spare_rows = 4

    def picture(self, scene: Scene, width: int, height: int) -> Text:
        return self._draw(Preview(scene), width, height)

    def preview(self, preview: Preview, width: int, height: int) -> Text:
        return self._draw(preview, width, height)

    def _draw(self, preview: Preview, width: int, height: int) -> Text:
        """The key to the signs has any rows that are left."""
        panels = layout.panels(preview, self.options, tile_texts(self.game, self.options))
        lines = panels_as_lines(panels, preview.scene, width, height, follows_turn=False)
        key = flowed([[entry] for entry in _key()], width, gap=2)
        spare_rows = height - len(lines) - len(key)
        if spare_rows > 0:
            lines.append(Text())
        if spare_rows >= 0:
            lines += key
        return as_picture(lines, width)

    def styled(self, text: str) -> Text:
        styled = super().styled(text)
        _colour_signs(styled)
        return styled


def _key() -> list[Text]:
    colours = [
        Text.assemble((initial(colour), PAINTS[colour]), " ", (colour_name(colour), "dim"))
        for colour in COLOURS
    ]
    return colours + [Text(text, "dim") for _sign, _meaning, brief in legend() for text in brief]


def _colour_signs(text: Text) -> None:
    """Colour the signs for dice and tiles in some text."""
    initials: dict[str | None, str] = {colour: initial(colour) for colour in COLOURS}
    letters = "".join(initials.values())
    for colour, letter in initials.items():
        text.highlight_regex(
            rf"[\[«►({{]{letter}[]»◄)}}]|\b\d{letter}|(?<=\d[{letters}]){letter}", PAINTS[colour]
        )
    for colour, sign in (initials | TILE_SIGNS).items():
        text.highlight_regex(rf"(?<!\w){sign}\d", PAINTS[colour])
