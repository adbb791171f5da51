"""What happens once, when a tile joins a tableau: G30."""

from typing import TYPE_CHECKING, Literal

import attrs

from tavoliere import Steps

from .notation import EARNED, GAINED_DICE
from .terms import Colour
from .tiles import Face

if TYPE_CHECKING:
    from .galaxy import Galaxy


@attrs.frozen(kw_only=True)
class Effect:
    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        raise NotImplementedError

    def check(self) -> None:
        """Raise `BadData` if its values make no sense."""


@attrs.frozen(kw_only=True)
class GainDice(Effect):
    dice: tuple[Colour, ...]
    to: Literal["cup", "citizenry"]

    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        galaxy.players[seat].dice_at(self.to).extend(self.dice)
        galaxy.emit(GAINED_DICE, seat, dice=self.dice, place=self.to, tile=face.key)
        return None


@attrs.frozen(kw_only=True)
class GainGood(Effect):
    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        assert face.colour is not None and face.colour != "gray"
        galaxy.players[seat].goods.setdefault(face.key, []).append(face.colour)
        galaxy.emit(GAINED_DICE, seat, dice=(face.colour,), place=face.key, tile=face.key)
        return None


@attrs.frozen(kw_only=True)
class GainCredits(Effect):
    credits: int

    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        galaxy.emit(EARNED, seat, credits=galaxy.pay(seat, self.credits), chips=0, tile=face.key)
        return None


@attrs.frozen(kw_only=True)
class RemoveDie(Effect):
    def happen(self, galaxy: "Galaxy", seat: int, face: Face) -> Steps:
        from .phases.build import remove_die

        return [remove_die()]


EFFECTS: dict[str, type[Effect]] = {
    "gain_dice": GainDice,
    "gain_good": GainGood,
    "gain_credits": GainCredits,
    "remove_die": RemoveDie,
}
