"""Reading the installed packages' entry points.

`importlib.metadata` does this too, but importing it takes a tenth of the time that a command
needs to start. It is used only when some package is not in an ordinary folder.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class EntryPoint(NamedTuple):
    distribution: str
    name: str
    target: str  # "module" or "module:attribute"


def entry_points(group: str) -> list[EntryPoint]:
    """The entry points in a group. Of a package that is installed twice, the first counts."""
    if any(Path(entry).is_file() for entry in sys.path):
        from importlib import metadata

        points = metadata.entry_points(group=group)
        return [EntryPoint(it.dist.name if it.dist else "", it.name, it.value) for it in points]
    texts: dict[str, str] = {}
    for distribution, folder in _installed():
        texts.setdefault(distribution, _text(f"{folder}/entry_points.txt"))
    return [point for name, text in texts.items() for point in _section(name, text, group)]


def _installed() -> Iterator[tuple[str, str]]:
    for entry in sys.path:
        try:
            names = os.listdir(entry or ".")  # noqa: PTH208 (paths would cost more than the rest)
        except OSError:
            continue
        for name in names:
            if name.endswith((".dist-info", ".egg-info")):
                yield name.rpartition(".")[0].partition("-")[0].lower(), f"{entry or '.'}/{name}"


def _text(file: str) -> str:
    try:
        with open(file, "rb") as stream:  # noqa: PTH123
            return stream.read().decode(errors="replace")
    except OSError:
        return ""


def _section(distribution: str, text: str, group: str) -> Iterator[EntryPoint]:
    inside = False
    for line in map(str.strip, text.splitlines() if group in text else ()):
        if line.startswith("["):
            inside = line == f"[{group}]"
        elif inside and "=" in line and not line.startswith("#"):
            name, _equals, target = line.partition("=")
            yield EntryPoint(distribution, name.strip(), target.partition("[")[0].strip())
