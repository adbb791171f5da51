"""The options and the state of Lichen."""

from typing import Annotated

import attrs

from tavoliere import N_, BadData, Catalogue, Deck, ScoreSheet, State, option
from tavoliere.components import Discards, Pieces
from tavoliere_damabianca import BoardOptions, CardNumber, Cell, groups, ring_score

_ = Catalogue(__name__).gettext


@attrs.frozen(slots=False, kw_only=True)
class LichenOptions(BoardOptions):
    cracks: int = option(10, N_("The cells on which nothing grows."), high=100)
    seasons: int = option(12, N_("The rounds in a game."), low=1, high=200)
    patch: int = option(3, N_("The fewest cells in a patch that scores."), low=1, high=20)

    def seat(self, players: int) -> None:
        if self.cracks + players > len(self.board.cells):
            cause = _("The board is too small for the cracks and a cell for each player.")
            raise BadData.clash(cause, "cracks", "rays", "rings")


@attrs.define
class Wall(State[LichenOptions]):
    deck: Annotated[Deck[CardNumber], Discards()]
    lichen: Annotated[list[set[Cell]], Pieces(N_("lichen"))]  # a set for each seat
    cracks: Annotated[set[Cell], Pieces(N_("crack"), shape="square")]

    def is_bare(self, cell: Cell) -> bool:
        return not any(cell in cells for cells in (self.cracks, *self.lichen))

    def score(self) -> ScoreSheet:
        board = self.options.board
        sheet = ScoreSheet(self.seats)
        patches = [
            [group for group in groups(board, cells) if len(group) >= self.options.patch]
            for cells in self.lichen
        ]
        by_ring = (sum(ring_score(board, patch) for patch in own) for own in patches)
        sheet.add(N_("Patches, by ring"), by_ring, "L6")
        sheet.add(N_("Largest patch"), (max(map(len, own), default=0) for own in patches), "L7")
        return sheet

    def validate(self) -> None:
        if any(cells & self.cracks for cells in self.lichen):
            raise BadData("cracks", _("Nothing grows on a crack."))
