"""`BoardControls`: the `Controls` of a game on this board."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from tavoliere import Move
from tavoliere.display import Controls, Offer, Scene, Stage, is_count
from tavoliere.display.marks import things_on
from tavoliere.display.stages import END_NAMES, START_NAMES, cell_question

from .board import Board
from .language import _

__all__ = ["BoardControls"]

_PLACE_NAMES = START_NAMES | END_NAMES


def cells_among(spots: Iterable[str]) -> list[int]:
    """The cells among some spots."""
    return [int(name) for name in spots if name.isdecimal()]


class BoardControls(Controls):
    """Each cell is a spot named by its number, and stands for the moves whose `cell` it is."""

    def things(self, scene: Scene, cell: int) -> list[str]:
        """The names of what is on a cell: by default, the labels of its marks."""
        return things_on(cell, self.game, scene)

    def explain(self, name: str, scene: Scene) -> str | None:
        if not name.isdecimal():
            return super().explain(name, scene)
        cell = int(name)
        things = [thing for thing in self.things(scene, cell) if thing]
        for other in self.options.board.linked(cell):
            things.append(_("linked to {cell}").format(cell=other))
        if not things:
            return None
        return _("Cell {cell}: {things}.").format(cell=name, things=", ".join(things))

    def gaps(self, name: str, scene: Scene) -> Mapping[str, int]:
        by_name = {"cell": int(name)} if name.isdecimal() else {}
        return super().gaps(name, scene) or by_name

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer = super().offer(move, scene)
        cell = move.fields.get("cell")
        return offer if cell is None else offer._replace(spot=str(cell), key=str(cell))

    def stages(self, moves: Sequence[Move]) -> list[Stage]:
        """A gap is pointed at if its name, or its neighbours in every move, show it is a cell."""
        cell_gaps = _cell_gaps(self.options.board, moves)
        stages = []
        for stage in super().stages(moves):
            if stage.gap in cell_gaps and stage.gap not in moves[0].kind.components:
                stage = Stage(stage.gap, cell_question(stage.gap, cell_gaps), pointed=True)
            stages.append(stage)
        return stages


def _cell_gaps(board: Board, moves: Sequence[Move]) -> list[str]:
    """The gaps that are cells in these moves, which are of one kind.

    Both a cell and a count are declared as `int`, so names and values have to tell them apart.
    """
    gaps = moves[0].kind.gaps
    numbers = {gap: [move.fields[gap] for move in moves] for gap in gaps if gaps[gap] is int}
    found = {gap for gap in numbers if gap == "cell" or gap.endswith("_cell")}
    possible = {
        gap: values
        for gap, values in numbers.items()
        if not is_count(gap) and set(values) <= set(board.cells)
    }
    for gap, values in possible.items():
        # A `target` that is only ever 1, 2 or 3 is more likely a seat.
        highest = max(values)
        counts_up = highest == len(set(values)) and highest < len(board.cells)
        if gap in _PLACE_NAMES and not counts_up:
            found.add(gap)
    for one, other in combinations(possible, 2):
        pairs = set(zip(possible[one], possible[other], strict=True))
        # A single pair may touch by chance.
        is_evidence = len(pairs) > 1 or {one, other} <= _PLACE_NAMES
        if is_evidence and all(end in board.neighbours[start] for start, end in pairs):
            found |= {one, other}
    return [gap for gap in gaps if gap in found]
