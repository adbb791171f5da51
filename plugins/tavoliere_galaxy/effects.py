"""What happens once, when a tile joins a tableau: G30."""

from typing import TYPE_CHECKING, Literal

import attrs

from tavoliere import Steps

from .notation import EARNED, GAINED_DICE, _
from .phrases import Description, a_die, amount, gain, some_dice, tally
from .terms import Colour
from .tiles import Face

if TYPE_CHECKING:
    from .galaxy import Galaxy


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Effect:
    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        raise NotImplementedError

    def check(self) -> None:
        """Raise `BadData` if its values make no sense."""

    def describe(self, face: Face) -> Description:
        """What it does, in the current language."""
        raise NotImplementedError


@attrs.frozen(kw_only=True, eq=False, repr=False)
class GainDice(Effect):
    dice: tuple[Colour, ...]
    to: Literal["cup", "citizenry"]

    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        galaxy.players[seat].dice_at(self.to).extend(self.dice)
        galaxy.emit(GAINED_DICE, seat, dice=self.dice, place=self.to, tile=face.key)
        return None

    def describe(self, face: Face) -> Description:
        if self.to == "cup":
            full, terse = _("When built: add {dice} to your cup."), _("+{dice} to cup")
        else:
            full, terse = _("When built: add {dice} to your citizenry."), _("+{dice}")
        return Description(
            [full.format(dice=some_dice(self.dice))], terse.format(dice=tally(self.dice) or 0)
        )


@attrs.frozen(kw_only=True, eq=False, repr=False)
class GainGood(Effect):
    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        assert face.colour is not None and face.colour != "gray"
        galaxy.players[seat].goods.setdefault(face.key, []).append(face.colour)
        galaxy.emit(GAINED_DICE, seat, dice=(face.colour,), place=face.key, tile=face.key)
        return None

    def describe(self, face: Face) -> Description:
        assert face.colour is not None
        full = _("When built: gain {die}, as a good on this world.").format(die=a_die(face.colour))
        return Description([full], _("+{dice} as a good").format(dice=tally([face.colour])))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class GainCredits(Effect):
    credits: int

    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        galaxy.emit(EARNED, seat, credits=galaxy.pay(seat, self.credits), chips=0, tile=face.key)
        return None

    def describe(self, face: Face) -> Description:
        full = _("When built: gain {amount}.").format(amount=amount(self.credits))
        return Description([full], gain(self.credits))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class RemoveDie(Effect):
    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        from .phases.build import remove_die

        return [remove_die()]

    def describe(self, face: Face) -> Description:
        return Description([_("When built: give up any one of your dice.")], _("-1 die"))


EFFECTS: dict[str, type[Effect]] = {
    "gain_dice": GainDice,
    "gain_good": GainGood,
    "gain_credits": GainCredits,
    "remove_die": RemoveDie,
}
