"""H5: more alligators, which share rings and hold each other up."""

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
class SwarmOptions(AlligatorsOptions):
    extra_manholes: Annotated[tuple[int, ...], Placed("◎", N_("extra manhole"), "grey")] = option(
        None,
        N_("Where more alligators start. By default, across from the two innermost manholes."),
        low=1,
        high=72 * 12,
        label=N_("Extra manholes"),
    )

    @property
    def every_manhole(self) -> tuple[int, ...]:
        return (*super().every_manhole, *(self.extra_manholes or ()))

    def complete(self) -> Self:
        self = super().complete()
        if self.extra_manholes is None:
            innermost = sorted(self.manholes, key=self.board.depth)[-2:]
            across = {self.board.along(cell, self.rays // 2) for cell in innermost}
            cells = across.difference(self.closed_to_alligators)
            return attrs.evolve(self, extra_manholes=tuple(sorted(cells)))
        self.check_cells("extra_manholes", self.extra_manholes)
        if both := set(self.extra_manholes).intersection(self.manholes):
            cause = _("Cell {cell} is a manhole already.").format(cell=min(both))
            raise BadData.clash(cause, "extra_manholes", "manholes")
        return self


@rules.override("alligators_share_rings")
def share_rings(usual: Callable[[Town], bool], town: Town) -> bool:
    return True


@rules.override("alligator_halts")
def halt_behind_another(
    usual: Callable[..., bool], town: Town, body: list[int], cells: list[int]
) -> bool:
    beasts = (cell for cell in cells if cell in town.held and town.held[cell] is None)
    return any(cell not in body for cell in beasts) or usual(town, body, cells)


@rules.override("town_marks")
def show_extra_manholes(usual: Show, town: Town) -> Shown:
    assert isinstance(town.options, SwarmOptions)
    cells = town.options.extra_manholes
    return usual(town) + [mark(cell, "◎", N_("extra manhole"), "grey") for cell in cells]


SWARM = ALLIGATORS.extend(
    id="swarm",
    title=N_("Swarm"),
    description=N_("More alligators come out, and queue behind each other."),
    house_rule=True,
    rules=rules,
    options=SwarmOptions,
)
