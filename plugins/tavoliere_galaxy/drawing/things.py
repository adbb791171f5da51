"""An empire's dice and tiles, place by place, as a picture shows them."""

from collections import Counter, defaultdict
from collections.abc import Collection

import attrs

from tavoliere.display import Scene

from ..controls.holdings import Holdings
from ..terms import COLUMNS, in_order
from ..words.legend import LENT, PLAIN, SELECTING


@attrs.define(eq=False)
class Thing:
    """A die, whose `key` is its colour, or a tile's face.

    It is `new` if it has just come to its place, `coming` if it is about to, and `lost` if it is
    about to leave the empire.
    """

    key: str
    face: str = ""
    sides: str = PLAIN
    spot: str | None = None
    new: bool = False
    coming: bool = False
    lost: bool = False


# A place is named as in the notation, or is the `hand`, the `tableau`, `paid` or a stack's field.
Places = defaultdict[str, list[Thing]]


def things_of(own: Holdings, scene: Scene, picked: Collection[str] = ()) -> Places:
    """A worker shows its column's face: a position does not say which dice have been moved."""
    places, empire = Places(list), own.player
    pools = {pool: empire[pool] for pool in ("cup", "citizenry", "paid", "developers", "settlers")}
    for place, dice in (pools | empire["goods"]).items():
        places[place] = [Thing(colour, spot=f"die {colour}@{place}") for colour in in_order(dice)]
    for place, workers in own.workers(scene, picked).dice.items():
        for colour, spot, sides in workers:
            rolled = place in COLUMNS and sides not in (SELECTING, LENT)
            places[place].append(Thing(colour, place if rolled else "", sides, spot))
    tiles = {
        "hand": [
            side
            for key in empire.get("hand", ())
            for side in (key, own.options.tile_set.partner[key])
        ],
        "developments": empire["developments"],
        "worlds": empire["worlds"],
        "tableau": sorted(empire["tableau"], key=lambda key: own.faces[key].stack),
    }
    for place, keys in tiles.items():
        places[place] = [Thing(key, spot=f"tile {key}") for key in keys]
    return places


def keep_faces(places: Places, known: Places) -> None:
    """Turn the workers to the faces that they are `known` to have rolled."""
    for column in COLUMNS:
        others = known[column].copy()
        for die in places[column]:
            alike = [other for other in others if other.key == die.key]
            if alike:
                same = next((other for other in alike if other.sides == die.sides), alike[0])
                die.face = same.face
                others.remove(same)


def mark_new(places: Places, before: Places) -> None:
    for place, things in places.items():
        old = Counter(earlier.key for earlier in before.get(place, ()) if not earlier.coming)
        selected = any(earlier.sides == SELECTING for earlier in before.get(place, ()))
        # Of two like dice, the newcomer is the one that has just selected, or else the later.
        for thing in sorted(things, key=lambda thing: thing.sides == SELECTING and not selected):
            old[thing.key] -= 1
            thing.new = old[thing.key] < 0
