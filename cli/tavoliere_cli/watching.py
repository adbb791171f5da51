"""Waiting for an author to save one of a game's files."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import watchfiles

from tavoliere import TavoliereError
from tavoliere.data.folders import data_folder
from tavoliere.files.reading import read_toml
from tavoliere.plugins.manager import GROUP

_SUFFIXES = (".py", ".toml", ".md", ".csv", ".po")
_POLL_MILLISECONDS = 200


def source_folders(names: Iterable[str]) -> set[Path]:
    """The folders of the plugins, of the user's variants, and of these files and all they name."""
    folders = {*_plugin_folders(), data_folder() / "variants"}
    files: set[Path] = set()
    for name in names:
        _add_with_named_files(Path(name), files)
    folders |= {file.parent for file in files}
    return {folder.resolve() for folder in folders if folder.is_dir()}


class Watcher:
    """It listens from the moment that it is made, so that no edit during a reload is missed."""

    def __init__(self, folders: set[Path]) -> None:
        self.folders = folders
        self._changes = watchfiles.watch(
            *folders,
            watch_filter=_is_source,
            recursive=False,  # a variant may lie in the home folder
            rust_timeout=_POLL_MILLISECONDS,
            yield_on_timeout=True,
        )
        next(self._changes)

    def wait(self) -> None:
        while not next(self._changes):
            pass


def _is_source(change: watchfiles.Change, path: str) -> bool:
    return path.endswith(_SUFFIXES) and not Path(path).name.startswith(".")


def _plugin_folders() -> Iterator[Path]:
    """Found without importing anything, since a plugin may be broken."""
    for point in entry_points(group=GROUP):
        package = point.module.partition(".")[0]
        spec = find_spec(package) if package != "tavoliere" else None
        if spec is None or spec.origin is None:
            continue
        folder = Path(spec.origin).parent
        yield folder
        if spec.submodule_search_locations:
            yield from (path for path in folder.rglob("*/") if path.name != "__pycache__")


def _add_with_named_files(path: Path, files: set[Path]) -> None:
    """A variant names its parents and its decks, and a scenario its game."""
    if not os.path.isfile(path) or path.resolve() in files:  # noqa: PTH113 (it never raises)
        return
    files.add(path.resolve())
    with suppress(TavoliereError):
        table = read_toml(path)
        for key in ("extends", "game", "options"):
            for text in _texts(table.get(key)):
                _add_with_named_files(path.parent / text, files)


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str)]
