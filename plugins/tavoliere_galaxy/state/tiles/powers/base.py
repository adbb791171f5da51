"""What every power has, and a tableau's collection of them."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

import attrs

from ....terms import Colour, WorldColour
from ..phrases import Description
from ..protocols import AnyFace

SomePower = TypeVar("SomePower", bound="Power")


@attrs.frozen(kw_only=True, eq=False)
class Power:
    """`tile` and `index` say where it is printed. `worlds` and `dice` limit it, unless empty."""

    tile: str
    index: int
    worlds: tuple[WorldColour, ...] = ()
    dice: tuple[Colour, ...] = ()

    reassigns: ClassVar[bool] = False

    def suits(self, face: AnyFace) -> bool:
        return not self.worlds or face.colour in self.worlds

    def takes(self, die: Colour) -> bool:
        return not self.dice or die in self.dice

    def check(self) -> None:
        """Raise `BadData` if its values make no sense."""

    def describe(self) -> Description:
        """What it does, in the current language."""
        raise NotImplementedError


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
