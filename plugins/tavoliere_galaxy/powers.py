"""What a tile goes on doing once it is in a tableau: G31. Each kind of power is one class."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, get_args

import attrs

from tavoliere import BadData

from .terms import COLOURS, PHASES, Colour, Phase, Stack, WorldColour
from .tiles import Face

if TYPE_CHECKING:
    from .galaxy import Galaxy

SomePower = TypeVar("SomePower", bound="Power")
Target = Literal["explore", "develop", "settle", "produce", "ship", "selected"]


@attrs.frozen(kw_only=True, eq=False)
class Power:
    """`tile` and `index` say where it is printed. `worlds` and `dice` limit it, unless empty."""

    tile: str
    index: int
    worlds: tuple[WorldColour, ...] = ()
    dice: tuple[Colour, ...] = ()

    reassigns: ClassVar[bool] = False

    def suits(self, face: Face) -> bool:
        return not self.worlds or face.colour in self.worlds

    def takes(self, die: Colour) -> bool:
        return not self.dice or die in self.dice

    def check(self) -> None:
        """Raise `BadData` if its values make no sense."""


class Reassigning(Power):
    reassigns: ClassVar[bool] = True

    @property
    def label(self) -> str:
        """Its name in an empire's record of the powers used this round."""
        return f"{self.tile}#{self.index}"


@attrs.frozen(kw_only=True, eq=False)
class Reassign(Reassigning):
    count: int = 1
    from_: Target | None = None
    to: tuple[Target, ...] = ()
    needs_most_worlds: WorldColour | None = None

    def allowance(self, galaxy: "Galaxy", seat: int) -> int:
        """How many workers it moves in this round."""
        if self.needs_most_worlds is None:
            return self.count
        counts = [
            sum(face.colour == self.needs_most_worlds for face in galaxy.tableau(other))
            for other in range(galaxy.seats)
        ]
        if counts[seat] < max(counts):
            return 0
        return 2 if counts.count(counts[seat]) == 1 else 1

    def sources(self, selected: Phase) -> tuple[Phase, ...]:
        return _phases((self.from_,) if self.from_ else (), selected)

    def targets(self, selected: Phase) -> tuple[Phase, ...]:
        return _phases(self.to, selected)


def _phases(limit: tuple[Target, ...], selected: Phase) -> tuple[Phase, ...]:
    if not limit:
        return PHASES
    return tuple([it for it in PHASES if it in limit or (it == selected and "selected" in limit)])


class ReassignPair(Reassigning):
    pass


class DictateAgain(Reassigning):
    pass


@attrs.frozen(kw_only=True, eq=False)
class DictateMore(Reassigning):
    count: int


@attrs.frozen(kw_only=True, eq=False)
class Lend(Power):
    """Here `dice` are the workers that are lent."""

    phase: Literal["explore", "ship"]


@attrs.frozen(kw_only=True, eq=False)
class StockBonus(Power):
    credits: int


class ScoutToTop(Power):
    pass


class Rearrange(Power):
    pass


class ExtraTile(Power):
    pass


@attrs.frozen(kw_only=True, eq=False)
class Building(Power):
    """A power that works when a tile of one stack is built."""

    stack: Stack

    def suits(self, face: Face) -> bool:
        return face.stack == self.stack and super().suits(face)


@attrs.frozen(kw_only=True, eq=False)
class Discount(Building):
    amount: int
    floor: int = 0
    only_reassign: bool = False

    def lowered(self, face: Face, cost: int) -> int:
        if not self.suits(face) or (self.only_reassign and not face.reassigns):
            return cost
        return min(cost, max(self.floor, cost - self.amount))


@attrs.frozen(kw_only=True, eq=False)
class Keep(Building):
    """All the paid dice of the `dice` colours go to the cup, and then `count` of the others."""

    count: int = 0


@attrs.frozen(kw_only=True, eq=False)
class Rebate(Building):
    credits: int


class ExtraGood(Power):
    pass


@attrs.frozen(kw_only=True, eq=False)
class Paying(Power):
    credits: int = 0
    chips: int = 0


class TradeBonus(Paying):
    pass


class ConsumeBonus(Paying):
    pass


class BuyChip(Power):
    pass


@attrs.frozen(kw_only=True, eq=False)
class Income(Paying):
    phase: Phase
    only_with: Literal["most_developments", "costliest_world"] | None = None
    per: Literal["good_on_world", "good_die", "in_citizenry", "two_in_citizenry"] | None = None
    color: str | None = None

    def times(self, galaxy: "Galaxy", seat: int) -> int:
        """How many times it pays, at the end of its phase."""
        if self.only_with and not self._leads(galaxy, seat):
            return 0
        empire, faces = galaxy.players[seat], galaxy.faces
        match self.per:
            case None:
                return 1
            case "good_on_world":
                on_worlds = empire.goods.items()
                return sum(
                    len(goods) for key, goods in on_worlds if faces[key].colour == self.color
                )
            case "good_die":
                return sum(good == self.color for goods in empire.goods.values() for good in goods)
            case "in_citizenry":
                return sum(die == self.color for die in empire.citizenry)
            case "two_in_citizenry":
                return (sum(die == self.color for die in empire.citizenry) + 1) // 2

    def _leads(self, galaxy: "Galaxy", seat: int) -> bool:
        ranks = [self._rank(galaxy.tableau(other)) for other in range(galaxy.seats)]
        mine = ranks.pop(seat)
        return mine > max(ranks)

    def _rank(self, tableau: list[Face]) -> int:
        if self.only_with == "most_developments":
            return sum(face.stack == "development" for face in tableau)
        return max((face.cost for face in tableau if face.stack == "world"), default=-1)

    def check(self) -> None:
        colours = get_args(WorldColour) if self.per == "good_on_world" else COLOURS
        if self.per and self.color not in colours:
            raise BadData.not_among("color", self.color or "", colours)


POWERS: dict[str, type[Power]] = {
    "reassign": Reassign,
    "reassign_pair": ReassignPair,
    "dictate_again": DictateAgain,
    "dictate_more": DictateMore,
    "lend": Lend,
    "stock_bonus": StockBonus,
    "scout_to_top": ScoutToTop,
    "rearrange": Rearrange,
    "extra_tile": ExtraTile,
    "discount": Discount,
    "keep": Keep,
    "rebate": Rebate,
    "extra_good": ExtraGood,
    "trade_bonus": TradeBonus,
    "consume_bonus": ConsumeBonus,
    "buy_chip": BuyChip,
    "income": Income,
}


@attrs.frozen(eq=False)
class Powers:
    """A tableau's powers by kind. It never changes, so copies of an empire share it."""

    _kinds: dict[type[Power], tuple[Any, ...]] = attrs.Factory(dict)

    def of(self, kind: type[SomePower]) -> tuple[SomePower, ...]:
        return self._kinds.get(kind, ())

    def plus(self, powers: Iterable[Power]) -> "Powers":
        kinds = self._kinds.copy()
        for power in powers:
            kinds[type(power)] = (*kinds.get(type(power), ()), power)
        return Powers(kinds)
