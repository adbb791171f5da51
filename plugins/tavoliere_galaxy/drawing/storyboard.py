"""The galaxy's panels as SVG, step by step, with marks and arrows laid over them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tavoliere import Event, Game
from tavoliere.display import Panel, Scene, Tray
from tavoliere.display.tabletop.figure import Figure
from tavoliere.display.tabletop.svg import WIDTH, storyboard_figures
from tavoliere.display.tabletop.theme import Theme
from tavoliere.display.tabletop.written import with_written

from ..controls.holdings import Holdings
from ..layout import galaxy_panel, seats_in_order
from ..layout.empire import EmpireLayout
from ..layout.pieces import die_piece
from ..layout.symbols import BOX, DIM, GOLD, INK, PANEL, SPACE
from ..layout.things import Places, Thing, occupied, things_of
from ..notation import SPARE_DIE, _
from ..state.options import GalaxyOptions
from ..words.tiles import TileTexts, tile_texts
from .arrows import draw_journeys
from .journeys import Journey, follow, keep_faces, mark_new
from .marks import NEW, draw_marks, key

Frames = Sequence[tuple[Scene, Sequence[Event]]]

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


class Sheet(NamedTuple):
    """An empire at one step: what it holds, and where that goes."""

    own: Holdings
    places: Places
    journeys: list[Journey]

    def things(self) -> Iterator[Thing]:
        for things in self.places.values():
            yield from things


def pictures(
    frames: Frames, game: Game, options: GalaxyOptions, picked: Sequence[str] = ()
) -> list[str]:
    scenes = [scene for scene, _events in frames]
    empires = {seat: sheets_of(frames, seat, options, picked) for seat in seats_in_order(scenes[0])}
    things = [thing for sheets in empires.values() for sheet in sheets for thing in sheet.things()]
    for number, thing in enumerate(things):
        thing.piece_key = str(number)

    # Each panel at every step.
    series = [_galaxy_panels(scenes)] if scenes[0].seat is None else []
    if any(spare_faces := _spare_faces(frames)):
        series.append([_spare_die_panel(face) for face in spare_faces])
    texts = tile_texts(game, options)
    series += [_empire_panels(scenes, seat, sheets, texts) for seat, sheets in empires.items()]

    faces = options.tile_set.faces
    colours = {faces[thing.key].colour if thing.key in faces else thing.key for thing in things}
    legend, legend_height = key(things, colours, WIDTH)
    steps = zip(zip(*series, strict=True), scenes, strict=True)
    panels = [with_written(own, game, scene) for own, scene in steps]
    documents = []
    for step, figure in enumerate(storyboard_figures(panels, _IN_SPACE)):
        for sheets in empires.values():
            _lay_over(figure, sheets[step])
        figure.canvas.place(legend, 0, figure.height)
        documents.append(figure.canvas.svg(WIDTH, figure.height + legend_height, game.name, SPACE))
    return documents


def sheets_of(
    frames: Frames, seat: int, options: GalaxyOptions, picked: Sequence[str] = ()
) -> list[Sheet]:
    """One empire at each step."""
    sheets: list[Sheet] = []
    known = Places(list)
    for scene, events in frames:
        own = Holdings(scene.view["players"][seat], options)
        places = things_of(own, scene, picked)
        if sheets:
            keep_faces(places, known)
            mark_new(places, sheets[-1].places)
        journeys, known = follow(places, [event for event in events if event.seat == seat], own)
        sheets.append(Sheet(own, places, journeys))
    return sheets


def _galaxy_panels(scenes: Sequence[Scene]) -> list[Panel]:
    changes = _changes([scene.view for scene in scenes], "pool", "bag_size")
    return [
        galaxy_panel(scene)._replace(changes=change)
        for scene, change in zip(scenes, changes, strict=True)
    ]


def _empire_panels(
    scenes: Sequence[Scene], seat: int, sheets: Sequence[Sheet], texts: TileTexts
) -> list[Panel]:
    """Every step has the trays that any step needs, so that nothing shifts."""
    in_use = {place for sheet in sheets for place in occupied(sheet.own, sheet.places)}
    changes = _changes([sheet.own.player for sheet in sheets], "score", "credits", "chips")
    return [
        EmpireLayout(scene, seat, sheet.own, sheet.places, in_use, texts)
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
