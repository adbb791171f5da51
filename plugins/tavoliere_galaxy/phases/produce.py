"""Produce: G19."""

from tavoliere import N_, Move, Steps

from ..galaxy import Galaxy
from ..notation import PRODUCE, rules
from ..terms import Colour, colours_of


@rules.choice("G12", N_("Put a producer on a world, as a good."))
def produce(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    producers = colours_of(empire.crew("produce"))
    if not producers:
        return []
    worlds = [
        face.key
        for face in galaxy.tableau(seat)
        if len(empire.goods.get(face.key, ())) < empire.capacity(face)
    ]
    return [PRODUCE[die, world] for world in sorted(worlds) for die in producers]


@rules.on(produce, PRODUCE)
def make_good(galaxy: Galaxy, seat: int, die: Colour, world: str) -> Steps:
    empire = galaxy.players[seat]
    empire.take(die, "produce")
    empire.goods.setdefault(world, []).append(die)
    return [produce()]
