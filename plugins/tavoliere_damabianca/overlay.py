"""`Overlay`: an extension's part that only marks some cells."""

from typing import Any, ClassVar

import attrs

from tavoliere import BadData, Part, Viewer
from tavoliere.display import mark

from .language import _


@attrs.define
class Overlay(Part):
    """A variant's part that is a set of cells, all marked alike and seen by everybody.

    A subclass gives the `symbol` and `label` of its marks, and may give their `colour`.
    """

    cells: set[int] = attrs.Factory(set)

    symbol: ClassVar[str]
    label: ClassVar[str]
    colour: ClassVar[str] = "blue"
    unordered = frozenset({"cells"})
    derived = frozenset({"marks"})

    def view(self, viewer: Viewer) -> dict[str, Any]:
        cells = sorted(self.cells)
        marks = [mark(cell, self.symbol, self.label, self.colour) for cell in cells]
        return {"cells": cells, "marks": marks}

    def validate(self, state: Any) -> None:
        on_board = state.options.board.cells
        if stray := self.cells.difference(on_board):
            cause = _("There is no cell {cell} on a board of {size} cells.")
            raise BadData("cells", cause.format(cell=min(stray), size=len(on_board)))
