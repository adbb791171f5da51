"""The key to the pictures' signs, for the tutorial."""

from tavoliere.display.canvas import Canvas, fitted

from ..layout.emblems import emblem
from ..layout.pictograms import coin, column, figure, good, moment, outline, star
from ..layout.symbols import DIM, INK, SPACE, die, phase_sign
from ..layout.things import Thing
from ..notation import _
from ..state.tiles.faces import TileSet
from ..state.tiles.phrases import capital, colour_name, phase_name
from ..terms import COLOURS, COLUMNS
from ..words.legend import LENT, SELECTING
from .marks import marked_die

_WIDTH = 400
_MARGIN = 14
_ROW = 34
_SIZE = 15

# Each sign, with its meaning.
Entries = list[tuple[Canvas, str]]


def key_to_signs(tiles: TileSet) -> str:
    phases = [(phase_sign(column, INK), capital(phase_name(column))) for column in COLUMNS]
    colours = [(die(colour), capital(colour_name(colour))) for colour in COLOURS]
    dice = [
        (die("military", "settle"), _("A military die that rolled Settle")),
    ]
    marks = [
        (marked_die(Thing("home", sides=SELECTING)), _("Selecting die")),
        (marked_die(Thing("home", sides=LENT)), _("Lent die")),
        (marked_die(Thing("home", coming=True)), _("About to arrive")),
        (marked_die(Thing("home", new=True)), _("Just arrived")),
        (marked_die(Thing("home", lost=True)), _("About to go")),
    ]
    canvas, y = Canvas(), 0.0
    for title, entries, across in (
        (_("Phases and faces"), phases, 2),
        (_("Colours of dice and worlds"), colours, 2),
        (_("Dice and tiles"), dice + _emblems(tiles) + marks, 1),
        (_("Icons on tiles"), _icons(), 2),
    ):
        canvas.text(title, _MARGIN, y + 24, _SIZE, fill=DIM, font_weight="bold")
        width = (_WIDTH - 2 * _MARGIN) / across
        for at, (sign, text) in enumerate(entries):
            x, row = _MARGIN + width * (at % across), y + 54 + _ROW * (at // across)
            canvas.place(sign, x + 13, row)
            canvas.text(fitted(text, _SIZE, width - 38), x + 38, row, _SIZE, fill=INK)
        y = row + 16
    return canvas.svg(_WIDTH, y + 12, _("The signs in the pictures"), SPACE)


def _emblems(tiles: TileSet) -> Entries:
    texts = {
        "development": _("A development that costs {cost}"),
        "world": _("A world that costs {cost}, and its colour"),
    }
    faces = {face.stack: face for face in tiles.faces.values() if face.colour != "gray"}
    entries = []
    for stack, face in sorted(faces.items()):
        small = Canvas()
        small.place(emblem(face), 0, 0, 0.7)
        entries.append((small, texts[stack].format(cost=face.cost)))
    return entries


def _icons() -> Entries:
    icons = [
        (moment("assign"), _("Reassign")),
        (moment("end"), _("Final bonus")),
        (outline("cup"), _("Cup, or Dictate")),
        (outline("citizenry"), _("Citizenry")),
        (coin(), _("Stock, or trade")),
        (star(), _("Chip, or consume")),
        (column("selected"), _("Your selection")),
        (good(), _("A good")),
        (outline("tile"), _("A tile")),
        (outline("most"), _("If you lead")),
        (figure("Σ"), _("Total cost")),
        (outline("rule"), _("A rule of its own")),
    ]
    return [(icon.canvas, text) for icon, text in icons]
