"""The numbers that rules in a file can change."""

from typing import Any

from tavoliere import N_

from ..notation import rules
from ..state.tiles.faces import Face
from ..terms import Phase

# The facts that come with a tile that everybody can see.
TILE_FACTS = ("stack", "colour", "cost")
_LARGEST = 99

_quantity = rules.vocabulary.quantity

COST = _quantity(
    "cost",
    N_("the cost of completing a tile"),
    high=_LARGEST,
    has_player=True,
    given=["phase", *TILE_FACTS],
)
STOCK_INCOME = _quantity(
    "stock_income",
    N_("the number of credits that Stocking pays"),
    high=_LARGEST,
    has_player=True,
    given=["phase"],
)
TRADE_PRICE = _quantity(
    "trade_price",
    N_("the number of credits that trading a good pays"),
    high=_LARGEST,
    has_player=True,
    given=["phase", *TILE_FACTS],
)
CONSUME_CHIPS = _quantity(
    "consume_chips",
    N_("the number of chips that consuming a good earns"),
    high=_LARGEST,
    has_player=True,
    given=["phase", *TILE_FACTS],
)
SCOUT_TILES = _quantity(
    "scout_tiles",
    N_("the number of tiles that Scouting draws"),
    high=10,
    has_player=True,
    given=["phase"],
)


def facts_of(face: Face, phase: Phase) -> dict[str, Any]:
    """A tile's facts, in the phase that uses it. A development's colour is none of the words."""
    return {"phase": phase, "stack": face.stack, "colour": face.colour or "", "cost": face.cost}
