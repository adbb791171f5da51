"""The types that make the state's fields tiles and dice, and say who sees them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeVar

from tavoliere.components import Pack
from tavoliere.components.kinds import AnyDice
from tavoliere.components.zones import Zone

from ..terms import COLOURS, Colour, Column, in_order

T = TypeVar("T")


class _Tiles(Pack):
    """A tile has two sides. In the bag or a hand it goes by its development."""

    def values(self, options: Any) -> Sequence[str]:
        return list(options.tile_set.tiles)

    def has(self, value: str, options: Any) -> bool:
        """Which tiles a field may hold depends on the field, so `validate` says."""
        return True

    def whole(self, key: str, options: Any) -> str:
        tile: str = options.tile_set.tile_of.get(key, key)
        return tile

    def side(self, key: str, field: str, options: Any) -> str:
        face: str = options.tile_set.side(key, "world" if field == "worlds" else "development")
        return face


class _Dice(AnyDice):
    def values(self, options: Any) -> Sequence[Colour]:
        return COLOURS

    def faces(self, value: Colour, options: Any) -> Sequence[str]:
        faces: Sequence[str] = options.tile_set.dice[value].faces
        return faces

    def in_order(self, values: Iterable[Colour], options: Any) -> list[Colour]:
        return in_order(list(values))


def is_screen_up(galaxy: Any) -> bool:  # G5, G10
    """From the roll until the reveal."""
    if galaxy.phase in ("roll", "assign"):
        return True
    return any(empire.assignment for empire in galaxy.players)


Tile = Annotated[str, _Tiles()]
Die = Annotated[Colour, _Dice()]

_IN_THE_OPEN = Zone(is_sorted=True)
Open = Annotated[list[T], _IN_THE_OPEN]
Goods = Annotated[dict[str, list[Die]], _IN_THE_OPEN]
TileStack = Annotated[list[Tile], Zone(shows="top", top=0, owner_sees=True, seen_in="covered")]
Workers = Annotated[
    dict[Column, list[Die]],
    Zone(shows="none", owner_sees=True, is_sorted=True, hidden_while=is_screen_up, cup="cup"),
]
