"""Mudflats for learning agents."""

from collections.abc import Mapping
from typing import Any

from tavoliere import Move
from tavoliere.rl import Encoding

from .flats import FULL


class MudflatsEncoding(Encoding):
    """A move is its verb, and then an action for each gap."""

    def actions(self) -> list[str]:
        cells = self.options.board.cells
        return [
            *(kind.verb for kind in self.game.table.moves),
            *(f"{gap} {cell}" for gap in ("cell", "source", "target") for cell in cells),
            *(f"armies {count}" for count in range(1, FULL)),
        ]

    def spell(self, move: Move) -> list[str]:
        return [move.kind.verb, *(f"{gap} {value}" for gap, value in move.fields.items())]

    def observe(self, view: Mapping[str, Any], seat: int) -> dict[str, list[float]]:
        cells = self.places(self.options.board.cells)
        seats = len(view["players"])
        blocks = {f"armies_{place}": [0.0] * len(cells) for place in range(seats)}
        for cell, owner in view["owners"].items():
            blocks[f"armies_{(owner - seat) % seats}"][cells[int(cell)]] = view["armies"][cell]
        battle = view["battle"] or {}
        return blocks | {
            "mission": self.counts(view["players"][seat]["mission"], cells),
            "target": self.counts([battle.get("target")], cells),
            "attack": [battle.get("armies", 0), battle.get("total", 0)],
        }
