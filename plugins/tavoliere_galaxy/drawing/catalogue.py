"""The pages of dice and of tiles."""

from tavoliere.display import Exhibit, Page
from tavoliere.display.canvas import Canvas

from ..layout.emblems import emblem
from ..layout.icons import icons_of
from ..layout.symbols import PANEL, SPACE, die
from ..notation import _, ngettext
from ..state.tiles.faces import ITALIAN_NAMES, Face, TileSet
from ..state.tiles.phrases import MOMENTS, capital, colour_name, kind_name, phase_name, stack_name
from ..terms import COLOURS, COLUMNS, PHASES, STACKS, Colour
from ..words.tiles import TileTexts

_TILE_WIDTH = 124
_ICON_ROW = 22


def dice_page(tiles: TileSet) -> Page:
    def odds(colour: Colour, *wanted: str) -> str:
        faces = tiles.dice[colour].faces
        count = sum(face in wanted for face in faces)
        return f"{count / len(faces):.0%}" if count else "–"

    def table(columns: tuple[str, ...], *also: str) -> str:
        rows = [[_("Die"), *map(phase_name, columns)], ["---", *["--:"] * len(columns)]]
        for colour in tiles.dice:
            rows.append([_name(colour), *(odds(colour, column, *also) for column in columns)])
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    text = [
        "# " + _("The dice and their odds"),
        _("In our pictures every colour has a shape of its own, and every phase has a sign."),
        "![](exhibits:)",
        "## " + _("What a die shows"),
        _("The chance of each face in one roll (G5)."),
        table(COLUMNS),
        "## " + _("Where a die can work"),
        _("The chance that a die can join a column unaided, since a wild one goes anywhere (G6)."),
        table(PHASES, "wild"),
    ]
    return Page("dice", "\n\n".join(text), [_die(tiles, colour) for colour in tiles.dice])


def _name(colour: str) -> str:
    return capital(colour_name(colour))


def _die(tiles: TileSet, colour: Colour) -> Exhibit:
    faces, canvas = [str(face) for face in tiles.dice[colour].faces], Canvas()
    canvas.place(die(colour), 24, 24, 1.3)
    for at, face in enumerate(faces):
        canvas.place(die(colour, face), 70 + 32 * at, 24, 1.15)
    svg = canvas.svg(62 + 32 * len(faces), 48, _name(colour), SPACE)
    return Exhibit(colour, _name(colour), svg, [", ".join(map(phase_name, faces))])


def tiles_page(tiles: TileSet, texts: TileTexts) -> Page:
    faces = sorted(tiles.faces.values(), key=lambda face: face.name)
    introduction = ngettext(
        "The game has {count} tile face.", "The game has {count} tile faces.", len(faces)
    )
    text = [
        "# " + _("The tiles"),
        introduction.format(count=len(faces)),
        _(
            "A diamond holds the cost of a development, and a circle that of a world. The "
            "descriptions are made from the figures that the game itself plays by (G30, G31, G32)."
        ),
    ]
    worlds = {face.colour for face in faces}
    filters = {
        _("Stack"): [stack_name(stack) for stack in STACKS],
        _("Cost"): [str(cost) for cost in sorted({face.cost for face in faces})],
        _("Colour"): [_name(colour) for colour in (*COLOURS, "gray") if colour in worlds],
        _("Phase"): [phase_name(phase) for phase in MOMENTS],
    }
    exhibits = [_tile(tiles, face, texts) for face in faces]
    return Page("tiles", "\n\n".join(text), exhibits, filters)


def _tile(tiles: TileSet, face: Face, texts: TileTexts) -> Exhibit:
    description = texts.describe(face)
    kind = _("{kind}, cost {cost}").format(kind=kind_name(face), cost=face.cost)
    lines = [kind, *description.full]
    links = {}
    if face.key in tiles.home_worlds:
        lines.append(_("It is a home world."))
    elif face.key in tiles.partner:
        relation = _("Other side") if face.key in tiles.tile_of else _("Other half of the faction")
        links[relation] = tiles.partner[face.key]
    for name, key in ITALIAN_NAMES.items():
        if key == face.key:
            lines.append(_("Italian players call it {name}.").format(name=name))
    facets = {
        _("Stack"): [stack_name(face.stack)],
        _("Cost"): [str(face.cost)],
        _("Colour"): [_name(face.colour)] if face.colour else [],
        _("Phase"): [phase_name(phase) for phase in description.phases],
    }
    return Exhibit(face.key, face.name, _picture(face, texts, kind), lines, facets, links)


def _picture(face: Face, texts: TileTexts, title: str) -> str:
    """Its emblem, with its icons below."""
    icons, canvas = icons_of(face, texts), Canvas()
    width = max([_TILE_WIDTH, *(icon.width + 8 for icon in icons)])
    canvas.place(emblem(face), width / 2, 40, 1.7)
    for row, icon in enumerate(icons):
        canvas.place(icon.canvas, width / 2, 90 + _ICON_ROW * row)
    return canvas.svg(width, 84 + _ICON_ROW * len(icons), title, PANEL)
