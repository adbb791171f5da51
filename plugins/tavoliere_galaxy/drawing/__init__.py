"""The galaxy as SVG, and its dice and tiles on the rules site."""

from collections.abc import Sequence

from tavoliere import Event
from tavoliere.display import Drawing, Page, Preview, Scene
from tavoliere.display.canvas import Canvas, text_width

from ..controls.holdings import Holdings
from ..notation import _
from ..state.tiles.phrases import capital, colour_name, phase_name
from ..terms import COLOURS, PHASES
from .arrows import journeys
from .catalogue import dice_page, tiles_page
from .panel import WIDTH, Panel
from .symbols import DIM, GOLD, INK, SPACE, die, phase_sign

__all__ = ["GalaxyDrawing"]


class GalaxyDrawing(Drawing):
    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        return self._picture(scene, events, ())

    def preview(self, preview: Preview) -> str:
        return self._picture(preview.scene, (), preview.picked)

    def _picture(self, scene: Scene, events: Sequence[Event], picked: Sequence[str]) -> str:
        canvas, view, tiles = Canvas(), scene.view, self.options.tile_set
        supply = _("Pool: {pool} · Bag: {bag}").format(pool=view["pool"], bag=view["bag_size"])
        canvas.text(supply, WIDTH - 14, 23, 15, fill=DIM, text_anchor="end")
        _selected(canvas, view["selected"], scene.phase)
        y, colours = 44.0, set()
        for seat, empire in enumerate(view["players"]):
            moves = journeys([event for event in events if event.seat == seat], tiles.faces)
            panel = Panel(scene, seat, Holdings(empire, self.options), moves, picked)
            canvas.place(panel.canvas, 0, y)
            y += panel.height + 8
            colours |= panel.colours
        key, height = _key(colours)
        canvas.place(key, 0, y)
        return canvas.svg(WIDTH, y + height, self.game.name, SPACE)

    def pages(self) -> list[Page]:
        return [dice_page(self.options.tile_set), tiles_page(self.options.tile_set)]


def _selected(canvas: Canvas, selected: list[str], now: str) -> None:
    """The five phases: those that take place are lit and ringed, and the present one is named."""
    x = 26.0
    for phase in PHASES:
        if phase in selected:
            canvas.disc(x, 23, 14, fill=GOLD)
        canvas.place(phase_sign(phase, SPACE if phase in selected else "#5b6791"), x, 23)
        x += 33
        if phase == now and phase in selected:
            canvas.text(phase_name(phase), x - 13, 23, 15, fill=GOLD, font_weight="bold")
            x += text_width(phase_name(phase), 15) + 12


def _key(colours: set[str]) -> tuple[Canvas, float]:
    canvas, x, y = Canvas(), 14.0, 12.0
    for colour in (it for it in COLOURS if it in colours):
        name = capital(colour_name(colour))
        width = 24 + text_width(name, 14)
        if x + width > WIDTH - 10:
            x, y = 14, y + 26
        canvas.place(die(colour), x + 9, y, 0.75)
        canvas.text(name, x + 24, y, 14, fill=INK)
        x += width + 14
    return canvas, y + 20 if colours else 0
