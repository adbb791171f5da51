"""An empire's dice and tiles, place by place, as a picture shows them."""

from collections import defaultdict
from collections.abc import Collection
from typing import cast

import attrs

from tavoliere.display import Scene

from ..controls.holdings import Holdings
from ..terms import COLUMNS, Colour, in_order
from ..words.legend import LENT, PLAIN, SELECTING


@attrs.define(eq=False)
class Thing:
    """A die, whose `key` is its colour, or a tile's face.

    It is `new` if it has just come to its place, `coming` if it is about to, and `lost` if it is
    about to leave the empire. With a `piece_key`, a picture can follow it.
    """

    key: str
    face: str = ""
    sides: str = PLAIN
    spot: str | None = None
    new: bool = False
    coming: bool = False
    lost: bool = False
    picked: bool = False
    piece_key: str = ""

    @property
    def colour(self) -> Colour:
        """A die's colour."""
        return cast(Colour, self.key)


# A place is named as in the notation, or is the `hand`, the `tableau`, `paid` or a stack's field.
Places = defaultdict[str, list[Thing]]


def things_of(own: Holdings, scene: Scene, picked: Collection[str] = ()) -> Places:
    """Outside a draft a worker shows its column's face, since a position does not say its own."""
    places, empire = Places(list), own.player
    pools = {pool: empire[pool] for pool in ("cup", "citizenry", "paid", "developers", "settlers")}
    for place, dice in (pools | empire["goods"]).items():
        places[place] = [Thing(colour, spot=f"die {colour}@{place}") for colour in in_order(dice)]
    drafted = {f"worker {number}": die for number, die in enumerate(empire.get("draft", ()))}
    for place, workers in own.workers(scene).dice.items():
        for colour, spot, sides in workers:
            alike = sum(other.spot == spot for other in places[place])
            die = Thing(colour, sides=sides, spot=spot, picked=spot in picked and not alike)
            if place == scene.phase and place in ("produce", "ship"):  # it can be dragged
                die.piece_key = f"{spot} {alike}"
            if spot in drafted:
                die.face = drafted[spot]["face"]
                die.piece_key = spot
            elif place in COLUMNS and sides not in (SELECTING, LENT):
                die.face = place
            places[place].append(die)
    tiles = {
        "hand": [
            side
            for key in empire.get("hand", ())
            for side in (key, own.options.tile_set.partner[key])
        ],
        "developments": empire["developments"],
        "worlds": empire["worlds"],
        "tableau": [face.key for face in own.tableau],
    }
    for place, keys in tiles.items():
        places[place] = [Thing(key, spot=f"tile {key}", piece_key=f"tile {key}") for key in keys]
    return places


def occupied(own: Holdings, places: Places) -> set[str]:
    """The places that have something in them. Tiles that cannot be seen are a `hidden hand`."""
    names = {place for place, things in places.items() if things}
    if own.player["hand_size"] and "hand" not in own.player:
        names.add("hidden hand")
    return names
