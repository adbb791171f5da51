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
        full = full.format(good=_a_good(self), amount=amount(self.credits, self.chips))
        return _on_shipping(
            self, full, _("Trade {gain}").format(gain=gain(self.credits, self.chips))
        )


class ConsumeBonus(Paying):
    def describe(self) -> Description:
        full = _("When you consume {good}, also gain {amount}.")
        full = full.format(good=_a_good(self), amount=amount(self.credits, self.chips))
        terse = _("Consume {gain}").format(gain=gain(self.credits, self.chips))
        return _on_shipping(self, full, terse)


class BuyChip(Power):
    def describe(self) -> Description:
        full = _("After you trade {good}, you may buy 1 chip for $1.").format(good=_a_good(self))
        return _on_shipping(self, full, _("Trade: may buy 1 chip for $1"))


def _a_good(power: Power) -> str:
    good = one_of(map(a_die, power.dice)) or _("a good")
    if power.worlds:
        return _("{good} from {world}").format(good=good, world=a_world(power.worlds))
    return good


def _on_shipping(power: Power, full: str, terse: str) -> Description:
    terse = limited(terse, power.worlds)
    if power.dice:
        terse = limited(_("{power}, by die").format(power=terse), power.dice)
    return Description([full], terse, ("ship",))
