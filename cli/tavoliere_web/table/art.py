"""`Art`: panels as JSON data. Each small picture is sent once, and then named by its number."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import chain

from tavoliere.display import Panel, Piece, Tray

from .messages import Json


class Art:
    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}
        self._unsent: dict[int, str] = {}

    def unsent(self) -> dict[int, str]:
        """The pictures that the page does not have yet."""
        unsent, self._unsent = self._unsent, {}
        return unsent

    def panel(self, panel: Panel) -> Json:
        rows = [[self._tray(tray) for tray in row] for row in panel.rows]
        return panel._asdict() | {"rows": rows, "badge": self._number(panel.badge)}

    def _tray(self, tray: Tray) -> Json:
        pieces = [self.piece(it) for it in tray.pieces]
        return tray._asdict() | {"pieces": pieces, "svg": self._number(tray.svg)}

    def piece(self, piece: Piece) -> Json:
        pieces = [self.piece(it) for it in piece.pieces]
        return piece._asdict() | {"pieces": pieces, "svg": self._number(piece.svg)}

    def _number(self, svg: str) -> int | None:
        if svg and hash(svg) not in self._numbers:
            self._numbers[hash(svg)] = number = len(self._numbers)
            self._unsent[number] = svg
        return self._numbers[hash(svg)] if svg else None


def spots_in(things: Iterable[Json]) -> Iterator[str]:
    """Every spot in some panels, trays or pieces."""
    for thing in things:
        if spot := thing.get("spot"):
            yield spot
        if isinstance(svg := thing["svg"], str):
            yield from map(unescape, re.findall(r'data-spot="([^"]*)"', svg))
        yield from spots_in(chain(thing.get("pieces", ()), *thing.get("rows", ())))
