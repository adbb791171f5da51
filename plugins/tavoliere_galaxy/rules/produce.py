"""Produce: G19."""

from tavoliere import N_, Move, Steps

from ..notation import PRODUCE, rules
from ..state.galaxy import Galaxy
from ..terms import Colour, colours_of


@rules.choice("G12", N_("Put a producer on a world, as a good."))
def produce(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    producers = empire.workers.get("produce")
    if not producers:
        return []
    colours = colours_of(producers)
    faces = galaxy.faces
    moves = []
    for world in sorted(empire.tableau):
        if faces[world].colour and len(empire.goods.get(world, ())) < empire.capacity(faces[world]):
            moves += [PRODUCE[die, world] for die in colours]
    return moves


@rules.on(produce, PRODUCE)
def make_good(galaxy: Galaxy, seat: int, die: Colour, world: str) -> Steps:
    empire = galaxy.players[seat]
    empire.take(die, "produce")
    empire.goods.setdefault(world, []).append(die)
    return [produce()]
