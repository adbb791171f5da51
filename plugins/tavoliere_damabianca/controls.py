"""`BoardControls`: the `Controls` of a game on this board."""

from collections.abc import Iterable, Mapping, Sequence

from tavoliere import Move
from tavoliere.display import Controls, Offer, Scene, Stage

from .gaps import cell_gaps, where
from .language import _
from .marks import added_marks, described, own_marks

__all__ = ["BoardControls"]


def cells(spots: Iterable[str]) -> list[int]:
    """The cells among some spots."""
    return [int(name) for name in spots if name.isdecimal()]


class BoardControls(Controls):
    """Each cell is a spot named by its number, and stands for the moves whose `cell` it is."""

    def things(self, scene: Scene, cell: int) -> list[str]:
        """The names of what is on a cell: by default, the labels of its marks."""
        marks = own_marks(self.game, scene) + added_marks(self.game, scene)
        return [described(it["label"], it.get("text", "")) for it in marks if it["cell"] == cell]

    def explain(self, name: str, scene: Scene) -> str | None:
        if not name.isdecimal():
            return None
        links = (
            _("linked to {cell}").format(cell=it) for it in self.options.board.linked(int(name))
        )
        things = ", ".join([*filter(None, self.things(scene, int(name))), *links])
        return _("Cell {cell}: {things}.").format(cell=name, things=things) if things else None

    def gaps(self, name: str, scene: Scene) -> Mapping[str, int]:
        return {"cell": int(name)} if name.isdecimal() else {}

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer, cell = super().offer(move, scene), move.fields.get("cell")
        return offer if cell is None else offer._replace(spot=str(cell), key=str(cell))

    def stages(self, moves: Sequence[Move]) -> list[Stage]:
        """A gap is pointed at if its name, or its neighbours in every move, show it is a cell."""
        pointed = cell_gaps(self.options.board, moves)
        return [
            Stage(it.gap, where(it.gap, pointed), True) if it.gap in pointed else it
            for it in super().stages(moves)
        ]
