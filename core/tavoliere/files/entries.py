"""Reading the history in a save. It can have 600,000 entries, so sound ones bypass cattrs."""

from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from ..components.dice import Face
from ..errors import within
from ..match.history import Entry
from .shapes import structure


@attrs.frozen
class _Entry:
    seat: int | None = None
    move: str | None = None
    dice: tuple[Face, ...] | None = None
    draw: Any = None
    forced: bool = False
    entered: bool = False


_USUAL = {
    *(("seat", int), ("seat", type(None)), ("move", str), ("forced", bool), ("entered", bool)),
    *(("dice", list), ("draw", int), ("draw", str)),
}


def check_entries(history: Sequence[Any]) -> None:
    """Raise `BadData` at the first entry that is malformed."""
    for index, entry in enumerate(history):
        if not _is_usual(entry):
            with within(f"history[{index}]"):
                structure(entry, _Entry)


def _is_usual(entry: Any) -> bool:
    if type(entry) is not dict:
        return False
    for key, value in entry.items():
        if (key, type(value)) not in _USUAL:
            return False
    return "dice" not in entry or {int, str}.issuperset(map(type, entry["dice"]))


def given_entries(history: Sequence[Any]) -> Iterator[Entry]:
    """What people and bots gave, from a checked history. The rest comes about by itself."""
    for entry in history:
        if entry.get("entered"):
            if entry.get("dice") is None:
                yield Entry("draw", entry.get("seat"), entry.get("draw"), True)
            else:
                yield Entry("dice", entry.get("seat"), tuple(entry["dice"]), True)
        elif entry.get("move") is not None and not entry.get("forced"):
            yield Entry("move", entry.get("seat"), entry["move"], True)
