"""The whole table: one's own empire, the opponents and the pool, in the room that there is."""

from collections.abc import Collection
from typing import NamedTuple

from rich.text import Text

from tavoliere.display import Scene, spot

from ..notation import _
from ..state.options import GalaxyOptions
from ..state.tiles.phrases import colour_name, phase_name, place_name
from ..terms import COLOURS, PHASES, PLACE_OF, TILES_OF
from ..words.legend import legend
from .empire import EmpireView, powers_of
from .pieces import badge, dice, die, fitted, flowed, tile, titled

_LONGEST_NAME = 14


class _Detail(NamedTuple):
    # 4: tiles with their powers; 3: by name; 2: dice and stacks; 1: one line each; 0: left out.
    rivals: int
    tableau_columns: int  # 0 for badges alone
    hand_rows: int = 6
    spaced: bool = True
    stacks: bool = True
    sentences: bool = False
    large_dice: bool = False


# From the fullest picture to the most crowded.
_DETAILS = (
    _Detail(rivals=4, tableau_columns=1, sentences=True, large_dice=True),
    _Detail(rivals=4, tableau_columns=2, large_dice=True),
    _Detail(rivals=4, tableau_columns=2),
    _Detail(rivals=4, tableau_columns=2, spaced=False),
    _Detail(rivals=3, tableau_columns=1, sentences=True, large_dice=True),
    _Detail(rivals=3, tableau_columns=2, large_dice=True),
    _Detail(rivals=3, tableau_columns=1),
    _Detail(rivals=3, tableau_columns=2),
    _Detail(rivals=2, tableau_columns=1),
    _Detail(rivals=3, hand_rows=5, tableau_columns=1, spaced=False),
    _Detail(rivals=2, hand_rows=5, tableau_columns=1, spaced=False),
    _Detail(rivals=1, hand_rows=4, tableau_columns=1, spaced=False),
    _Detail(rivals=1, hand_rows=4, tableau_columns=2, spaced=False),
    _Detail(rivals=1, hand_rows=4, tableau_columns=2, spaced=False, stacks=False),
    _Detail(rivals=1, hand_rows=3, tableau_columns=2, spaced=False, stacks=False),
    _Detail(rivals=1, hand_rows=3, tableau_columns=3, spaced=False, stacks=False),
    _Detail(rivals=1, hand_rows=3, tableau_columns=0, spaced=False, stacks=False),
    _Detail(rivals=1, hand_rows=2, tableau_columns=0, spaced=False, stacks=False),
    _Detail(rivals=1, hand_rows=1, tableau_columns=0, spaced=False, stacks=False),
    _Detail(rivals=0, hand_rows=1, tableau_columns=0, spaced=False, stacks=False),
)


class Picture:
    def __init__(self, scene: Scene, options: GalaxyOptions) -> None:
        self.scene = scene
        self.options = options
        self.empires = [EmpireView(player, options) for player in scene.view["players"]]

    def draw(self, width: int, height: int, picked: Collection[str] = ()) -> Text:
        """The fullest picture that fits. A die that is `picked` is shown as held."""
        for detail in _DETAILS:
            lines = self._lines(width, detail, picked)
            if len(lines) <= height:
                break
        key = flowed(_legend(), width)
        if len(lines) + len(key) <= height:
            if len(lines) + len(key) < height:
                lines.append(Text())
            lines += key
        return Text("\n", no_wrap=True).join(fitted(line, width) for line in lines)

    def _lines(self, width: int, detail: _Detail, picked: Collection[str]) -> list[Text]:
        scene, seat = self.scene, self.scene.seat
        sections = []
        if seat is not None:
            own = self.empires[seat]
            figures = self._figures(seat, 0)
            columns = own.workers(scene, picked)
            returned = columns.dice.get("cup", ())
            status = flowed([figures, *own.dice_line(returned, tight=False)], width)
            if len(status) > 1:
                status = flowed([figures, *own.dice_line(returned, tight=True)], width)
            tableau = [self._badges(seat)]
            if detail.sentences:
                tableau = own.tiles_in_full(width)
            elif detail.tableau_columns:
                tableau = own.tiles(width, detail.tableau_columns)
            dice_rows = 2 if detail.spaced else 1
            if detail.large_dice:
                dice_rows = 4
            hand = own.hand(width, detail.hand_rows)
            sections += [
                status,
                []
                if scene.phase == "setup"
                else own.columns(columns, width, dice_rows, holding=bool(picked)),
                [_rule(_("Drawn"), width), *hand] if hand else [],
                [] if scene.phase == "setup" else own.stacks(width, roomy=detail.stacks),
                [_rule(_("Tableau"), width), *tableau],
            ]
        rivals = [other for other in range(len(self.empires)) if other != seat]
        level = detail.rivals
        if seat is None:  # an onlooker has nothing else to see
            level = max(level, 1)
        empires = [self._rival(rival, width, level) for rival in rivals if level]
        sections.append(
            [_rule(self._table(), width), *_joined(empires, spaced=level == 4 and detail.spaced)]
        )
        return _joined(sections, spaced=detail.spaced)

    def _table(self) -> str:
        view = self.scene.view
        title = _("Pool ★{pool} · Bag {bag}").format(pool=view["pool"], bag=view["bag_size"])
        if self.scene.seat is None and view["selected"]:
            selected = [phase_name(phase) for phase in PHASES if phase in view["selected"]]
            title += " · " + ", ".join(selected)
        return title

    def _figures(self, seat: int, name_width: int) -> Text:
        player = self.empires[seat].player
        name = Text.assemble((self.scene.names[seat], "bold"))
        name = fitted(name, name_width or min(name.cell_len, _LONGEST_NAME))
        name.stylize(spot(f"player {seat}"))
        figures = _("${credits:<2} ★{chips:<2} {score:>2} pts {tiles:>2}/{size} tiles").format(
            credits=player["credits"],
            chips=player["chips"],
            score=player["score"],
            tiles=len(player["tableau"]),
            size=self.options.tableau_size,
        )
        return name.append(f" {figures}")

    def _badges(self, seat: int) -> Text:
        """A tableau with no names. Each tile is still a spot, and a dot stands for its goods."""
        empire, text = self.empires[seat], Text()
        for face in empire.tableau:
            text.append(badge(face)).append("•" if face.key in empire.player["goods"] else " ")
        return text

    def _rival(self, seat: int, width: int, detail: int) -> list[Text]:
        empire = self.empires[seat]
        player = empire.player
        longest = max(Text(name).cell_len for name in self.scene.names)
        first = self._figures(seat, min(longest, _LONGEST_NAME))
        if detail < 3:
            first.append("  ").append(self._badges(seat))
        if detail == 1:
            arrow = ("→" if empire.tops else "", "dim")
            return [Text.assemble(first, arrow, Text(" ").join(map(badge, empire.tops)))]
        # An opponent's dice are not spots.
        places = player["workers"] | {place: player[place] for place in ("cup", "citizenry")}
        parts = [titled(place_name(place, {}), dice(places[place], tight=True)) for place in places]
        building = []
        for face in empire.tops:
            progress = f" {len(player[PLACE_OF[face.stack]])}/{empire.empire.cost(face)}"
            below = player[f"{TILES_OF[face.stack]}_size"] - 1
            more = (f" +{below}" if below else "", "dim")
            building.append(Text.assemble(("→", "dim"), tile(face), progress, more))
        if detail == 2:
            return [first, *flowed(parts + building, width, indent="  ")]
        built = [tile(face) for face in empire.tableau]
        for face, text in zip(empire.tableau, built, strict=True):
            if goods := player["goods"].get(face.key):
                text.append(" ").append(dice(goods))
        heading = flowed([first, *parts], width)
        if detail == 3:
            return heading + flowed(built + building, width, indent="  ")
        powers = [powers_of(face) for face in empire.tableau]
        able = [text + power for text, power in zip(built, powers, strict=True) if power]
        others = [text for text, power in zip(built, powers, strict=True) if not power]
        return heading + flowed(able + others + building, width, indent="  ")


def _legend() -> list[Text]:
    colours = [
        Text.assemble(die(colour)[1:2], " ", (colour_name(colour), "dim")) for colour in COLOURS
    ]
    return colours + [Text(text, "dim") for _sign, _meaning, brief in legend() for text in brief]


def _joined(sections: list[list[Text]], *, spaced: bool) -> list[Text]:
    gap = [Text()] if spaced else []
    return [line for lines in sections if lines for line in gap + lines][len(gap) :]


def _rule(title: str, width: int) -> Text:
    return Text.assemble(("── ", "dim"), title, (" " + "─" * (width - len(title) - 4), "dim"))
