"""Tile packs: files that add to another set of tiles, or take some away."""

import tomllib
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from tavoliere import BadData, BadFile
from tavoliere.data.limits import MEGABYTE
from tavoliere.errors import blaming, warn
from tavoliere.files.reading import read_toml
from tavoliere.plugins.variants import is_path
from tavoliere.text import did_you_mean, quoted

from ...notation import _, rules
from .checks import STANDARD, check_pack, check_tiles

BASE_FILE = rules.folder / "galaxy-tiles.toml"
_LONGEST_CHAIN = 50
_LISTS = ("tiles", "factions", "home_worlds")
_TABLES = ("dice", "trade_prices", "faces")

Data = dict[str, Any]


class FiledData(dict[str, Any]):
    """A set's data, with the file that each face came from, for the errors that are found later."""

    files: dict[str, Path]


@cache
def standard_data() -> Data:
    """The base game's set. It is shared, so it is only for reading."""
    return tomllib.loads(BASE_FILE.read_text("utf-8"))


def read_tiles(path: Path) -> Data:
    """The whole set that a file makes, with all that it extends, if that is sound."""
    whole = standard_data()
    files: dict[str, Path] = {}
    for file, data in reversed(_chain(path).items()):
        with blaming(file):
            if "extends" in data:
                whole = _laid_over(whole, data)
                _warn_of_stray_face(file, data, whole)
            else:
                check_tiles(data)
                whole = data
        files |= dict.fromkeys(data.get("faces", ()), file)
    filed = FiledData(deepcopy(whole))
    filed.files = files
    return filed


def _chain(path: Path) -> dict[Path, Data]:
    """The data of a file, and then of each file that it extends."""
    chain = {path: read_toml(path)}
    while "extends" in chain[path]:
        with blaming(path):
            check_pack(chain[path])
            name = chain[path]["extends"]
            if name == STANDARD:
                break
            if not is_path(name, path.parent):
                allowed = _("{standard}, or the path of a tile file")
                raise BadData.wrong("extends", name, allowed.format(standard=quoted(STANDARD)))
            parent = path.parent / name
            try:
                data = read_toml(parent)
            except BadFile as error:
                raise BadData("extends", str(error)) from None
            _check_chain([*chain, parent])
        path = parent
        chain[path] = data
    return chain


def _check_chain(files: list[Path]) -> None:
    if len({file.resolve() for file in files}) < len(files):
        names = " → ".join(file.name for file in files)
        raise BadData("extends", _("The tile file extends itself: {chain}.").format(chain=names))
    if len(files) > _LONGEST_CHAIN:
        cause = _("More than {count} tile files extend one another.")
        raise BadData("extends", cause.format(count=_LONGEST_CHAIN))
    if sum(file.stat().st_size for file in files if file.exists()) > MEGABYTE:
        cause = _("Together, these tile files are larger than the limit of 1 MB.")
        raise BadData("extends", cause)


def whole_set(data: Any) -> Any:
    """The whole set, for a pack that is given as data. Such a pack may name no file."""
    if not isinstance(data, dict) or "extends" not in data:
        return data
    check_pack(data)
    if data["extends"] != STANDARD:
        cause = _("Only a tile file can extend another file. Here it must be {standard}.")
        raise BadData("extends", cause.format(standard=quoted(STANDARD)))
    return deepcopy(_laid_over(standard_data(), data))


def _laid_over(parent: Data, pack: Data) -> Data:
    kept = _kept(parent, pack.get("remove", []))
    _refuse_faces_in_use(pack, _faces_used(kept))
    whole: Data = {key: [*kept[key], *pack.get(key, [])] for key in _LISTS}
    for key in _TABLES:
        whole[key] = parent[key] | pack.get(key, {})
    # A removed tile's faces go with it, unless the pack puts them on another.
    for key in _faces_used(parent) - _faces_used(whole):
        del whole["faces"][key]
    check_tiles(whole)
    return whole


def _kept(parent: Data, removed: list[str]) -> Data:
    """The parent's lists, without every tile that has one of these faces."""
    used = _faces_used(parent)
    for index, key in enumerate(removed):
        if key not in used:
            cause = _("No tile of the set that it extends has the face {key}.")
            hint = did_you_mean(key, sorted(used))
            raise BadData(f"remove[{index}]", cause.format(key=quoted(key)) + hint)
    unwanted = set(removed)
    return {
        key: [tile for tile in parent[key] if unwanted.isdisjoint(_faces_of(tile))]
        for key in _LISTS
    }


def _refuse_faces_in_use(pack: Data, used: set[str]) -> None:
    for field in _LISTS:
        for index, tile in enumerate(pack.get(field, [])):
            for key in _faces_of(tile):
                if key in used:
                    cause = _(
                        "{key} is already on a tile of the set that it extends. "
                        "Give the new face another key, or list this one in remove."
                    )
                    raise BadData(f"{field}[{index}]", cause.format(key=quoted(key)))


def _warn_of_stray_face(path: Path, pack: Data, whole: Data) -> None:
    """A face that is on no tile is allowed, but it is usually a slip that would go unseen."""
    used = _faces_used(whole)
    stray = next((key for key in pack.get("faces", {}) if key not in used), None)
    if stray is not None:
        message = _(
            "{path}: faces.{key}: This face is on no tile, so it never comes into play. "
            "List it in tiles, factions or home_worlds."
        )
        warn(message.format(path=path, key=stray) + did_you_mean(stray, sorted(used)))


def _faces_used(data: Data) -> set[str]:
    return {key for field in _LISTS for tile in data[field] for key in _faces_of(tile)}


def _faces_of(tile: str | list[str]) -> list[str]:
    """A home world has one face, and any other tile two."""
    return [tile] if isinstance(tile, str) else tile
