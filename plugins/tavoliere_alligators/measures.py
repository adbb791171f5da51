"""What a simulation measures in Alligators: who is eaten, who is wounded, and where."""

from collections import Counter
from typing import Any

from tavoliere import Match
from tavoliere.lab import Measure, Measures

from .notation import EATEN, PLAY, RESCUED, WOUNDED, _


class AlligatorsMeasures(Measures):
    def declare(self) -> list[Measure]:
        board = self.options.board
        cells = {cell: str(cell) for cell in board.cells}
        rings = {ring: _("Ring {number}").format(number=ring) for ring in range(1, board.rings + 1)}
        rings |= {1: _("Outer ring"), board.rings: _("Inner ring")}
        return [
            Measure("rescued", _("Citizens rescued")),
            Measure("eaten", _("Citizens eaten")),
            Measure("wounds", _("Wounds")),
            Measure("extra_turns", _("Extra turns")),
            Measure("eaten_by_ring", _("Citizens eaten, by ring"), "breakdown", rings),
            Measure("wounds_by_ring", _("Wounds, by ring"), "breakdown", rings),
            Measure("eaten_by_cell", _("Citizens eaten, by cell"), "map", cells),
            Measure("wounds_by_cell", _("Wounds, by cell"), "map", cells),
        ]

    def take(self, match: Match) -> dict[str, Any]:
        cells: dict[str, list[int]] = {EATEN.name: [], WOUNDED.name: [], RESCUED.name: []}
        extra_turns = 0
        for event in match.events():
            if event.kind in cells:
                cells[event.kind].append(event.data["cell"])
            elif event.kind == "move" and event.data["move"].kind is PLAY:
                extra_turns += 1
        taken: dict[str, Any] = {"rescued": len(cells[RESCUED.name]), "extra_turns": extra_turns}
        depth = self.options.board.depth
        for name, places in (("eaten", cells[EATEN.name]), ("wounds", cells[WOUNDED.name])):
            taken[name] = len(places)
            taken[f"{name}_by_ring"] = Counter(depth(cell) + 1 for cell in places)
            taken[f"{name}_by_cell"] = Counter(places)
        return taken
