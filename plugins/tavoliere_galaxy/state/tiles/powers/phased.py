"""The powers that name their own phase."""

from collections.abc import Sequence
from typing import Literal, get_args

import attrs

from tavoliere import N_, BadData

from ....notation import _, ngettext
from ....terms import COLOURS, Phase, WorldColour
from ..phrases import Description, amount, colour_name, gain, phase_name, some_dice, tally
from ..protocols import AnyFace, AnyGalaxy
from .base import Power
from .ship import Paying

_INCOMES = {
    None: (N_("At the end of {phase}, gain {amount}."), "{gain}"),
    "good_on_world": (
        N_("At the end of {phase}, gain {amount} for each good on your {colours} worlds."),
        N_("{gain} per good on {colour}"),
    ),
    "good_die": (
        N_("At the end of {phase}, gain {amount} for each {colour} die among your goods."),
        N_("{gain} per {colour} good"),
    ),
    "in_citizenry": (
        N_("At the end of {phase}, gain {amount} for each {colour} die in your citizenry."),
        N_("{gain} per {colour} citizen"),
    ),
    "two_in_citizenry": (
        N_(
            "At the end of {phase}, gain {amount} for every 2 {colours} dice in your citizenry,"
            " rounding up."
        ),
        N_("{gain} per 2 {colours} citizens"),
    ),
}
_CONDITIONS = {
    "most_developments": (
        N_("At the end of {phase}, gain {amount} if you alone have the most developments."),
        N_("This needs more developments than any other player has."),
        N_("{power} if most devs"),
    ),
    "costliest_world": (
        N_("At the end of {phase}, gain {amount} if you alone have the costliest world."),
        N_("This needs a costlier world than any other player has."),
        N_("{power} if top world"),
    ),
}


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Lend(Power):
    """Here `dice` are the workers that are lent."""

    phase: Literal["explore", "ship"]

    def describe(self) -> Description:
        full = ngettext(
            "In {phase}, you borrow {dice} as an extra worker.",
            "In {phase}, you borrow {dice} as extra workers.",
            len(self.dice),
        )
        phase = phase_name(self.phase)
        terse = _("{phase}: borrow {dice}").format(phase=phase, dice=tally(self.dice) or 0)
        full = full.format(phase=phase, dice=some_dice(self.dice))
        return Description([full], terse, (self.phase,))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Income(Paying):
    phase: Phase
    only_with: Literal["most_developments", "costliest_world"] | None = None
    per: Literal["good_on_world", "good_die", "in_citizenry", "two_in_citizenry"] | None = None
    color: str | None = None

    def times(self, galaxy: AnyGalaxy, seat: int) -> int:
        """How many times it pays, at the end of its phase."""
        if self.only_with and not self._leads(galaxy, seat):
            return 0
        empire, faces = galaxy.players[seat], galaxy.faces
        match self.per:
            case None:
                return 1
            case "good_on_world":
                piles = empire.goods.items()
                return sum(len(goods) for key, goods in piles if faces[key].colour == self.color)
            case "good_die":
                return sum(good == self.color for goods in empire.goods.values() for good in goods)
            case "in_citizenry":
                return sum(die == self.color for die in empire.citizenry)
            case "two_in_citizenry":
                return (sum(die == self.color for die in empire.citizenry) + 1) // 2

    def _leads(self, galaxy: AnyGalaxy, seat: int) -> bool:
        ranks = [self._rank(galaxy.tableau(other)) for other in range(galaxy.seats)]
        mine = ranks.pop(seat)
        return mine > max(ranks)

    def _rank(self, tableau: Sequence[AnyFace]) -> int:
        if self.only_with == "most_developments":
            return sum(face.stack == "development" for face in tableau)
        return max((face.cost for face in tableau if face.stack == "world"), default=-1)

    def check(self) -> None:
        colours = get_args(WorldColour) if self.per == "good_on_world" else COLOURS
        if self.per and self.color not in colours:
            raise BadData.not_among("color", self.color or "", colours)

    def describe(self) -> Description:
        values = {
            "phase": phase_name(self.phase),
            "amount": amount(self.credits, self.chips),
            "gain": gain(self.credits, self.chips),
            "colour": colour_name(self.color or ""),
            "colours": colour_name(self.color or "", 2),
        }
        sentence, brief = _INCOMES[self.per]
        full = [sentence]
        terse = f"{values['phase']}: {_(brief).format_map(values)}"
        if self.only_with:
            alone, added, condition = _CONDITIONS[self.only_with]
            full = [sentence, added] if self.per else [alone]
            terse = _(condition).format(power=terse)
        return Description([_(text).format_map(values) for text in full], terse, (self.phase,))
