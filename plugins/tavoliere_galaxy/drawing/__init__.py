"""The galaxy as SVG, and its dice and tiles on the rules site."""

from collections.abc import Mapping, Sequence

from tavoliere import Event
from tavoliere.display import Drawing, Page, Piece, Preview, Scene
from tavoliere.display import Panel as TablePanel
from tavoliere.display.canvas import Canvas, text_width
from tavoliere.language import current_language

from ..controls.holdings import Holdings
from ..notation import SPARE_DIE, _
from ..state.tiles.phrases import phase_name
from ..terms import PHASES
from . import trays
from .catalogue import dice_page, tiles_page
from .journeys import follow
from .key import key_to_signs
from .marks import WIDEST, figures, key
from .panel import WIDTH, Panel, Sheet
from .pieces import signs
from .symbols import DIM, GOLD, SPACE, die, phase_sign
from .things import Places, keep_faces, mark_new, things_of

Frames = Sequence[tuple[Scene, Sequence[Event]]]


class GalaxyDrawing(Drawing):
    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        return self._pictures([(scene, events)])[0]

    def storyboard(
        self, frames: Frames, refused: Sequence[str] = (), *, zoom: bool = True
    ) -> list[str]:
        return self._pictures(frames)

    def preview(self, preview: Preview) -> str:
        return self._pictures([(preview.scene, ())], preview.picked)[0]

    def panels(self, preview: Preview, events: Sequence[Event] = ()) -> list[TablePanel]:
        return trays.panels(preview.scene, self.options)

    def announcement(self, events: Sequence[Event], scene: Scene) -> TablePanel | None:
        return trays.reveal(events, scene)

    def signs(self) -> Mapping[str, Piece]:
        return signs(current_language())

    def _pictures(self, frames: Frames, picked: Sequence[str] = ()) -> list[str]:
        empires = [self._sheets(frames, seat, picked) for seat in range(len(frames[0][0].names))]
        places = (
            place for sheets in empires for sheet in sheets for place in sheet.places.values()
        )
        things = [thing for place in places for thing in place]
        faces = self.options.tile_set.faces
        keys = {thing.key for thing in things}
        colours = {faces[name].colour if name in faces else name for name in keys}
        legend, below = key(things, colours, WIDTH)
        pictures, spares = [], _spare_faces(frames)
        for step, (scene, _events) in enumerate(frames):
            canvas, y = Canvas(), 44.0
            room = WIDTH - 14 - _supply(canvas, scene.view, frames[max(step - 1, 0)][0].view)
            _selected(canvas, scene.view["selected"], scene.phase, room)
            if spares[step]:
                canvas.place(die("home", spares[step]), 26, y + 12)
                canvas.text(_("The spare die"), 46, y + 12, 15, fill=DIM)
            y += 32 if any(spares) else 0
            for seat, sheets in enumerate(empires):
                panel = Panel(scene, seat, sheets[step], sheets)
                canvas.place(panel.canvas, 0, y)
                y += panel.height + 8
            canvas.place(legend, 0, y)
            pictures.append(canvas.svg(WIDTH, y + below, self.game.name, SPACE))
        return pictures

    def _sheets(self, frames: Frames, seat: int, picked: Sequence[str]) -> list[Sheet]:
        """One empire at each step."""
        sheets: list[Sheet] = []
        known = Places(list)
        for scene, events in frames:
            own = Holdings(scene.view["players"][seat], self.options)
            places = things_of(own, scene, picked)
            if sheets:
                keep_faces(places, known)
                mark_new(places, sheets[-1].places)
            journeys, known = follow(places, [event for event in events if event.seat == seat], own)
            sheets.append(Sheet(own, places, journeys, (sheets[-1].own if sheets else own).player))
        return sheets

    def picture(self, name: str) -> str | None:
        return key_to_signs(self.options.tile_set) if name == "key" else None

    def pages(self) -> list[Page]:
        return [dice_page(self.options.tile_set), tiles_page(self.options.tile_set)]


def _spare_faces(frames: Frames) -> list[str]:
    """What the spare die shows at each step, from the one that rolls it (G11)."""
    faces, face = [], ""
    for _scene, events in frames:
        for event in events:
            if event.kind == SPARE_DIE.name:
                face = event.data["phase"]
        faces.append(face)
    return faces


def _supply(canvas: Canvas, view: Mapping[str, int], before: Mapping[str, int]) -> float:
    """Write what is left in the pool and the bag, and return its width."""
    texts = {"pool": _("Pool: {count}"), "bag_size": _("Bag: {count}")}
    changes = [
        (text.format(count=view[field]), view[field] - before[field])
        for field, text in texts.items()
    ]
    return figures(canvas, changes, WIDTH - 14, 23, 13, DIM)


def _selected(canvas: Canvas, selected: list[str], now: str, room: float) -> None:
    """The five phases: those that take place are lit and ringed, and the present one is named."""
    x = 26.0
    for phase in PHASES:
        if phase in selected:
            canvas.disc(x, 23, 14, fill=GOLD)
        canvas.place(phase_sign(phase, SPACE if phase in selected else "#5b6791"), x, 23)
        x += 31
        if phase == now and phase in selected:
            width = text_width(phase_name(phase), 1.1 * WIDEST)
            size = min(15, (room - 180) / width)
            if size >= 9:
                canvas.text(phase_name(phase), x - 13, 23, size, fill=GOLD, font_weight="bold")
                x += size * width + 4
