"""What makes a state impossible."""

from collections.abc import Iterable, Sized

from tavoliere import BadData
from tavoliere.errors import within
from tavoliere.text import did_you_mean, quoted

from ..notation import _, rules
from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.tiles.effects import GainDice
from ..state.tiles.faces import Face
from ..terms import TILES_OF

_MOST_CHIPS = 10**9
# Far beyond any real game. The rules go through these lists again and again.
_MOST_DICE = 500
_MOST_ITEMS = 5_000


@rules.method
def validate(galaxy: Galaxy) -> None:
    tiles = galaxy.options.tile_set
    _check_length("selected", galaxy.selected)
    piles: dict[str, Iterable[str]] = {"bag": galaxy.bag, "set_aside": galaxy.set_aside}
    for seat, empire in enumerate(galaxy.players):
        piles[f"players[{seat}].hand"] = empire.hand
    for field, pile in piles.items():
        _check_among(field, pile, tiles.tiles)
    _check_among("factions", galaxy.factions, tiles.factions)
    _check_among("home_worlds", galaxy.home_worlds, dict.fromkeys(tiles.home_worlds))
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


def _check_length(field: str, items: Sized) -> None:
    if len(items) > _MOST_ITEMS:
        raise BadData(field, _("A list has at most {most} items.").format(most=_MOST_ITEMS))


def _check_amounts(empire: Empire, tableau: Iterable[Face]) -> None:
    _check_length("lent", empire.lent)
    _check_length("covered", empire.covered)
    _check_length("assignment.used", empire.assignment.used if empire.assignment else ())
    # Dice that tiles give are allowed on top, so that play never leads to a state that is refused.
    effects = (effect for face in tableau for effect in face.effects)
    given = sum(len(effect.dice) if isinstance(effect, GainDice) else 1 for effect in effects)
    most = _MOST_DICE + given
    if (count := len(empire.all_dice())) > most:
        cause = _("This player can have at most {most} dice, not {count}.")
        raise BadData("", cause.format(most=most, count=count))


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

    # A tile that is named twice is refused later on.
    tableau = {key: faces[key] for key in empire.tableau}
    _check_amounts(empire, tableau.values())
    with_powers = Empire.of(tableau.values())
    _check_among("goods", empire.goods, tableau)
    for world, goods in empire.goods.items():
        if not 0 < len(goods) <= (most := with_powers.capacity(faces[world])):
            cause = _("The most goods that this tile holds is {most}, and it has {count}.")
            raise BadData(f"goods.{world}", cause.format(most=most, count=len(goods)))
    if not all(empire.workers.values()):
        raise BadData("workers", _("An empty column is left out."))
