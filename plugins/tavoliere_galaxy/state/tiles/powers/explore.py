"""The powers of the Explore phase."""

import attrs

from ....notation import _
from ..phrases import Description, a_die, amount, gain, limited, one_of
from .base import Power


@attrs.frozen(kw_only=True, eq=False, repr=False)
class StockBonus(Power):
    credits: int

    def describe(self) -> Description:
        if self.dice:
            full = _("Stocking with {die} pays {amount} more.")
        else:
            full = _("Stocking pays {amount} more.")
        full = full.format(die=one_of(map(a_die, self.dice)), amount=amount(self.credits))
        terse = _("Stock {gain}").format(gain=gain(self.credits))
        return Description([full], limited(terse, self.dice), ("explore",))


class ScoutToTop(Power):
    def describe(self) -> Description:
        full = _("You may put the tiles that you scout on top of your stacks.")
        return Description([full], _("Scout to the top of a stack"), ("explore",))


class Rearrange(Power):
    def describe(self) -> Description:
        full = _("After exploring, you may reorder the tiles in your stacks and turn them over.")
        return Description([full], _("Explore: rearrange your stacks"), ("explore",))


class ExtraTile(Power):
    def describe(self) -> Description:
        full = [
            _("At the end of Explore, draw a tile and put it at the bottom of a stack."),
            _("Gain $1 as well if you scouted with an alien die."),
        ]
        return Description(full, _("Explore: +1 tile; +$1 if alien scouts"), ("explore",))
