"""Rules that are written in a variant file, and compiled to an ordinary extension."""

from collections.abc import Iterable, Mapping
from typing import Any

# The keys of a variant file that hold rules.
KEYS = ("rules", "counters", "terrain", "decks", "teams")


def merged(tables: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Several files' rules as one file's. A later counter, terrain or deck replaces an earlier."""
    whole: dict[str, Any] = {}
    for table in tables:
        for key, value in table.items():
            if key == "rules":
                whole[key] = [*whole.get(key, ()), *value]
            elif key == "teams":
                whole[key] = value
            else:
                whole[key] = whole.get(key, {}) | value
    return whole
