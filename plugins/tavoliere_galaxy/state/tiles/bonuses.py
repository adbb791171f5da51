"""What a tile scores at the end, beyond its cost: G32."""

from collections.abc import Mapping
from math import ceil, isqrt
from typing import Literal, get_args

import attrs

from tavoliere import BadData

from ...notation import _, ngettext
from ...terms import COLOURS, WorldColour
from .phrases import Description, colour_name
from .protocols import AnyEmpire, AnyFace

Count = Literal[
    "developments",
    "development_cost",
    "developments_without_reassign",
    "reassign_cost",
    "worlds",
    "world_cost",
    "dice",
    "dice_colors",
    "goods",
    "chip_steps",
]


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Bonus:
    count: Count
    color: str | None = None
    every: int = 1
    points: int = 1

    def score(self, empire: AnyEmpire, faces: Mapping[str, AnyFace]) -> int:
        return ceil(self.counted(empire, faces) / self.every) * self.points

    def counted(self, empire: AnyEmpire, faces: Mapping[str, AnyFace]) -> int:
        tableau = [faces[key] for key in empire.tableau]
        developments = [face for face in tableau if face.stack == "development"]
        worlds = [face for face in tableau if face.colour and self.color in (None, face.colour)]
        match self.count:
            case "developments":
                return len(developments)
            case "development_cost":
                return sum(face.cost for face in developments)
            case "developments_without_reassign":
                return sum(not face.reassigns for face in developments)
            case "reassign_cost":
                return sum(face.cost for face in developments if face.reassigns)
            case "worlds":
                return len(worlds)
            case "world_cost":
                return sum(face.cost for face in worlds)
            case "dice":
                return sum(self.color in (None, die) for die in empire.all_dice())
            case "dice_colors":
                return len(set(empire.all_dice()))
            case "goods":
                return sum(map(len, empire.goods.values()))
            case "chip_steps":  # how many triangular numbers the chips reach
                return (isqrt(8 * empire.chips + 1) - 1) // 2

    def check(self) -> None:
        """Raise `BadData` if its values make no sense."""
        if self.every < 1:
            raise BadData.out_of_range("every", self.every, 1, 99)
        colours = COLOURS if self.count == "dice" else get_args(WorldColour)
        if self.color is not None and self.color not in colours:
            raise BadData.not_among("color", self.color, colours)

    def describe(self) -> Description:
        """What it scores, in the current language."""
        things, brief = self._things()
        if self.every == 1:
            full = _("At the end, score {points} for each {things}.")
            terse = _("{points} VP per {things}")
        else:
            full = _("At the end, score {points} for every {every} {things}, rounding up.")
            terse = _("{points} VP per {every} {things}")
        points = ngettext("{count} point", "{count} points", self.points).format(count=self.points)
        return Description(
            [full.format(points=points, every=self.every, things=things)],
            terse.format(points=self.points, every=self.every, things=brief),
            ("end",),
        )

    def _things(self) -> tuple[str, str]:
        """What it counts, in full and in brief, to follow "each" or a number."""
        n = self.every
        colour = self.color or ""
        match self.count:
            case "developments":
                full = ngettext("development of yours", "developments of yours", n)
                brief = ngettext("development", "developments", n)
            case "development_cost":
                full = ngettext(
                    "point of your developments' cost", "points of your developments' cost", n
                )
                brief = _("development cost")
            case "developments_without_reassign":
                full = ngettext(
                    "development of yours with no Reassign power",
                    "developments of yours with no Reassign power",
                    n,
                )
                brief = ngettext("non-Reassign development", "non-Reassign developments", n)
            case "reassign_cost":
                full = ngettext(
                    "point of your Reassign developments' cost",
                    "points of your Reassign developments' cost",
                    n,
                )
                brief = _("Reassign development cost")
            case "worlds" if colour:
                full = ngettext("{colour} world of yours", "{colour} worlds of yours", n)
                brief = ngettext("{colour} world", "{colour} worlds", n)
            case "worlds":
                full = ngettext("world of yours", "worlds of yours", n)
                brief = ngettext("world", "worlds", n)
            case "world_cost" if colour:
                full = ngettext(
                    "point of your {colours} worlds' cost",
                    "points of your {colours} worlds' cost",
                    n,
                )
                brief = _("{colours} world cost")
            case "world_cost":
                full = ngettext("point of your worlds' cost", "points of your worlds' cost", n)
                brief = _("world cost")
            case "dice" if colour:
                full = ngettext("{colour} die that you own", "{colour} dice that you own", n)
                brief = ngettext("{colour} die", "{colour} dice", n)
            case "dice":
                full = ngettext("die that you own", "dice that you own", n)
                brief = ngettext("die", "dice", n)
            case "dice_colors":
                full = ngettext("colour among your dice", "colours among your dice", n)
                brief = ngettext("dice colour", "dice colours", n)
            case "goods":
                full = ngettext("good on your worlds", "goods on your worlds", n)
                brief = ngettext("good", "goods", n)
            case _other:
                full = ngettext(
                    "step that your chips reach among 1, 3, 6, 10, 15 and so on",
                    "steps that your chips reach among 1, 3, 6, 10, 15 and so on",
                    n,
                )
                brief = ngettext("step of 1, 3, 6, 10… chips", "steps of 1, 3, 6, 10… chips", n)
        names = {"colour": colour_name(colour, n), "colours": colour_name(colour, 2)}
        return full.format_map(names), brief.format_map(names)
