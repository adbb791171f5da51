"""What makes a home-made set of tiles unsound."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

import attrs

from tavoliere import BadData
from tavoliere.errors import unknown_key, within
from tavoliere.files.shapes import structure
from tavoliere.text import did_you_mean, plain, quoted

from ...notation import BY_DICTATE, _
from ...terms import COLOURS, PLACES, Colour, Column, Stack, WorldColour
from .bonuses import Bonus
from .effects import EFFECTS, GainGood
from .powers import POWERS

T = TypeVar("T")

STANDARD = "standard"
_LARGEST = 99
# Each is about ten times what the base game has. Every listing of moves goes through the powers.
_MOST_VALUES = 20_000
_MOST_DICE = 1_000
_KEY = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_PRICED = ("novelty", "rare", "genes", "alien")
# The powers in which a world, or a die, takes part. On any other, a limit would mean nothing.
_SHIPPING = ("trade_bonus", "consume_bonus", "buy_chip")
_WORKING = ("reassign", "reassign_pair", "lend", "stock_bonus", "scout_to_top", "keep")
_LIMITED = {
    "worlds": ("discount", "keep", "rebate", "extra_good", *_SHIPPING),
    "dice": (*_WORKING, *_SHIPPING),
}


@attrs.frozen
class _Face:
    name: str
    stack: Stack
    cost: int
    color: WorldColour | None = None
    effects: tuple[dict[str, Any], ...] = ()
    powers: tuple[dict[str, Any], ...] = ()
    bonus: Bonus | None = None
    rules: Any = ()  # the game reads these, since they may name a variant's counters


@attrs.frozen
class _File:
    """A pack may leave out any key. A whole set has all but `extends` and `remove`."""

    extends: str = ""
    remove: list[str] = attrs.Factory(list)
    tiles: list[tuple[str, str]] = attrs.Factory(list)
    factions: list[tuple[str, str]] = attrs.Factory(list)
    home_worlds: list[str] = attrs.Factory(list)
    dice: dict[Colour, tuple[Column, ...]] = attrs.Factory(dict)
    trade_prices: dict[Literal["novelty", "rare", "genes", "alien"], int] = attrs.Factory(dict)
    faces: dict[str, _Face] = attrs.Factory(dict)


def check_pack(data: Any) -> None:
    """Raise `BadData` at a key or a value that no pack can have, whatever it extends."""
    _structured(data)


def check_tiles(data: Any) -> None:
    """Raise `BadData` at the first fault in the data of a whole set."""
    file = _structured(data)
    _check_whole(data)
    for key, face in file.faces.items():
        with within(f"faces.{key}"):
            _check_face(key, face)
    _check_dice(file)
    _check_use(file)


def _structured(data: Any) -> _File:
    if _values(data) > _MOST_VALUES:
        raise BadData("", _("A set has at most {most} values in all.").format(most=_MOST_VALUES))
    return structure(data, _File)


def _check_whole(data: Mapping[str, Any]) -> None:
    advice = _('To change the standard set, begin the file with extends = "standard".')
    if "remove" in data:
        raise BadData("remove", _("There is no set to remove tiles from.") + " " + advice)
    for key in attrs.fields_dict(_File):
        if key not in data and key not in ("extends", "remove"):
            raise BadData(key, _("A whole set needs this key.") + " " + advice)


def _values(data: Any) -> int:
    """How many there are at every depth. Counting stops once they are too many."""
    count = 0
    waiting = [data]
    while waiting and count <= _MOST_VALUES:
        item = waiting.pop()
        if isinstance(item, dict | list | tuple):
            count += len(item)
            waiting += item.values() if isinstance(item, dict) else item
    return count


def _check_face(key: str, face: _Face) -> None:
    if not _KEY.fullmatch(key) or key in (*PLACES, BY_DICTATE):
        cause = _("A key has lower-case letters, digits and hyphens, and is not a place's name.")
        raise BadData("", cause)
    if (face.stack == "world") != (face.color is not None):
        raise BadData("color", _("Every world has a colour, and no development has one."))
    _check_numbers(face)
    effects = [
        _of_kind(EFFECTS, effect, f"effects[{index}]") for index, effect in enumerate(face.effects)
    ]
    for index, power in enumerate(face.powers):
        _of_kind(POWERS, power | {"tile": key, "index": index}, f"powers[{index}]")
    goods = sum(isinstance(effect, GainGood) for effect in effects)
    room = 1 if face.color in _PRICED else 0
    if goods > room:
        raise BadData("effects", _("gain_good needs a world that is not gray, and fills it."))
    if face.bonus:
        with within("bonus"):
            _check_numbers(face.bonus)
            face.bonus.check()


def _of_kind(kinds: Mapping[str, type[T]], data: dict[str, Any], field: str) -> T:
    with within(field):
        kind = data.get("kind", "")
        if not isinstance(kind, str) or kind not in kinds:
            raise BadData.not_among("kind", kind, kinds)
        for limit, limited in _LIMITED.items():
            if kind in POWERS and data.get(limit) and kind not in limited:
                cause = _("A power of the kind {kind} cannot be limited in this way.")
                raise BadData(limit, cause.format(kind=kind))
        values = {key: value for key, value in data.items() if key != "kind"}
        for key in values:
            if key not in _field_keys(kinds[kind]):
                raise unknown_key(key, ["kind", *keys_of(kind)])
        made: Any = structure(values, kinds[kind])
        _check_numbers(made)
        made.check()
    return made  # type: ignore[no-any-return]


def keys_of(kind: str) -> list[str]:
    """The keys that a designer may give an effect or a power of this kind."""
    if kind in EFFECTS:
        return _field_keys(EFFECTS[kind])
    idle = {"tile", "index"} | {limit for limit, kinds in _LIMITED.items() if kind not in kinds}
    return [key for key in _field_keys(POWERS[kind]) if key not in idle]


def _field_keys(record: type) -> list[str]:
    return [name.rstrip("_") for name in attrs.fields_dict(record)]


def _check_numbers(record: Any) -> None:
    for name, value in attrs.asdict(record, recurse=False).items():
        if type(value) is int and not 0 <= value <= _LARGEST:
            raise BadData.out_of_range(name, value, 0, _LARGEST)
        if isinstance(value, tuple) and len(value) > _LARGEST:
            raise BadData(name, _("A list has at most {most} items.").format(most=_LARGEST))


def _check_dice(file: _File) -> None:
    for colour in COLOURS:
        if not file.dice.get(colour):
            raise BadData(f"dice.{colour}", _("Every colour of die needs its faces."))
    tables = [table for face in file.faces.values() for table in (*face.effects, *face.powers)]
    giving = [table for table in tables if table["kind"] in ("gain_dice", "lend")]
    if sum(len(table.get("dice", ())) for table in giving) > _MOST_DICE:
        cause = _("The tiles of a set give or lend at most {most} dice in all.")
        raise BadData("faces", cause.format(most=_MOST_DICE))
    prices: dict[Any, int] = dict(file.trade_prices)
    for priced in _PRICED:
        if priced not in prices:
            raise BadData(f"trade_prices.{priced}", _("Every colour of world needs its price."))
        if not 0 <= prices[priced] <= _LARGEST:
            raise BadData.out_of_range(f"trade_prices.{priced}", prices[priced], 0, _LARGEST)


def _check_use(file: _File) -> None:
    """Each face that is named exists, lies on the right side, and is named once."""
    named: list[tuple[str, str, Stack | None]] = []
    for development, world in file.tiles:
        named += [("tiles", development, "development"), ("tiles", world, "world")]
    named += [("factions", key, None) for pair in file.factions for key in pair]
    named += [("home_worlds", key, "world") for key in file.home_worlds]
    uses = Counter(key for _field, key, _stack in named)
    for field, key, stack in named:
        if key not in file.faces:
            cause = _("There is no face {key}.").format(key=quoted(key))
            advice = _("Describe it under a line [faces.{key}].").format(key=plain(key[:64]))
            raise BadData(field, cause + did_you_mean(key, file.faces, otherwise=advice))
        if uses[key] > 1:
            raise BadData(field, _("The face {key} is used twice.").format(key=quoted(key)))
        if stack not in (None, file.faces[key].stack):
            cause = _(
                "{key} cannot go here: a tile is [development, world], and a home is a world."
            )
            raise BadData(field, cause.format(key=quoted(key)))
