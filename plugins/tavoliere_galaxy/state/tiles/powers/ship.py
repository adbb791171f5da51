"""The powers that work on goods."""

import attrs

from ....notation import _
from ..phrases import Description, a_die, a_world, amount, gain, limited, one_of
from .base import Power


class ExtraGood(Power):
    def describe(self) -> Description:
        if self.worlds:
            full = _("There is room for one more good on {world}.")
        else:
            full = _("Each of your worlds that is not grey has room for one more good.")
        holders = [colour for colour in self.worlds if colour != "gray"]
        if self.worlds and not holders:
            return Description([_("This power has no effect.")], _("No effect"))
        terse = limited(_("Worlds hold +1 good"), holders)
        return Description([full.format(world=a_world(holders))], terse, ("produce",))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Paying(Power):
    credits: int = 0
    chips: int = 0


class TradeBonus(Paying):
    def describe(self) -> Description:
        full = _("When you trade {good}, gain {amount} more.")
        return _on_shipping(self, full, _("Trade {gain}"), self.credits, self.chips)


class ConsumeBonus(Paying):
    def describe(self) -> Description:
        full = _("When you consume {good}, also gain {amount}.")
        return _on_shipping(self, full, _("Consume {gain}"), self.credits, self.chips)


class BuyChip(Power):
    def describe(self) -> Description:
        full = _("After you trade {good}, you may buy 1 chip for $1.")
        return _on_shipping(self, full, _("Trade: may buy 1 chip for $1"))


def _on_shipping(
    power: Power, full: str, terse: str, credits: int = 0, chips: int = 0
) -> Description:
    """Fill in the goods that a power works on, and what it pays."""
    good = one_of(map(a_die, power.dice)) or _("a good")
    if power.worlds:
        good = _("{good} from {world}").format(good=good, world=a_world(power.worlds))
    terse = limited(terse.format(gain=gain(credits, chips)), power.worlds)
    if power.dice:
        terse = limited(_("{power}, by die").format(power=terse), power.dice)
    return Description([full.format(good=good, amount=amount(credits, chips))], terse, ("ship",))
