"""What each player may know, and how the rest is dealt again."""

from typing import Any

from tavoliere import Dealer, Viewer

from ..notation import rules
from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..terms import COLUMNS, STACKS, Colour, in_order


@rules.method
def view(galaxy: Galaxy, viewer: Viewer) -> dict[str, Any]:
    is_assigning = any(empire.assignment for empire in galaxy.players)
    revealed = galaxy.phase not in ("roll", "assign") and not is_assigning
    scores = galaxy.score().scores
    return {
        "selected": sorted(galaxy.selected),
        "pool": galaxy.pool,
        **({"bag": list(galaxy.bag)} if viewer.sees_all else {}),
        "bag_size": len(galaxy.bag),
        "set_aside": sorted(galaxy.set_aside),
        "players": [
            _empire(empire, own=viewer.sees(seat), revealed=revealed) | {"score": scores[seat]}
            for seat, empire in enumerate(galaxy.players)
        ],
    }


def _empire(empire: Empire, *, own: bool, revealed: bool) -> dict[str, Any]:
    cup, assignment = empire.cup, empire.assignment
    workers = {column: empire.workers.get(column, []).copy() for column in COLUMNS}
    if assignment:
        workers[assignment.phase].append(assignment.die)
    if not (own or revealed):  # everybody knows which dice went under the cup, and no more
        cup = cup + [die for dice in workers.values() for die in dice]
        workers = {}
        assignment = None
    shown = None if own else 1
    return {
        "credits": empire.credits,
        "chips": empire.chips,
        "tableau": sorted(empire.tableau),
        "goods": {world: sorted(goods) for world, goods in sorted(empire.goods.items())},
        "cup": sorted(cup),
        "citizenry": sorted(empire.citizenry),
        "workers": {column: sorted(dice) for column, dice in workers.items() if dice},
        **({"selection": {"phase": assignment.phase, "die": assignment.die}} if assignment else {}),
        "lent": sorted(empire.lent),
        "paid": sorted(empire.paid),
        "developments": empire.developments[:shown],
        "developments_size": len(empire.developments),
        "worlds": empire.worlds[:shown],
        "worlds_size": len(empire.worlds),
        "developers": sorted(empire.developers),
        "settlers": sorted(empire.settlers),
        **({"hand": sorted(empire.hand)} if own else {}),
        "hand_size": len(empire.hand),
    }


@rules.method
def redeal(galaxy: Galaxy, dealer: Dealer) -> None:
    tiles, bag = galaxy.options.tile_set, galaxy.bag
    others = [empire for seat, empire in enumerate(galaxy.players) if seat != dealer.seat]
    for empire in others:
        if buried := empire.developments[1:] + empire.worlds[1:]:
            bag.put_back([tiles.tile_of[face] for face in buried if face not in empire.covered])
        if empire.hand:
            bag.put_back(empire.hand)
    for empire in others:
        if empire.hand:
            empire.hand = sorted(dealer.deal(bag, len(empire.hand)))
        for stack in STACKS:
            faces = empire.stack(stack)
            for depth in range(1, len(faces)):
                if faces[depth] not in empire.covered:
                    faces[depth] = tiles.side(dealer.deal(bag, 1)[0], stack)
        if galaxy.phase == "assign":
            dice: list[Colour] = sum(empire.workers.values(), empire.cup)
            empire.cup = []
            empire.workers = {}
            for die in in_order(dice):
                column: Any = dealer.pick(tiles.dice[die].faces)
                empire.assign(die, column)
