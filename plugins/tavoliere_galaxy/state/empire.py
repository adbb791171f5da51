"""One player's empire: their dice, tiles, credits and chips."""

from collections.abc import Iterable
from typing import Any, Self

import attrs

from tavoliere.components import Hand, Internal

from ..terms import COLUMNS, Colour, Column, Phase, Stack
from .pieces import Die, Goods, Open, Tile, TileStack, Workers
from .tiles.faces import Face
from .tiles.powers.base import Powers
from .tiles.powers.build import Discount
from .tiles.powers.ship import ExtraGood


@attrs.define
class Assignment:
    """What a player has done so far in the Assign phase.

    The selecting die stays out of the columns until the reveal, since nothing may move it.
    """

    phase: Phase
    die: Colour
    used: list[str] = attrs.Factory(list)  # a power's label for each of its moves
    dictates: int = 0
    dictated_moves: int = 0  # still to be made


@attrs.define
class Empire:
    """Stacks go top first. `goods` and `workers` have no empty entries."""

    credits: int = 0
    chips: int = 0
    tableau: Open[Tile] = attrs.Factory(list)
    goods: Goods = attrs.Factory(dict)
    cup: Open[Die] = attrs.Factory(list)
    citizenry: Open[Die] = attrs.Factory(list)
    workers: Workers = attrs.Factory(dict)
    developments: TileStack = attrs.Factory(list)
    worlds: TileStack = attrs.Factory(list)
    developers: Open[Die] = attrs.Factory(list)
    settlers: Open[Die] = attrs.Factory(list)
    covered: Internal[tuple[str, ...]] = ()  # tiles in the stacks that others saw on top
    # These last no longer than a phase.
    assignment: Internal[Assignment | None] = None
    hand: Hand[Tile] = attrs.Factory(list)
    lent: Open[Die] = attrs.Factory(list)
    paid: Open[Die] = attrs.Factory(list)
    alien_scouted: Internal[bool] = False
    powers: Powers = attrs.field(init=False, default=Powers(), eq=False)

    @classmethod
    def of(cls, tableau: Iterable[Face]) -> Self:
        """An empire with nothing but these tiles, which is enough to know costs and capacities."""
        empire = cls()
        for face in tableau:
            empire.add(face)
        return empire

    def stack(self, stack: Stack) -> list[str]:
        return self.developments if stack == "development" else self.worlds

    def waiting_on(self, stack: Stack) -> list[Colour]:
        """The dice on a stack."""
        return self.developers if stack == "development" else self.settlers

    def places(self) -> dict[str, list[Colour]]:
        """Every place that the notation can name, with the dice there."""
        return {
            **{column: self.workers[column] for column in COLUMNS if column in self.workers},
            "cup": self.cup,
            "citizenry": self.citizenry,
            **self.parked(),
        }

    def parked(self) -> dict[str, list[Colour]]:
        """The places from which dice can be recalled."""
        goods = self.goods if len(self.goods) < 2 else dict(sorted(self.goods.items()))
        return {"developers": self.developers, "settlers": self.settlers, **goods}

    def dice_at(self, place: str) -> list[Colour]:
        if place in ("cup", "citizenry", "developers", "settlers"):
            return getattr(self, place)  # type: ignore[no-any-return]
        return self.places().get(place, [])

    def all_dice(self) -> list[Colour]:
        """The dice that the player owns, wherever they are."""
        selecting = [self.assignment.die] if self.assignment else []
        return [die for dice in (*self.places().values(), self.paid, selecting) for die in dice]

    def take(self, die: Colour, place: str) -> None:
        """Take a die from a place."""
        piles: dict[Any, list[Colour]] = self.workers if place in self.workers else self.goods
        dice = piles.get(place) or self.dice_at(place)
        dice.remove(die)
        if not dice:
            piles.pop(place, None)

    def assign(self, die: Colour, column: Column) -> None:
        if column in self.workers:
            self.workers[column].append(die)
        else:
            self.workers[column] = [die]

    def crew(self, phase: Phase) -> list[Colour]:
        """The workers left in a phase, lent ones included."""
        return self.workers.get(phase, []) + self.lent

    def spend(self, die: Colour, phase: Phase) -> None:  # G12
        """Use a worker up. A lent one goes first, and vanishes."""
        if die in self.lent:
            self.lent.remove(die)
        else:
            self.take(die, phase)
            self.citizenry.append(die)

    def discounted(self, face: Face, cost: int) -> int:
        """What the powers leave of a tile's cost."""
        if discounts := self.powers.of(Discount):
            for discount in sorted(discounts, key=lambda power: -power.floor):
                cost = discount.lowered(face, cost)
        return cost

    def capacity(self, face: Face) -> int:  # G19
        """How many goods a tile in the tableau holds."""
        if face.colour is None or face.colour == "gray":
            return 0
        extras = self.powers.of(ExtraGood)
        return 1 + len([power for power in extras if power.suits(face)]) if extras else 1

    def add(self, face: Face) -> None:
        """Put a face in the tableau. Its effects are left to the caller."""
        self.tableau.append(face.key)
        if face.powers:
            self.powers = self.powers.plus(face.powers)
