"""What powers and bonuses read from the faces, the empires and the galaxy that hold them."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ...terms import Colour, Stack, WorldColour


class AnyFace(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def stack(self) -> Stack: ...
    @property
    def cost(self) -> int: ...
    @property
    def colour(self) -> WorldColour | None: ...
    @property
    def reassigns(self) -> bool: ...


class AnyEmpire(Protocol):
    chips: int
    tableau: list[str]
    goods: dict[str, list[Colour]]
    citizenry: list[Colour]

    def all_dice(self) -> list[Colour]: ...


class AnyGalaxy(Protocol):
    seats: int

    @property
    def players(self) -> Sequence[AnyEmpire]: ...
    @property
    def faces(self) -> Mapping[str, AnyFace]: ...
    def tableau(self, seat: int) -> Sequence[AnyFace]: ...
