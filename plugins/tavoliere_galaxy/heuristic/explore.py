"""Choosing tiles: place set-up, and when exploring."""

from tavoliere import Move

from ..notation import ABANDON, DONE, PLACE, PLACE_TOP, REARRANGE, SCOUT, STOCK
from ..rules.tariff import Pay
from ..state.tiles.faces import Face
from ..state.tiles.powers.explore import ExtraTile
from ..terms import PHASE_OF, STACKS, colours_of
from .appraisal import Appraisal
from .scouting import Site, best_scouting

# A second plan is offered to a search only if it is within this many points of the best.
_CLOSE = 0.8
# Rearranging takes a player's time, so it must gain this many points.
_WORTH_REARRANGING = 0.1

Tile = tuple[Face, Face]


def explore(appraisal: Appraisal, abandoned: int) -> list[list[Move]]:
    """Abandon some tiles and Scout, or Stock with every explorer."""
    empire = appraisal.empire
    crew = empire.crew("explore")
    pay = {die: appraisal.tariff.stock_pay(die) for die in colours_of(crew)}
    rewarded = "alien" if empire.powers.of(ExtraTile) else None
    scout = min(pay, key=lambda die: (pay[die], die != rewarded))
    stocking = [STOCK[die] for die in pay for _die in range(crew.count(die))]
    stocking.sort(key=lambda move: -pay[move.args[0]])
    if len(set(pay.values())) > 1:  # after a bonus, a Scout may be better than more credits
        del stocking[1:]
    scouting = best_scouting(appraisal, abandoned)
    if scouting is None:
        return [[SCOUT[scout]] if abandoned else stocking]
    plan = [*(ABANDON[face.key] for face in scouting.abandoned), SCOUT[scout]]
    if abandoned:
        return [plan]
    # The other explorers can Stock, so it is the last one's credits that a Scout must beat.
    others = min(appraisal.tariff.stock_income() * (len(crew) - 1), appraisal.room())
    after = others - len(empire.workers.get("explore", ())) - _builders(appraisal)
    lead = scouting.gain * appraisal.patience
    if appraisal.rules:
        stocked = Pay(min(pay[scout], appraisal.room(others)), 0)
        lead += appraisal.reward("scouted") - appraisal.reward("stocked", pay=stocked)
    lead -= appraisal.money(min(pay[scout], appraisal.room(others)), after)
    plans = [plan, stocking] if lead > 0 else [stocking, plan]
    return plans if abs(lead) < _CLOSE else plans[:1]


def _builders(appraisal: Appraisal) -> int:
    """The dice that the tiles on hand will use up later in this round."""
    stacks = [stack for stack in STACKS if PHASE_OF[stack] in appraisal.galaxy.selected]
    sites = [Site(appraisal, stack) for stack in stacks]
    buildings = [appraisal.building(site.faces, site.dice) for site in sites]
    return sum([building.spent - building.credits for building in buildings])


def _tiles(appraisal: Appraisal, keys: list[str]) -> list[Tile]:
    """Both faces of some tiles, in the set's order so that names settle no tie."""
    faces, backs = appraisal.tiles.faces, appraisal.tiles.tiles
    return [(faces[tile], faces[back]) for tile, back in backs.items() if tile in keys]


def start_stacks(appraisal: Appraisal) -> list[list[Move]]:
    hand = _tiles(appraisal, appraisal.empire.hand)
    merit = appraisal.merit
    worths = {
        PLACE[development.key]: merit(development) + merit(world)
        for (development, _back), (_front, world) in zip(hand, hand[::-1], strict=True)
    }
    return [[move] for move in sorted(worths, key=lambda move: -worths[move])]


def place_tile(appraisal: Appraisal, to_top: bool) -> list[list[Move]]:
    """The whole hand in its best order, or else the two sides of a last tile."""
    hand = _tiles(appraisal, appraisal.empire.hand)
    sites = [Site(appraisal, stack) for stack in STACKS]
    if len(hand) > 1:
        return [_lay_out(sites, hand, to_top)]
    sides = [_placings(site, [face], to_top)[0] for site, face in zip(sites, hand[0], strict=True)]
    sides.sort(key=lambda side: -side[0])
    return [[move] for gain, move in sides if gain > sides[0][0] - _CLOSE]


def _placings(site: Site, faces: list[Face], to_top: bool) -> list[tuple[float, Move]]:
    """For each face, the better way to add it to a stack, and what that gains."""
    held = site.faces
    before = site.worth(site.faces)
    found = []
    for face in faces:
        gain = site.worth([*held, face]) - before
        kind = PLACE
        if to_top and held and (on_top := site.worth([face, *held]) - before) > gain:
            gain, kind = on_top, PLACE_TOP
        # Deep in a stack every tile gains the same, but one day it may come up.
        found.append((gain + 0.01 * site.appraisal.merit(face), kind[face.key]))
    return found


def _lay_out(sites: list[Site], hand: list[Tile], to_top: bool) -> list[Move]:
    """Place the face that gains most, and again, until the hand is empty. The sites change."""
    moves = []
    sides = [[tile[side] for tile in hand] for side in (0, 1)]
    options = [_placings(site, faces, to_top) for site, faces in zip(sites, sides, strict=True)]
    while options[0]:
        choices = [
            (gain, side, place)
            for side in (0, 1)
            for place, (gain, _move) in enumerate(options[side])
        ]
        _gain, side, place = max(choices)
        site, move = sites[side], options[side][place][1]
        moves.append(move)
        site.faces.insert(0 if move.kind is PLACE_TOP else len(site.faces), sides[side][place])
        del sides[0][place], sides[1][place], options[1 - side][place]
        options[side] = _placings(site, sides[side], to_top)
    return moves


def offer_rearrange(appraisal: Appraisal) -> list[list[Move]]:
    """Rearrange if laying the tiles out afresh makes better stacks."""
    sites = [Site(appraisal, stack) for stack in STACKS]
    before = sum([site.worth(site.faces) for site in sites])
    held = [appraisal.tiles.tile_of[face.key] for site in sites for face in site.faces]
    for site in sites:
        site.faces = []
    _lay_out(sites, _tiles(appraisal, held), to_top=False)
    if sum([site.worth(site.faces) for site in sites]) > before + _WORTH_REARRANGING:
        return [[REARRANGE[()]], [DONE[()]]]
    return [[DONE[()]]]
