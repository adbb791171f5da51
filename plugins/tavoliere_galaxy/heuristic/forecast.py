"""What the other players will select and gain, guessed from what everybody can see."""

from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from ..rules.tariff import tariff_of
from ..state.galaxy import Galaxy
from ..state.tiles.powers.assign import Reassign
from ..state.tiles.powers.phased import Income, Lend
from ..terms import PHASES, STACKS
from .weights import Weights


class Forecast(NamedTuple):
    """For each phase: its chance without this seat, and what selecting it gives a rival."""

    chances: list[float]
    favours: list[float]


def signs(galaxy: Galaxy, seat: int, left: float) -> tuple[float, ...]:
    """Public facts that hint at what a seat wants, with so many rounds left after this one."""
    empire, faces = galaxy.players[seat], galaxy.faces
    tariff = tariff_of(galaxy, seat)
    # Only the dice as a whole are public while they are being assigned.
    rolled = sum(empire.workers.values(), empire.cup)
    if empire.assignment:
        rolled = [*rolled, empire.assignment.die]
    reach = 0.8 + 0.3 * len(rolled) + 0.6 * min(2, len(empire.powers.of(Reassign)))
    late = max(0.0, 1 - left / 3)
    credits = min(empire.credits, 7) - min(len(empire.citizenry), 4)
    facts = [1.0, late, credits / 3 * (1 - late), min(len(rolled), 12) / 4]
    for stack in STACKS:
        if tiles := empire.stack(stack):
            face = faces[tiles[0]]
            missing = min(12, tariff.cost(face) - len(empire.waiting_on(stack)))
            chance = 1 / (1 + exp(1.2 * (max(0, missing) - reach)))
            facts += 1.0, chance, chance * min(face.cost, 8) / 3, min(len(tiles) - 1, 2)
        else:
            facts += 0.0, 0.0, 0.0, 0.0
    prices, goods = galaxy.options.tile_set.trade_prices, empire.goods
    held = [0]
    vacant = [0]
    for key in empire.tableau:
        if price := prices.get(faces[key].colour):  # type: ignore[arg-type]
            worlds = held if key in goods else vacant
            worlds.append(min(price, 8))
    facts += min(len(held) - 1, 3), max(held) / 4, min(len(vacant) - 1, 3), max(vacant) / 4
    paid = [0.0] * len(PHASES)
    for income in empire.powers.of(Income):
        paid[PHASES.index(income.phase)] += 0.5 if income.per or income.only_with else 1
    for lend in empire.powers.of(Lend):
        paid[PHASES.index(lend.phase)] += 1
    return (*facts, *paid)


@lru_cache(maxsize=64)
def _wishes(weights: Weights, facts: tuple[float, ...]) -> tuple[list[float], list[float]]:
    """The chance that a seat selects each phase, and its gain from the phase if it does not."""
    odds = [exp(min(50, sum(map(mul, row, facts)))) for row in weights.selection]
    total = sum(odds)
    gains = [max(0.0, sum(map(mul, row, facts))) for row in weights.favour]
    return [share / total for share in odds], gains


def forecast(galaxy: Galaxy, seat: int, weights: Weights, left: float) -> Forecast:
    missed = [1.0] * len(PHASES)
    gains = [0.0] * len(PHASES)
    if galaxy.seats == 2 and galaxy.options.spare_die:  # G11
        faces = galaxy.options.tile_set.dice["home"].faces
        missed = [1 - faces.count(phase) / len(faces) for phase in PHASES]
    for other in range(galaxy.seats):
        if other != seat:
            chances, theirs = _wishes(weights, signs(galaxy, other, left))
            missed = [miss * (1 - chance) for miss, chance in zip(missed, chances, strict=True)]
            gains = [total + gain for total, gain in zip(gains, theirs, strict=True)]
    favours = [miss * gain / (galaxy.seats - 1) for miss, gain in zip(missed, gains, strict=True)]
    return Forecast([1 - miss for miss in missed], favours)
