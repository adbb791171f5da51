"""What a tile scores at the end, beyond its cost: G32."""

from collections.abc import Mapping
from math import isqrt
from typing import TYPE_CHECKING, Literal, get_args

import attrs

from tavoliere import BadData

from .terms import COLOURS, WorldColour
from .tiles import Face

if TYPE_CHECKING:
    from .empire import Empire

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


@attrs.frozen(kw_only=True)
class Bonus:
    count: Count
    color: str | None = None
    every: int = 1
    points: int = 1

    def score(self, empire: "Empire", faces: Mapping[str, Face]) -> int:
        return -(-self.counted(empire, faces) // self.every) * self.points

    def counted(self, empire: "Empire", faces: Mapping[str, Face]) -> int:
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
