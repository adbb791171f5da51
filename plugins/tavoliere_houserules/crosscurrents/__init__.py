"""H4: on some rings the alligators go the other way."""

from functools import cached_property
from typing import Self

import attrs

from tavoliere import N_, BadData, Rules, option
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town
from tavoliere_damabianca import mark

from ..overriding import Show, Shown

rules = Rules(__name__)
_ = rules.catalogue.gettext


@attrs.frozen(slots=False, kw_only=True)
class CrosscurrentsOptions(AlligatorsOptions):
    reversed_rings: tuple[int, ...] = option(
        None,
        N_("The rings whose alligators go the other way; 1 is the outer. By default, 2 and 4."),
        low=1,
        high=12,
        label=N_("Reversed rings"),
    )

    @cached_property
    def reversed_cells(self) -> list[int]:
        return [cell for ring in self.reversed_rings for cell in self.board.ring(ring - 1)]

    @cached_property
    def ahead(self) -> tuple[int, ...]:
        usual = super().ahead
        behind = {usual[cell]: cell for cell in self.reversed_cells}
        return tuple(behind.get(cell, onward) for cell, onward in enumerate(usual))

    def complete(self) -> Self:
        self = super().complete()
        if self.reversed_rings is None:
            return attrs.evolve(self, reversed_rings=(2, 4) if self.rings >= 4 else (2,))
        for ring in self.reversed_rings:
            if ring > self.rings:
                cause = _("There is no ring {ring} on a board of {rings} rings.")
                raise BadData.clash(
                    cause.format(ring=ring, rings=self.rings), "reversed_rings", "rings"
                )
            if self.reversed_rings.count(ring) > 1:
                cause = _("Ring {ring} is named twice.").format(ring=ring)
                raise BadData("options.reversed_rings", cause)
        return self


@rules.override("town_marks")
def show_reversed_rings(usual: Show, town: Town) -> Shown:
    options = town.options
    assert isinstance(options, CrosscurrentsOptions)
    # A sign on every cell would crowd the board.
    cells = (cell for cell in options.reversed_cells if options.board.ray(cell) % 6 == 0)
    symbol = "↺" if options.clockwise else "↻"
    return usual(town) + [mark(cell, symbol, N_("reversed ring"), "blue") for cell in cells]


CROSSCURRENTS = ALLIGATORS.extend(
    id="crosscurrents",
    title=N_("Crosscurrents"),
    description=N_("On some rings, the alligators go the other way."),
    house_rule=True,
    rules=rules,
    options=CrosscurrentsOptions,
)
