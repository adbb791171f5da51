"""The galaxy's panels as SVG, step by step, with marks and arrows laid over them."""

from collections.abc import Mapping, Sequence
from typing import Any

from tavoliere import Game
from tavoliere.display import Panel, Scene, Tray
from tavoliere.display.tabletop.figure import Figure
from tavoliere.display.tabletop.svg import WIDTH, storyboard_figures
from tavoliere.display.tabletop.theme import Theme
from tavoliere.display.tabletop.written import with_written

from ..layout import galaxy_panel, seats_in_order
from ..layout.empire import EmpireLayout, supply
from ..layout.pieces import die_piece
from ..layout.symbols import BOX, DIM, GOLD, INK, PANEL, SPACE
from ..notation import SPARE_DIE, _
from ..state.options import GalaxyOptions
from ..words.tiles import TileTexts, tile_texts
from .arrows import draw_journeys
from .crop import cropped, in_use, reveals
from .marks import NEW, draw_marks, key
from .sheets import Frames, Sheet, sheets_of

_IN_SPACE = Theme(
    paper=SPACE,
    panel=PANEL,
    tray=BOX,
    plate="#2a3560",
    ink=INK,
    faint_ink=DIM,
    fact_ink=GOLD,
    accent=GOLD,
    change=NEW,
    plate_width=200,
    piece_height=26,
)


def pictures(
    frames: Frames,
    game: Game,
    options: GalaxyOptions,
    picked: Sequence[str] = (),
    *,
    zoom: bool = False,
    has_refusals: bool = False,
) -> list[str]:
    """A picture of each frame. With `zoom`, they leave out what the frames have no bearing on."""
    scenes = [scene for scene, _events in frames]
    empires = {seat: sheets_of(frames, seat, options, picked) for seat in seats_in_order(scenes[0])}
    things = [thing for sheets in empires.values() for sheet in sheets for thing in sheet.things()]
    for number, thing in enumerate(things):
        thing.piece_key = str(number)

    crop = cropped(frames, empires, has_refusals=has_refusals) if zoom else None
    shown = crop or {seat: in_use(sheets) for seat, sheets in empires.items()}

    # Each panel at every step.
    series = []
    if scenes[0].seat is None and (not crop or reveals(frames)):
        series.append(_galaxy_panels(scenes))
    elif crop and len({tuple(supply(scene)) for scene in scenes}) > 1:
        series.append([panel._replace(rows=[]) for panel in _galaxy_panels(scenes)])
    if any(spare_faces := _spare_faces(frames)):
        series.append([_spare_die_panel(face) for face in spare_faces])
    texts = tile_texts(game, options)
    for seat, places in shown.items():
        series.append(_empire_panels(scenes, seat, empires[seat], places, texts))
    steps = zip(zip(*series, strict=True), scenes, strict=True)
    figures = storyboard_figures(
        [with_written(own, game, scene) for own, scene in steps], _IN_SPACE
    )

    things = [thing for thing in things if any(thing.piece_key in it.boxes for it in figures)]
    faces = options.tile_set.faces
    colours = {faces[thing.key].colour if thing.key in faces else thing.key for thing in things}
    legend, legend_height = key(things, colours, WIDTH)
    documents = []
    for step, figure in enumerate(figures):
        for sheets in empires.values():
            _lay_over(figure, sheets[step])
        figure.canvas.place(legend, 0, figure.height)
        documents.append(figure.canvas.svg(WIDTH, figure.height + legend_height, game.name, SPACE))
    return documents


def _galaxy_panels(scenes: Sequence[Scene]) -> list[Panel]:
    changes = _changes([scene.view for scene in scenes], "pool", "bag_size")
    return [
        galaxy_panel(scene)._replace(changes=change)
        for scene, change in zip(scenes, changes, strict=True)
    ]


def _empire_panels(
    scenes: Sequence[Scene], seat: int, sheets: Sequence[Sheet], shown: set[str], texts: TileTexts
) -> list[Panel]:
    """Every step has the trays of the same places, so that nothing shifts."""
    changes = _changes([sheet.own.player for sheet in sheets], "score", "credits", "chips")
    return [
        EmpireLayout(scene, seat, sheet.own, sheet.places, shown, texts)
        .panel()
        ._replace(changes=change)
        for scene, sheet, change in zip(scenes, sheets, changes, strict=True)
    ]


def _changes(views: Sequence[Mapping[str, Any]], *fields: str) -> list[list[int]]:
    """How some figures, which are a panel's first facts, have changed at each step."""
    earlier = [views[0], *views[:-1]]
    return [
        [view[field] - before[field] for field in fields]
        for view, before in zip(views, earlier, strict=True)
    ]


def _spare_faces(frames: Frames) -> list[str]:
    """What the spare die shows at each step, from the one that rolls it (G11)."""
    faces, face = [], ""
    for _scene, events in frames:
        for event in events:
            if event.kind == SPARE_DIE.name:
                face = event.data["phase"]
        faces.append(face)
    return faces


def _spare_die_panel(face: str) -> Panel:
    if not face:
        return Panel("spare die")
    die = die_piece("home", face)._replace(caption=_("The spare die"))
    return Panel("spare die", rows=[[Tray("", [die])]])


def _lay_over(figure: Figure, sheet: Sheet) -> None:
    boxes = {
        thing: figure.boxes[thing.piece_key]
        for thing in sheet.things()
        if thing.piece_key in figure.boxes
    }
    for thing, box in boxes.items():
        draw_marks(figure.canvas, thing, box)
    dice = [box for thing, box in boxes.items() if thing.key not in sheet.own.faces]
    draw_journeys(figure.canvas, sheet.journeys, boxes, figure.labels, dice, WIDTH)
