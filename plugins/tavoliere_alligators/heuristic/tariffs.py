"""`Tariff`: what a variant file's rules pay at one kind of moment, cell by cell."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from .appraisal import TownAppraisal

PLACE_FACTS = ("cell", "ring", "on")


@lru_cache(maxsize=256)
def _shared_memo(key: Hashable) -> dict[Any, Any]:
    return {}


class Tariff:
    """It keeps its answers; and from turn to turn, if nothing but the place can alter them."""

    def __init__(self, appraisal: TownAppraisal, moment: str) -> None:
        self._appraisal = appraisal
        self._moment = moment
        self._memo: dict[Any, Any] = {}
        if appraisal.depends_only_on(moment, PLACE_FACTS):
            board = appraisal.state.options.board
            self._memo = _shared_memo((appraisal.written, moment, board, appraisal.terrain))

    def at(self, cell: int, rescued: int = 0, convoy: int | None = None) -> float:
        """What the player gets there, after so many rescues in this turn."""
        key = cell, rescued, convoy
        gain: float | None = self._memo.get(key)
        if gain is None:
            facts = self._appraisal.after(rescued) | {"cell": cell}
            if convoy is not None:
                facts["convoy"] = convoy
            gain = self._memo[key] = self._appraisal.moment(self._moment, facts, gained=rescued)
        return gain

    def everywhere(self) -> dict[float, list[int]]:
        """The cells that pay or cost anything, by how much."""
        if "everywhere" not in self._memo:
            cells = defaultdict(list)
            for cell in self._appraisal.state.options.board.cells:
                if gain := self.at(cell):
                    cells[gain].append(cell)
            self._memo["everywhere"] = dict(cells)
        found: dict[float, list[int]] = self._memo["everywhere"]
        return found
