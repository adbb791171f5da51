"""Which tiles to abandon before a Scout, and what the Scout should then gain."""

from typing import NamedTuple

from ..state.tiles.faces import Face
from ..terms import PHASE_OF, STACKS, Stack
from .appraisal import Appraisal
from .bag import MOST_DRAWS, best_draws

# For each place that is open in a stack, top first: what it gains from 1, 2, … draws.
Openings = list[list[float]]


class Scouting(NamedTuple):
    gain: float
    abandoned: list[Face]


class Site:
    """One of a seat's stacks, with the workers that are about to build on it."""

    def __init__(self, appraisal: Appraisal, stack: Stack) -> None:
        empire, phase = appraisal.empire, PHASE_OF[stack]
        self.appraisal, self.stack = appraisal, stack
        self.faces = [appraisal.tiles.faces[key] for key in empire.stack(stack)]
        self.dice = len(empire.waiting_on(stack))
        self.is_active = phase in appraisal.galaxy.selected
        self._lower: Openings = []
        if self.is_active:
            self.dice += len(empire.workers.get(phase, ()))

    def worth(self, faces: list[Face]) -> float:
        """What the stack would be worth at the end of the round, if it held these tiles."""
        if not self.is_active:
            return self.appraisal.stack_worth(faces, self.dice)
        worth, credits, _built, spent = self.appraisal.building(faces, self.dice)
        return worth + self.appraisal.prices.credit * (credits - spent)

    def outcome(self, faces: list[Face]) -> tuple[float, Openings]:
        """The same worth, and the places under these tiles in which a new one would matter."""
        appraisal = self.appraisal
        left = len(faces)
        dice = self.dice
        if self.is_active:
            worth, credits, built, spent = appraisal.building(faces, dice)
            worth += appraisal.prices.credit * (credits - spent)
            left = left - built
            dice = dice - spent
        else:
            worth = appraisal.stack_worth(faces, dice)
        if left > 2:
            return worth, []
        self._lower = self._lower or self._lower_places()
        if left:
            return worth, self._lower[left - 1 :]
        return worth, [best_draws(appraisal, self.stack, dice, builds=self.is_active), *self._lower]

    def _lower_places(self) -> Openings:
        """The second and third places get about the best of half the draws."""
        price = self.appraisal.price
        best = best_draws(self.appraisal, self.stack, 0, builds=False)
        spare = price["spare_tile"]
        return [
            [spare + share * best[draw // 2] for draw in range(MOST_DRAWS)]
            for share in (price["second_tile"], price["third_tile"])
        ]


def best_scouting(appraisal: Appraisal, abandoned: int = 0) -> Scouting | None:
    """Try abandoning the worst tile, the two worst, and so on. There may be nothing to draw."""
    galaxy = appraisal.galaxy
    if not (galaxy.bag or galaxy.set_aside):
        return None
    sites = [Site(appraisal, stack) for stack in STACKS]
    kept = [site.faces.copy() for site in sites]
    outcomes = [site.outcome(site.faces) for site in sites]
    before = outcomes[0][0] + outcomes[1][0]
    spare = appraisal.price["spare_tile"]
    draws = abandoned + appraisal.tariff.scout_tiles()
    best = _after_drawing(outcomes, draws, spare)
    most = 0
    tiles: list[tuple[float, int, Face]] = []
    if galaxy.bag:  # or else the same tiles would only come back
        for side, site in enumerate(sites):
            tiles += [(site.worth([face]), side, face) for face in site.faces]
        tiles.sort(key=lambda tile: tile[0])
    for count, (_worth, side, face) in enumerate(tiles, 1):
        kept[side].remove(face)
        outcomes[side] = sites[side].outcome(kept[side])
        if (worth := _after_drawing(outcomes, draws + count, spare)) > best:
            best, most = worth, count
    return Scouting(best - before, [face for _worth, _side, face in tiles[:most]])


def _after_drawing(outcomes: list[tuple[float, Openings]], draws: int, spare: float) -> float:
    """The worth of both stacks, as the place that gains most takes the best tile that is left."""
    (worth, ones), (more, others) = outcomes
    for draw in reversed(range(min(draws, MOST_DRAWS))):
        if others and (not ones or others[0][draw] > ones[0][draw]):
            ones, others = others, ones
        worth += ones[0][draw] if ones else spare
        ones = ones[1:]
    return worth + more
