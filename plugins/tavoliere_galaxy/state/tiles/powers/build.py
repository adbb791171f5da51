"""The powers of the Develop and Settle phases."""

import attrs

from ....notation import _, ngettext
from ....terms import PHASE_OF, Stack
from ..phrases import Description, a_world, all_of, amount, colour_name, gain, limited, phase_name
from ..protocols import AnyFace
from .base import Power


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Building(Power):
    """A power that works when a tile of one stack is built."""

    stack: Stack

    def suits(self, face: AnyFace) -> bool:
        return face.stack == self.stack and super().suits(face)

    def _tile(self) -> str:
        return _("a development") if self.stack == "development" else a_world(self.worlds)

    def _described(self, full: list[str], terse: str) -> Description:
        if not full or (self.stack == "development" and self.worlds):  # those have no colour
            return Description([_("This power has no effect.")], _("No effect"))
        phase = PHASE_OF[self.stack]
        terse = limited(f"{phase_name(phase)}: {terse}", self.worlds)
        return Description(full, terse, (phase,))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Discount(Building):
    amount: int
    floor: int = 0
    only_reassign: bool = False

    def lowered(self, face: AnyFace, cost: int) -> int:
        if not self.suits(face) or (self.only_reassign and not face.reassigns):
            return cost
        return min(cost, max(self.floor, cost - self.amount))

    def describe(self) -> Description:
        tile = self._tile()
        if self.floor:
            full = ngettext(
                "Completing {tile} takes {count} die fewer, but no fewer than {floor}.",
                "Completing {tile} takes {count} dice fewer, but no fewer than {floor}.",
                self.amount,
            )
            terse = _("cost -{count}, min {floor}")
        else:
            full = ngettext(
                "Completing {tile} takes {count} die fewer.",
                "Completing {tile} takes {count} dice fewer.",
                self.amount,
            )
            terse = _("cost -{count}")
        terse = terse.format(count=self.amount, floor=self.floor)
        if self.only_reassign:
            tile = _("{tile} with a Reassign power").format(tile=tile)
            terse = _("{power} (Reassign)").format(power=terse)
        return self._described([full.format(tile=tile, count=self.amount, floor=self.floor)], terse)


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Keep(Building):
    """All the paid dice of the `dice` colours go to the cup, and then `count` of the others."""

    count: int = 0

    def describe(self) -> Description:
        colours = [colour_name(colour, 2) for colour in dict.fromkeys(self.dice)]
        values = {"tile": self._tile(), "colours": all_of(colours), "count": self.count}
        full = []
        if colours:
            full.append(
                _("When you complete {tile}, the {colours} dice that paid for it go to your cup.")
            )
        if colours and self.count:
            full.append(
                ngettext(
                    "So does {count} other die.", "So do up to {count} other dice.", self.count
                )
            )
        elif self.count:
            full.append(
                ngettext(
                    "When you complete {tile}, {count} die that paid for it goes to your cup.",
                    "When you complete {tile}, up to {count} dice that paid for it go to your cup.",
                    self.count,
                )
            )
        kept = "+".join([*colours, str(self.count)] if self.count else colours)
        terse = _("keep {dice} in cup").format(dice=kept)
        return self._described([sentence.format_map(values) for sentence in full], terse)


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Rebate(Building):
    credits: int

    def describe(self) -> Description:
        full = _("When you complete {tile}, gain {amount}.")
        terse = _("{gain} a tile").format(gain=gain(self.credits))
        return self._described([full.format(tile=self._tile(), amount=amount(self.credits))], terse)
