"""Setting up: G2 and G3."""

from tavoliere import N_, Deck, Move, Steps

from ..notation import FOUNDED, PLACE, rules
from ..state.galaxy import Galaxy
from ..terms import Stack
from .build import join_tableau
from .explore import draw_tile, put_in_stack, tile_names


@rules.step
def found_empire(galaxy: Galaxy, seat: int) -> Steps:
    """Give a player their first dice and credit, and draw their first tiles."""
    empire = galaxy.players[seat]
    empire.credits = 1
    empire.cup = ["home"] * 3
    empire.citizenry = ["home"] * 2
    return [draw_faction(), draw_home_world(), draw_tile(), draw_tile()]


def _factions(galaxy: Galaxy, seat: int) -> Deck[str]:
    return galaxy.factions


def _home_worlds(galaxy: Galaxy, seat: int) -> Deck[str]:
    return galaxy.home_worlds


@rules.luck(_factions, "G2", N_("Draw a faction."), names=tile_names)
def draw_faction(galaxy: Galaxy, seat: int, faction: str) -> Steps:
    halves = (faction, galaxy.options.tile_set.factions[faction])
    galaxy.emit(FOUNDED, seat, tiles=halves)
    return [step for half in halves for step in join_tableau(galaxy, seat, half)]


@rules.luck(_home_worlds, "G2", N_("Draw a home world."), names=tile_names)
def draw_home_world(galaxy: Galaxy, seat: int, world: str) -> Steps:
    galaxy.emit(FOUNDED, seat, tiles=(world,))
    return join_tableau(galaxy, seat, world)


@rules.choice(
    "G3", N_("Choose one face to build. The other tile starts the other stack."), secret=True
)
def start_stacks(galaxy: Galaxy, seat: int) -> list[Move]:
    backs = galaxy.options.tile_set.tiles
    return [PLACE[face] for tile in galaxy.players[seat].hand for face in (tile, backs[tile])]


@rules.on(start_stacks, PLACE)
def place_both(galaxy: Galaxy, seat: int, face: str) -> Steps:
    put_in_stack(galaxy, seat, face)
    other: Stack = "world" if galaxy.faces[face].stack == "development" else "development"
    for tile in galaxy.players[seat].hand.copy():
        put_in_stack(galaxy, seat, galaxy.options.tile_set.side(tile, other))
    return None
