"""What lies where in the galaxy. The page, the terminal and the SVG all draw these panels."""

from tavoliere.display import Panel, Preview, Scene

from ..controls.holdings import Holdings
from ..notation import _
from ..state.options import GalaxyOptions
from ..terms import PHASES
from ..words.tiles import TileTexts
from .empire import EmpireLayout, phase_column, supply
from .things import occupied, things_of


def panels(preview: Preview, options: GalaxyOptions, texts: TileTexts) -> list[Panel]:
    scene = preview.scene
    empires = []
    for seat in seats_in_order(scene):
        own = Holdings(scene.view["players"][seat], options)
        places = things_of(own, scene, preview.picked)
        in_use = occupied(own, places)
        empires.append(EmpireLayout(scene, seat, own, places, in_use, texts).panel())
    return [galaxy_panel(scene), *empires] if scene.seat is None else empires


def seats_in_order(scene: Scene) -> list[int]:
    """One's own comes first."""
    return sorted(range(len(scene.names)), key=lambda seat: seat != scene.seat)


def galaxy_panel(scene: Scene) -> Panel:
    """The phases and the supply, for an onlooker. A player has them in their own empire."""
    phases = [phase_column(scene, phase, scene.view["selected"]) for phase in PHASES]
    return Panel("galaxy", _("The galaxy"), supply(scene), rows=[phases], ground="stars")
