"""`Holdings`: an empire as a view shows it, with the spots of its workers."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from tavoliere.display import Scene

from ..notation import _
from ..rules.tariff import Pay, shown_tariff
from ..state.options import GalaxyOptions
from ..state.tiles.faces import Face
from ..state.tiles.phrases import amount, colour_name
from ..terms import Colour, in_order
from ..words.legend import LENT, PLAIN, SELECTING, dice_signs, sides_of
from ..words.prospects import Prospects


class Worker(NamedTuple):
    """A die in a column: its colour, its spot, and the signs on either side of its letter."""

    colour: Colour
    name: str | None = None
    sides: str = PLAIN


class Columns(NamedTuple):
    """The dice in each column, ready to draw, and the phases to show as selected."""

    dice: Mapping[str, Sequence[Worker]]
    selected: Sequence[str]


class Holdings:
    """One of a view's `players`, with their powers and the top tiles of their stacks."""

    def __init__(self, player: dict[str, Any], options: GalaxyOptions) -> None:
        self.player = player
        self.options = options
        self.faces = options.tile_set.faces
        self.tableau = sorted(
            (self.faces[key] for key in player["tableau"]),
            key=lambda face: (face.stack != "world", face.colour == "gray", face.name),
        )
        self.tariff = shown_tariff(options, player)
        self.tops = [self.faces[key] for key in player["developments"][:1] + player["worlds"][:1]]

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.player, self.options, dice_signs)

    def pays(self, world: Face, good: Colour) -> tuple[Pay, Pay]:
        """What a good pays if traded, and if consumed with the best shipper at hand."""
        crew = self.player["workers"].get("ship", []) + self.player["lent"]
        pays = [self.tariff.consume_pay(world, good, die) for die in crew or ["home"]]
        return self.tariff.trade_pay(world, good), max(pays, key=lambda pay: pay.chips)

    def worth(self, world: Face, good: Colour) -> str:
        traded, consumed = self.pays(world, good)
        text = _("This {colour} good pays {traded} if traded, or {consumed} if consumed.")
        return text.format(
            colour=colour_name(good), traded=amount(*traded), consumed=amount(*consumed)
        )

    def workers(self, scene: Scene) -> Columns:
        """The columns as they stand. In a preview, a player's `draft` says where each die goes."""
        player = self.player
        columns: dict[str, list[Worker]] = {}
        if selection := player.get("selection"):
            columns[selection["phase"]] = [Worker(selection["die"], sides=SELECTING)]
        for number, die in enumerate(player.get("draft", ())):
            name = f"worker {number}"
            sides = sides_of(die["face"], selects=die["selects"])
            columns.setdefault(die["place"], []).append(Worker(die["colour"], name, sides))
        for column, colours in player["workers"].items():
            # A draft keeps the wild column, so that the others keep their places.
            workers = columns.setdefault(column, [])
            colours = in_order(colours)
            if selection and selection["phase"] == column:
                colours.remove(selection["die"])
            if "draft" not in player:
                workers += [Worker(colour, f"die {colour}@{column}") for colour in colours]
        for colour in player["lent"]:
            lent = Worker(colour, f"die {colour}@{scene.phase}", LENT)
            columns.setdefault(scene.phase, []).append(lent)
        return Columns(columns, [selection["phase"]] if selection else scene.view["selected"])
