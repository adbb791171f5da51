"""What makes a state impossible."""

from collections.abc import Iterable

from tavoliere import BadData
from tavoliere.errors import within
from tavoliere.text import did_you_mean, quoted

from ..notation import _, rules
from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..terms import TILES_OF

_MOST_CHIPS = 10**9


@rules.method
def validate(galaxy: Galaxy) -> None:
    tiles = galaxy.options.tile_set
    piles: dict[str, Iterable[str]] = {"bag": galaxy.bag, "set_aside": galaxy.set_aside}
    for seat, empire in enumerate(galaxy.players):
        piles[f"players[{seat}].hand"] = empire.hand
    for field, pile in piles.items():
        _check_among(field, pile, tiles.tiles)
    _check_among("factions", galaxy.factions, tiles.factions)
    _check_among("home_worlds", galaxy.home_worlds, tiles.home_worlds)
    piles |= {"factions": galaxy.factions, "home_worlds": galaxy.home_worlds}
    for seat, empire in enumerate(galaxy.players):
        with within(f"players[{seat}]"):
            _check_empire(galaxy, empire)
        for name in ("tableau", "developments", "worlds"):
            piles[f"players[{seat}].{name}"] = getattr(empire, name)

    seen: dict[str, tuple[str, str]] = {}
    for field, pile in piles.items():
        for face in pile:
            tile = tiles.tile_of.get(face, face)
            if tile in seen:
                cause = _("{face} is on a tile that is already in {field}, as {other}.")
                other_field, other = seen[tile]
                raise BadData(field, cause.format(face=face, field=other_field, other=other))
            seen[tile] = field, face


def check_faces(galaxy: Galaxy, field: str, faces: Iterable[str], *, from_bag: bool) -> None:
    """Raise `BadData` unless these faces exist and, if need be, are on tiles of the bag."""
    _check_among(field, faces, galaxy.faces)
    for face in faces:
        if from_bag and face not in galaxy.options.tile_set.tile_of:
            cause = _("{face} is a starting tile, which is only ever in a tableau.")
            raise BadData(field, cause.format(face=face))


def _check_among(field: str, keys: Iterable[str], known: Iterable[str]) -> None:
    for key in keys:
        if key not in known:
            cause = _("There is no tile {key} here.").format(key=quoted(key))
            raise BadData(field, cause + did_you_mean(key, known))


def _check_empire(galaxy: Galaxy, empire: Empire) -> None:
    faces = galaxy.faces
    for field, most in (("credits", galaxy.options.max_credits), ("chips", _MOST_CHIPS)):
        if not 0 <= getattr(empire, field) <= most:
            raise BadData.out_of_range(field, getattr(empire, field), 0, most)
    check_faces(galaxy, "tableau", empire.tableau, from_bag=False)
    for stack, field in TILES_OF.items():
        check_faces(galaxy, field, getattr(empire, field), from_bag=True)
        for face in getattr(empire, field):
            if faces[face].stack != stack:
                cause = _("{face} belongs in the other stack.")
                raise BadData(field, cause.format(face=face))

    with_powers = Empire.of(faces[key] for key in empire.tableau)
    _check_among("goods", empire.goods, empire.tableau)
    for world, goods in empire.goods.items():
        if not 0 < len(goods) <= (most := with_powers.capacity(faces[world])):
            cause = _("The most goods that this tile holds is {most}, and it has {count}.")
            raise BadData(f"goods.{world}", cause.format(most=most, count=len(goods)))
    if not all(empire.workers.values()):
        raise BadData("workers", _("An empty column is left out."))
