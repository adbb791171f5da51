"""The options and the state of Lichen."""

from typing import Any, Self

import attrs

from tavoliere import N_, BadData, Catalogue, Deck, ScoreSheet, State, Viewer, option
from tavoliere_damabianca import BoardOptions, groups, mark, ring_score

_ = Catalogue(__name__).gettext
COLOURS = ("red", "green", "yellow", "magenta")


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
    """`lichen` holds each seat's cells. Every card is drawn face up, so nothing is secret."""

    deck: Deck[int]
    lichen: list[set[int]]
    cracks: set[int] = attrs.Factory(set)

    derived = frozenset({"marks"})

    @classmethod
    def new(cls, options: LichenOptions, seats: int) -> Self:
        return cls(Deck(options.board.cells), [set() for _seat in range(seats)])

    def is_bare(self, cell: int) -> bool:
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

    def view(self, viewer: Viewer) -> dict[str, Any]:
        lichen = [sorted(cells) for cells in self.lichen]
        marks = [mark(cell, "#", N_("crack"), "grey") for cell in sorted(self.cracks)]
        for seat, cells in enumerate(lichen):
            marks += [mark(cell, "ABCD"[seat], N_("lichen"), COLOURS[seat], seat) for cell in cells]
        return {
            "deck": list(self.deck),
            "lichen": lichen,
            "cracks": sorted(self.cracks),
            "marks": marks,
        }

    def validate(self) -> None:
        if len(self.lichen) != self.seats:
            raise BadData("lichen", _("It needs one list of cells for each player."))
        covered = [cell for cells in (self.cracks, *self.lichen) for cell in cells]
        for field, cells in (("lichen", covered), ("deck", list(self.deck))):
            if len(set(cells).intersection(self.options.board.cells)) < len(cells):
                raise BadData(field, _("A cell is off the board, or is named twice."))
