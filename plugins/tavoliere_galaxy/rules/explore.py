"""Explore: G13 to G15."""

from bisect import insort
from collections.abc import Mapping, Sequence
from functools import cache

from tavoliere import N_, Call, Deck, Move, Steps

from .. import notation
from ..notation import ABANDON, DONE, PLACE, PLACE_TOP, REARRANGE, SCOUT, STOCK, rules
from ..state.galaxy import Galaxy
from ..state.tiles.powers.explore import ExtraTile, Rearrange, ScoutToTop
from ..terms import Colour, colours_of
from .tariff import tariff_of


@rules.choice("G12", N_("Stock or Scout with an explorer."), secret=True)
def explore(galaxy: Galaxy, seat: int, abandoned: int) -> list[Move]:
    empire = galaxy.players[seat]
    crew = empire.crew("explore") if empire.lent else empire.workers.get("explore")
    if not crew:
        return []
    may_scout = bool(abandoned or galaxy.set_aside or galaxy.bag)  # G15
    may_stock = not abandoned
    moves = _tasks(colours_of(crew), may_stock, may_scout).copy()
    for face in empire.developments + empire.worlds:
        moves.append(ABANDON[face])
    return moves


@cache
def _tasks(explorers: tuple[Colour, ...], may_stock: bool, may_scout: bool) -> list[Move]:
    moves = []
    if may_stock:
        moves += [STOCK[die] for die in explorers]
    if may_scout:
        moves += [SCOUT[die] for die in explorers]
    return moves


_EXPLORE_ON = (explore(0),)


def _next_explorer(galaxy: Galaxy, seat: int) -> Sequence[Call]:
    empire = galaxy.players[seat]
    return _EXPLORE_ON if "explore" in empire.workers or empire.lent else ()


@rules.on(explore, STOCK)
def stock(galaxy: Galaxy, seat: int, abandoned: int, die: Colour) -> Steps:
    empire = galaxy.players[seat]
    empire.spend(die, "explore")
    credits = galaxy.pay(seat, tariff_of(galaxy, seat).stock_pay(die))
    galaxy.emit(notation.STOCKED, seat, die=die, credits=credits)
    return _next_explorer(galaxy, seat)


@rules.on(explore, ABANDON)
def abandon(galaxy: Galaxy, seat: int, abandoned: int, face: str) -> Steps:
    empire = galaxy.players[seat]
    empire.stack(galaxy.faces[face].stack).remove(face)
    if empire.covered:
        empire.covered = tuple(other for other in empire.covered if other != face)
    galaxy.set_aside.append(galaxy.options.tile_set.tile_of[face])
    if len(galaxy.set_aside) == 1 and not galaxy.bag:
        galaxy.relist()  # the others have something to Scout for again
    return [explore(abandoned + 1)]


@rules.on(explore, SCOUT)
def scout(galaxy: Galaxy, seat: int, abandoned: int, die: Colour) -> Steps:
    empire = galaxy.players[seat]
    empire.spend(die, "explore")
    if die == "alien":
        empire.alien_scouted = True
    powers = empire.powers.of(ScoutToTop)
    to_top = bool(powers) and any(power.takes(die) for power in powers)
    draws = min(abandoned, len(galaxy.options.tile_set.tiles))  # a save may claim any number
    draws += tariff_of(galaxy, seat).scout_tiles()
    # Unless the bag may run out, there is no need to look into it before each draw. A rule in a
    # file may ask a question first, and others may draw meanwhile.
    may_run_out = len(galaxy.bag) < draws or galaxy.table.written
    draw = draw_tile() if may_run_out else take_tile()
    return [*[draw] * draws, place_tile(to_top), *_next_explorer(galaxy, seat)]


@rules.step
def draw_tile(galaxy: Galaxy, seat: int) -> Steps:
    """Draw a tile, after refilling the bag if it is empty."""
    if galaxy.set_aside and not galaxy.bag:  # G15
        galaxy.emit(notation.REFILLED, count=len(galaxy.set_aside))
        _refill(galaxy)
    return [take_tile()]


def _refill(galaxy: Galaxy) -> None:
    galaxy.bag.put_back(galaxy.set_aside)
    galaxy.set_aside = []


def _bag(galaxy: Galaxy, seat: int) -> Deck[str]:
    return galaxy.bag


def tile_names(galaxy: Galaxy) -> Mapping[str, str]:
    return galaxy.options.tile_set.names


@rules.luck(_bag, "G14", N_("Draw a tile from the bag."), names=tile_names)
def take_tile(galaxy: Galaxy, seat: int, tile: str) -> Steps:
    insort(galaxy.players[seat].hand, tile)
    if galaxy.listener:
        galaxy.emit(notation.DREW.citing(_rule(galaxy)), seat, tile=tile)
    return None


@rules.choice("G14", N_("Place a tile, either side up."), secret=True)
def place_tile(galaxy: Galaxy, seat: int, to_top: bool) -> list[Move]:
    empire, backs = galaxy.players[seat], galaxy.options.tile_set.tiles
    moves: list[Move] = []
    for tile in empire.hand:
        moves += (PLACE[tile], PLACE[backs[tile]])
    if to_top:
        faces = [move.args[0] for move in moves]
        moves += [PLACE_TOP[face] for face in faces if empire.stack(galaxy.faces[face].stack)]
    return moves


# A step's arguments go by position: this one is `to_top`.
_PLACE_AT_BOTTOM = place_tile(False)


@rules.on(place_tile, PLACE)
def place_below(galaxy: Galaxy, seat: int, to_top: bool, face: str) -> Steps:
    put_in_stack(galaxy, seat, face)
    return [place_tile(to_top)] if galaxy.players[seat].hand else None


@rules.on(place_tile, PLACE_TOP)
def place_on_top(galaxy: Galaxy, seat: int, to_top: bool, face: str) -> Steps:
    put_in_stack(galaxy, seat, face, top=True)
    return [place_tile(to_top)]


def put_in_stack(galaxy: Galaxy, seat: int, face: str, *, top: bool = False) -> None:
    empire, stack = galaxy.players[seat], galaxy.faces[face].stack
    empire.hand.remove(galaxy.options.tile_set.tile_of[face])
    faces = empire.stack(stack)
    if top:
        empire.covered += (faces[0],)
    faces.insert(0 if top else len(faces), face)
    if galaxy.listener:
        placed = notation.PLACED.citing(_rule(galaxy, top=top))
        galaxy.emit(placed, seat, tile=face, stack=stack, top=top)


def _rule(galaxy: Galaxy, *, top: bool = False) -> str:
    """Tiles are drawn and placed at set-up too, and only a power puts one on top."""
    if galaxy.phase == "setup":
        return "G3"
    return "G31" if top else "G14"


@rules.choice("G31", N_("Rearrange your stacks?"))
def offer_rearrange(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    if empire.powers.of(Rearrange) and (empire.developments or empire.worlds):
        return [REARRANGE[()], DONE[()]]
    return []


@rules.on(offer_rearrange, REARRANGE)
def rearrange(galaxy: Galaxy, seat: int) -> Steps:
    empire, tile_of = galaxy.players[seat], galaxy.options.tile_set.tile_of
    empire.hand = sorted(tile_of[face] for face in empire.developments + empire.worlds)
    empire.developments = []
    empire.worlds = []
    empire.covered = ()
    return [_PLACE_AT_BOTTOM]


rules.decline(offer_rearrange, DONE)


@rules.step
def extra_tile(galaxy: Galaxy, seat: int) -> Steps:
    """Draw and place the tiles that powers add to exploring."""
    empire = galaxy.players[seat]
    powers = empire.powers.of(ExtraTile)
    if powers and empire.alien_scouted:
        credits = galaxy.pay(seat, 1)
        galaxy.emit(notation.EARNED, seat, credits=credits, chips=0, tile=powers[0].tile)
    empire.alien_scouted = False
    return [draw_tile(), _PLACE_AT_BOTTOM] * len(powers) if powers else None


@rules.step
def return_abandoned(galaxy: Galaxy, seat: None) -> Steps:
    """Put the abandoned tiles back in the bag."""
    _refill(galaxy)
    return None
