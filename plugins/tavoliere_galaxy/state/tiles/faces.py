"""A set of tiles and dice, which is built once and shared by every match."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from tavoliere import Die

from ...terms import Colour, Stack, WorldColour
from .bonuses import Bonus
from .effects import Effect
from .powers.base import Power

# Tiles keep their English names, but Italian players know a few by these.
ITALIAN_NAMES = {
    "Nanotecnologia": "nanotechnology",
    "Federazione Galattica": "galactic-federation",
    "Banchieri Galattici": "galactic-bankers",
    "Sistema Diversificato": "system-diversification",
    "Crediti di Investimento": "investment-credits",
}


class Face(NamedTuple):
    """One side of a tile. A development has no colour."""

    key: str
    name: str
    stack: Stack
    cost: int
    colour: WorldColour | None
    effects: tuple[Effect, ...]
    powers: tuple[Power, ...]
    bonus: Bonus | None

    @property
    def reassigns(self) -> bool:
        """Has it a Reassign power?"""
        return any(power.reassigns for power in self.powers)


class TileSet:
    """A tile in the bag or a hand goes by its development, and a faction by its first face."""

    def __init__(
        self,
        faces: Mapping[str, Face],
        tiles: Sequence[tuple[str, str]],
        factions: Sequence[tuple[str, str]],
        home_worlds: list[str],
        dice: Mapping[Colour, Die],
        trade_prices: Mapping[WorldColour, int],
    ) -> None:
        self.faces = faces
        self.tiles = dict(tiles)
        self.factions = dict(factions)
        self.home_worlds = home_worlds
        self.dice = dice
        self.trade_prices = trade_prices
        self.tile_of = {face: pair[0] for pair in tiles for face in pair}
        # The other side of a tile, or the other half of a faction.
        self.partner: dict[str, str] = {}
        for one, other in (*tiles, *factions):
            self.partner[one] = other
            self.partner[other] = one

    def side(self, tile: str, stack: Stack) -> str:
        """The face that a tile shows in a stack."""
        return tile if stack == "development" else self.tiles[tile]

    @cached_property
    def names(self) -> dict[str, str]:
        """What is drawn, under the key or the name of either of its faces."""
        drawn = {face: first for first, second in self.factions.items() for face in (first, second)}
        drawn |= self.tile_of | {home: home for home in self.home_worlds}
        named = {self.faces[face].name: face for face in drawn} | ITALIAN_NAMES
        return {name: drawn[face] for name, face in named.items() if face in drawn} | drawn
