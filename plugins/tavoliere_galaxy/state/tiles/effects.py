"""What happens once, when a tile joins a tableau: G30."""

from typing import Literal

import attrs

from ...notation import _
from ...terms import Colour
from .phrases import Description, a_die, amount, gain, some_dice, tally
from .protocols import AnyFace


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Effect:
    """The step `effect` makes it happen."""

    def check(self) -> None:
        """Raise `BadData` if its values make no sense."""

    def describe(self, face: AnyFace) -> Description:
        """What it does, in the current language."""
        raise NotImplementedError


@attrs.frozen(kw_only=True, eq=False, repr=False)
class GainDice(Effect):
    dice: tuple[Colour, ...]
    to: Literal["cup", "citizenry"]

    def describe(self, face: AnyFace) -> Description:
        if self.to == "cup":
            full, terse = _("When built: add {dice} to your cup."), _("+{dice} to cup")
        else:
            full, terse = _("When built: add {dice} to your citizenry."), _("+{dice}")
        return Description(
            [full.format(dice=some_dice(self.dice))], terse.format(dice=tally(self.dice) or 0)
        )


@attrs.frozen(kw_only=True, eq=False, repr=False)
class GainGood(Effect):
    def describe(self, face: AnyFace) -> Description:
        assert face.colour is not None
        full = _("When built: gain {die}, as a good on this world.").format(die=a_die(face.colour))
        return Description([full], _("+{dice} as a good").format(dice=tally([face.colour])))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class GainCredits(Effect):
    credits: int

    def describe(self, face: AnyFace) -> Description:
        full = _("When built: gain {amount}.").format(amount=amount(self.credits))
        return Description([full], gain(self.credits))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class RemoveDie(Effect):
    def describe(self, face: AnyFace) -> Description:
        return Description([_("When built: give up any one of your dice.")], _("-1 die"))


EFFECTS: dict[str, type[Effect]] = {
    "gain_dice": GainDice,
    "gain_good": GainGood,
    "gain_credits": GainCredits,
    "remove_die": RemoveDie,
}
