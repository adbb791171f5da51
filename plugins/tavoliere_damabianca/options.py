"""The options that every game on this board has."""

from functools import cached_property
from typing import Any, ClassVar, Self

import attrs

from tavoliere import N_, BadData, Options, option
from tavoliere.rules.vocabulary import Vocabulary

from .board import MOST_CELLS, MOST_RAYS, MOST_RINGS, Board
from .cards import Cards
from .deck_file import deck_text, read_deck
from .language import _
from .vocabulary import vocabulary


@attrs.frozen(slots=False, kw_only=True)
class BoardOptions(Options):
    """The board and its deck. A game on the kit subclasses this to add its own options."""

    vocabulary: ClassVar[Vocabulary] = vocabulary

    rays: int = option(
        18,
        N_("The cells in each ring."),
        low=6,
        high=MOST_RAYS,
        label=N_("Cells in a ring"),
        rare=True,
    )
    rings: int = option(
        5, N_("The rings round the centre."), low=2, high=MOST_RINGS, label=N_("Rings"), rare=True
    )
    opposites: bool | None = option(
        None,
        N_("Opposite cells of the outer and inner rings touch. By default, if the rays are even."),
        label=N_("Opposite cells touch"),
        rare=True,
    )
    diagonals: bool = option(
        False,
        N_("Cells one ray and one ring apart are neighbours too."),
        label=N_("Diagonal steps"),
    )
    links: tuple[tuple[int, int], ...] = option(
        (),
        N_("Pairs of cells that are neighbours."),
        low=1,
        high=MOST_CELLS,
        label=N_("Linked cells"),
        rare=True,
    )
    cards: Any = option(
        None,
        N_("A CSV file that describes the deck. By default, the stand-in."),
        read=read_deck,
        label=N_("Deck file"),
        rare=True,
    )

    @cached_property
    def board(self) -> Board:
        """The board that these options describe."""
        return Board.of(
            self.rays,
            self.rings,
            opposites=self.opposites,
            diagonals=self.diagonals,
            links=self.links,
        )

    @cached_property
    def deck(self) -> Cards:
        """What is printed on each card."""
        size = self.rays * self.rings
        return Cards.stand_in(size) if self.cards is None else Cards.described(self.cards, size)

    def deck_text(self) -> str:
        """The deck as a CSV file, which `tavoliere scaffold` writes for an owner to fill in."""
        return deck_text(self.deck)

    def complete(self) -> Self:
        if self.opposites and self.rays % 2:
            cause = _("Opposite cells need an even number of rays, and there are {rays}.")
            raise BadData.clash(cause.format(rays=self.rays), "opposites", "rays")
        self._check_links()
        if self.cards is not None:
            self.deck  # noqa: B018 (building it checks it)
        if self.opposites is None:
            return attrs.evolve(self, opposites=self.rays % 2 == 0)
        return self

    def _check_links(self) -> None:
        seen = set()
        for one, other in map(sorted, self.links):
            if one == other:
                cause = _("Cell {cell} cannot be linked to itself.")
                raise BadData("options.links", cause.format(cell=one))
            if (one, other) in seen:
                cause = _("Cells {one} and {other} are linked twice.")
                raise BadData("options.links", cause.format(one=one, other=other))
            self.check_cells("links", (one, other))
            seen.add((one, other))

    def check_cells(self, option: str, cells: tuple[int, ...]) -> None:
        """Raise `BadData` unless an option's cells are on the board, and all different."""
        size = self.rays * self.rings
        for index, cell in enumerate(cells):
            if not 1 <= cell <= size:
                cause = _("There is no cell {cell} on a board of {size} cells.")
                raise BadData.clash(cause.format(cell=cell, size=size), option, "rays", "rings")
            if cell in cells[:index]:
                cause = _("Cell {cell} is named twice.")
                raise BadData(f"options.{option}", cause.format(cell=cell))
