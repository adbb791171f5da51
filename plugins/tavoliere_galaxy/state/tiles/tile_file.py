"""Building a set of tiles from a file's data: the base game's, or a home-made one."""

from copy import deepcopy
from functools import cache
from typing import Any

from tavoliere import Die
from tavoliere.text import normal_form, plain

from .bonuses import Bonus
from .checks import check_tiles
from .effects import EFFECTS
from .faces import Face, TileSet
from .packs import standard_data
from .powers import POWERS

_LONGEST_NAME = 200
_latest: dict[str, TileSet] = {}


@cache
def base_set() -> TileSet:
    """The tiles of the base game. A test checks them, so that a game's start need not."""
    return _built(deepcopy(standard_data()))


def parse_tiles(data: Any) -> TileSet:
    """The set that some data describes. A fault raises `BadData`."""
    # Every variant in a chain inherits the set, and would check it again.
    key = repr(data)
    if (tiles := _latest.get(key)) is None:
        check_tiles(data)
        tiles = _built(deepcopy(data))
        _latest.clear()
        _latest[key] = tiles
    return tiles


def _built(data: dict[str, Any]) -> TileSet:
    return TileSet(
        {key: _face(key, face) for key, face in data["faces"].items()},
        data["tiles"],
        data["factions"],
        data["home_worlds"],
        {colour: Die(colour, tuple(faces)) for colour, faces in data["dice"].items()},
        data["trade_prices"],
    )


def _face(key: str, face: dict[str, Any]) -> Face:
    effects = [EFFECTS[table["kind"]](**_arguments(table)) for table in face.get("effects", ())]
    powers = [
        POWERS[table["kind"]](**_arguments(table), tile=key, index=index)
        for index, table in enumerate(face.get("powers", ()))
    ]
    return Face(
        key,
        name=plain(normal_form(face["name"].strip())[:_LONGEST_NAME] or key),
        stack=face["stack"],
        cost=face["cost"],
        colour=face.get("color"),
        effects=tuple(effects),
        powers=tuple(powers),
        bonus=Bonus(**face["bonus"]) if face.get("bonus") else None,
    )


def _arguments(table: dict[str, Any]) -> dict[str, Any]:
    return {
        "from_" if key == "from" else key: tuple(value) if isinstance(value, list) else value
        for key, value in table.items()
        if key not in ("kind", "tile", "index")
    }
