"""H3: cells that alligators never enter."""

from collections.abc import Callable
from typing import Annotated, Self

import attrs

from tavoliere import N_, BadData, Rules, option
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town
from tavoliere_damabianca import Placed, mark

from ..overriding import Show, Shown

rules = Rules(__name__)
_ = rules.catalogue.gettext


@attrs.frozen(slots=False, kw_only=True)
class SanctuariesOptions(AlligatorsOptions):
    safe: Annotated[tuple[int, ...], Placed("⌂", N_("sanctuary"), "cyan")] = option(
        None,
        N_("Cells that alligators never enter. By default, one on each ring."),
        low=1,
        high=72 * 12,
        label=N_("Safe cells"),
    )

    @property
    def closed_to_alligators(self) -> tuple[int, ...]:
        return (*super().closed_to_alligators, *(self.safe or ()))

    def complete(self) -> Self:
        all_usual = self.safe is None and self.max_length is None
        self = super().complete()
        if all_usual:  # on a small board, the usual alligator would leave no room
            self = attrs.evolve(self, max_length=min(self.max_length, self.rays - 2))
        if self.safe is None:
            self = attrs.evolve(self, safe=self._usual_safe_cells())
        self._check_safe_cells()
        return self

    def _usual_safe_cells(self) -> tuple[int, ...]:
        """A quarter of the way round from each ring's manhole, since a swarm's are half way."""
        board = self.board
        taken = {*self.every_manhole, *self.blocked}
        starts = {board.depth(cell): board.ray(cell) for cell in self.manholes}
        quarter = self.rays // 4
        cells = {board.cell(starts.get(depth, 0) - quarter, depth) for depth in range(self.rings)}
        return tuple(sorted(cells - taken))

    def _check_safe_cells(self) -> None:
        self.check_cells("safe", self.safe)
        if both := set(self.safe).intersection(self.every_manhole):
            cause = _("Cell {cell} is a manhole, so it cannot be safe.").format(cell=min(both))
            raise BadData.clash(cause, "safe", "manholes")
        for depth in range(self.rings):
            if (left := len(set(self.board.ring(depth)) - set(self.safe))) <= self.max_length:
                cause = _("Ring {ring} needs more than {most} cells that are not safe, not {left}.")
                cause = cause.format(ring=depth + 1, most=self.max_length, left=left)
                raise BadData.clash(cause, "safe", "max_length")


@rules.override("next_cell")
def pass_safe_cells(usual: Callable[[Town, int], int], town: Town, cell: int) -> int:
    cell = usual(town, cell)
    while cell in town.options.closed_to_alligators:
        cell = usual(town, cell)
    return cell


@rules.override("town_marks")
def show_safe_cells(usual: Show, town: Town) -> Shown:
    cells = town.options.closed_to_alligators
    return usual(town) + [mark(cell, "⌂", N_("sanctuary"), "cyan") for cell in cells]


SANCTUARIES = ALLIGATORS.extend(
    id="sanctuaries",
    title=N_("Sanctuaries"),
    description=N_("A few cells are safe: alligators pass them by."),
    house_rule=True,
    rules=rules,
    options=SanctuariesOptions,
)
