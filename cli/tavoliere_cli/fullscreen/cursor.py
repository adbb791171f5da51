"""`Cursor`: the highlighted line of a menu, and the digits typed so far. It needs no terminal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

_NUMBERED = 9  # so that one digit is always enough
HINT = "hint"


class Entry(NamedTuple):
    """A line of a menu. Its `id` is the place of the table's offer, or else a name of our own."""

    id: int | str
    label: Text
    note: Text | None = None
    key: str = ""
    spot: str | None = None
    is_final: bool = True
    rules: Sequence[str] = ()


class Cursor:
    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.entries = entries
        self.index = 0
        self._digits = ""

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.index] if self.entries else None

    @property
    def keys(self) -> list[str]:
        """The digits of each entry: the game's, or else its place in the menu, a hint apart."""
        own_keys = [entry.key for entry in self.entries]
        if any(own_keys):
            return own_keys
        places = map(str, range(1, _NUMBERED + 1))
        return ["" if entry.id == HINT else next(places, "") for entry in self.entries]

    @property
    def shown_keys(self) -> list[str]:
        """The keys, except those that a label has in it already, as in `Step to 17`."""
        return [
            "" if entry.key in re.findall(r"\d+", entry.label.plain) else key
            for key, entry in zip(self.keys, self.entries, strict=True)
        ]

    def highlight(self, index: int) -> None:
        self.index = index % max(len(self.entries), 1)
        self._digits = ""

    def go_to(self, wanted: int | str) -> None:
        """Highlight the entry with this id, or else the first."""
        ids = [entry.id for entry in self.entries]
        self.highlight(ids.index(wanted) if wanted in ids else 0)

    def refill(self, entries: Sequence[Entry]) -> None:
        """Take the same menu as it has been drawn afresh, and stay on the same entry."""
        current, digits = self.entry, self._digits
        self.entries = entries
        self.go_to(current.id if current else 0)
        self._digits = digits

    def type(self, digit: str) -> bool:
        """Highlight the entry that has these digits beside it. True if that also chooses it.

        A number inside a label, such as a cell's, is typed to see where it leads, and may have
        more digits to come. So it only highlights.
        """
        keys = self.keys
        for digits in (self._digits + digit, digit):
            alike = [key for key in keys if key.startswith(digits)]
            if alike:
                self.highlight(keys.index(min(alike, key=len)))
                self._digits = digits
                return set(alike) == {digits} and bool(self.shown_keys[self.index])
        return False

    def find(self, spot: str | None) -> int | None:
        """The entry that a spot stands for: the highlighted one, or else its first."""
        spots = [entry.spot for entry in self.entries]
        if spot is None or spot not in spots:
            return None
        return self.index if spots[self.index] == spot else spots.index(spot)


def buttons(labels: dict[str, str]) -> list[Entry]:
    return [Entry(name, Text(label)) for name, label in labels.items()]
