"""Which phases the other players will select, guessed from what everybody can see."""

from math import exp
from operator import mul

from ..state.galaxy import Galaxy
from ..terms import PHASES, STACKS
from .weights import FORECAST


def signs(galaxy: Galaxy, seat: int) -> list[float]:
    """Public facts that hint at the phase a seat will select."""
    empire, faces = galaxy.players[seat], galaxy.faces
    # Only this total is public while the dice are being assigned.
    rolled = len(empire.cup) + sum(map(len, empire.workers.values())) + bool(empire.assignment)
    started, near = [], []
    for stack in STACKS:
        tiles = empire.stack(stack)
        missing = faces[tiles[0]].cost - len(empire.waiting_on(stack)) if tiles else 0
        started.append(float(bool(tiles)))
        near.append(float(bool(tiles) and 2 * missing <= rolled + 1))
    worlds = sum([faces[key].colour not in (None, "gray") for key in empire.tableau])
    goods = len(empire.goods)
    balance = max(-4, min(4, empire.credits - len(empire.citizenry)))
    return [1.0, balance, *started, *near, min(3, worlds - goods), min(2, goods)]


def selection_chances(galaxy: Galaxy, seat: int) -> list[float]:
    """The chance that a seat selects each phase."""
    facts = signs(galaxy, seat)
    odds = [exp(sum(map(mul, row, facts))) for row in FORECAST]
    total = sum(odds)
    return [it / total for it in odds]


def forecast(galaxy: Galaxy, seat: int) -> tuple[list[float], list[float]]:
    """For each phase, its chance without this seat, and how much the others want it."""
    missed, wanted = [1.0] * len(PHASES), [0.0] * len(PHASES)
    if galaxy.seats == 2 and galaxy.options.spare_die:  # G11
        faces = galaxy.options.tile_set.dice["home"].faces
        missed = [1 - faces.count(phase) / len(faces) for phase in PHASES]
    for other in range(galaxy.seats):
        if other != seat:
            for at, chance in enumerate(selection_chances(galaxy, other)):
                missed[at] *= 1 - chance
                wanted[at] += chance / (galaxy.seats - 1)
    return [1 - it for it in missed], wanted
