"""The game's fixed terms: colours, phases and stacks."""

from collections.abc import Collection
from itertools import combinations
from typing import Literal, get_args

Colour = Literal["home", "military", "consumption", "novelty", "rare", "genes", "alien"]
WorldColour = Literal["novelty", "rare", "genes", "alien", "gray"]
Phase = Literal["explore", "develop", "settle", "produce", "ship"]
# Where a worker stands. A wild die is in no phase's column until its owner chooses one.
Column = Literal["explore", "develop", "settle", "produce", "ship", "wild"]
Stack = Literal["development", "world"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
WORLD_COLOURS: tuple[WorldColour, ...] = get_args(WorldColour)
PHASES: tuple[Phase, ...] = get_args(Phase)
COLUMNS: tuple[Column, ...] = get_args(Column)
STACKS: tuple[Stack, ...] = get_args(Stack)
# Where a die can be, apart from on a world.
PLACES = (*COLUMNS, "cup", "citizenry", "developers", "settlers")
# For each stack: the phase that builds it, the place of its dice, and the field of its tiles.
PHASE_OF: dict[Stack, Phase] = {"development": "develop", "world": "settle"}
PLACE_OF: dict[Stack, str] = {"development": "developers", "world": "settlers"}
TILES_OF: dict[Stack, str] = {"development": "developments", "world": "worlds"}

_RANK = {colour: rank for rank, colour in enumerate(COLOURS)}
_IN_ORDER = {frozenset(some): some for size in range(8) for some in combinations(COLOURS, size)}


def colours_of(dice: Collection[Colour]) -> tuple[Colour, ...]:
    """The different colours among some dice, in their fixed order."""
    if len(dice) < 2:
        return tuple(dice)
    return _IN_ORDER[frozenset(dice)]


def in_order(dice: Collection[Colour]) -> list[Colour]:
    """Some dice, in the colours' fixed order."""
    return sorted(dice, key=_RANK.__getitem__)
