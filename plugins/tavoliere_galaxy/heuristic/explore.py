"""Choosing tiles: at set-up, and when exploring."""

from tavoliere import Move

from ..notation import ABANDON, DONE, PLACE, PLACE_TOP, REARRANGE, SCOUT, STOCK
from ..rules.explore import STOCK_CREDITS, stock_pay
from ..state.tiles.faces import Face
from ..state.tiles.powers import ExtraTile
from ..terms import PHASE_OF, STACKS, Stack, colours_of
from .appraisal import Appraisal

# No tile is so bad that being rid of it is worth more than this.
_WORST = 5.0
# A second move is offered to a search only if it is within this many points of the best.
_CLOSE = 0.6


def _shortfall(appraisal: Appraisal, key: str) -> float:
    """How far a tile falls short of one that is worth keeping."""
    short = appraisal.weights.picky - appraisal.merit(appraisal.tiles.faces[key])
    return max(0.0, min(_WORST, short))


def _unwanted(appraisal: Appraisal) -> list[Move]:
    """The move that abandons the first poor tile, if there is one."""
    empire = appraisal.empire
    if appraisal.galaxy.bag:  # from an empty bag the same tile would only come back
        for key in empire.developments + empire.worlds:
            if _shortfall(appraisal, key):
                return [ABANDON[key]]
    return []


def _need(appraisal: Appraisal, stack: Stack, more: int = 0) -> float:
    """The worth of another tile in a stack, after `more` have been added."""
    empire, weights = appraisal.empire, appraisal.weights
    held, phase = empire.stack(stack), PHASE_OF[stack]
    worths = (weights.first_tile, weights.second_tile, weights.second_tile / 3)
    need = worths[len(held) + more] * appraisal.future if len(held) + more < len(worths) else 0.0
    if not more and phase in appraisal.galaxy.selected:
        builders = len(empire.workers.get(phase, ())) + len(empire.waiting_on(stack))
        idle = builders - sum([empire.cost(appraisal.tiles.faces[key]) for key in held])
        need += weights.ready * max(0, min(3, idle)) / 2
    return need


def scouting(appraisal: Appraisal) -> list[float]:
    """The worth of a first Scout, a second, and so on."""
    if not (appraisal.galaxy.bag or appraisal.galaxy.set_aside):
        return []
    needs = [_need(appraisal, stack, more) for stack in STACKS for more in (0, 1)]
    needs.sort(reverse=True)
    tops = appraisal.empire.developments[:1] + appraisal.empire.worlds[:1]
    shortfall = sum([_shortfall(appraisal, key) for key in tops])
    needs[0] += appraisal.weights.renewal * shortfall * appraisal.future
    return [need * appraisal.patience for need in needs]


def explore(appraisal: Appraisal, abandoned: int) -> list[Move]:
    empire = appraisal.empire
    crew = empire.crew("explore")
    pay = {die: stock_pay(empire, die) for die in colours_of(crew)}
    stocker = max(pay, key=pay.__getitem__)
    rewarded = "alien" if empire.powers.of(ExtraTile) else None
    scout = SCOUT[min(pay, key=lambda die: (pay[die], die != rewarded))]
    if abandoned:
        return _unwanted(appraisal) or [scout]
    # The other explorers can Stock, so it is the last one's credits that a Scout must beat.
    others = STOCK_CREDITS * (len(crew) - 1)
    credits = min(pay[stocker], appraisal.room(others))
    stock = appraisal.money(credits, others - len(empire.workers.get("explore", ())))
    lead = max(scouting(appraisal), default=-_WORST) - stock
    if lead < -_CLOSE:
        return [STOCK[stocker]]
    moves = [*(_unwanted(appraisal) or [scout]), STOCK[stocker]]
    return moves[:1] if lead > _CLOSE else moves if lead > 0 else moves[::-1]


def _hand(appraisal: Appraisal) -> list[tuple[Face, Face]]:
    """Both faces of each tile in the hand, in the set's order so that names settle no tie."""
    tiles, hand = appraisal.tiles, appraisal.empire.hand
    if len(hand) > 1:
        hand = sorted(hand, key=list(tiles.tiles).index)
    return [(tiles.faces[tile], tiles.faces[tiles.tiles[tile]]) for tile in hand]


def start_stacks(appraisal: Appraisal) -> list[Move]:
    hand, merit = _hand(appraisal), appraisal.merit
    worths = {
        PLACE[development.key]: merit(development) + merit(world)
        for (development, _back), (_front, world) in zip(hand, hand[::-1], strict=True)
    }
    return sorted(worths, key=lambda move: -worths[move])


def place_tile(appraisal: Appraisal, to_top: bool) -> list[Move]:
    """The best face for each stack, so that the better tiles end up nearer the top."""
    choices = []
    hand = [[(appraisal.merit(face), face) for face in tile] for tile in _hand(appraisal)]
    needs = [_need(appraisal, stack) for stack in STACKS]
    for side, stack in enumerate(STACKS):
        # A tile whose other face is wanted more is kept for the other stack, if one can be.
        suited = [
            it for it in hand if it[side][0] + needs[side] >= it[1 - side][0] + needs[1 - side]
        ]
        merit, face = max((tile[side] for tile in suited or hand), key=lambda it: it[0])
        held = appraisal.empire.stack(stack)
        on_top = to_top and held and merit > appraisal.merit(appraisal.tiles.faces[held[0]])
        move = (PLACE_TOP if on_top else PLACE)[face.key]
        choices.append((bool(suited), merit + needs[side], move))
    choices.sort(key=lambda it: it[:2], reverse=True)
    (_suited, best, move), (_suited, second, other) = choices
    # While the hand holds several tiles, the two moves differ mostly in their order.
    return [move, other] if len(hand) == 1 and second > best - 2 * _CLOSE else [move]


def offer_rearrange(appraisal: Appraisal) -> list[Move]:
    """Rearrange if a better tile is buried, or if a tile's other face is much better."""
    tiles = appraisal.tiles
    for stack in STACKS:
        held = appraisal.empire.stack(stack)
        merits = [appraisal.merit(tiles.faces[key]) for key in held]
        backs = [appraisal.merit(tiles.faces[tiles.partner[key]]) for key in held]
        turned = any(back > merit + 1 for merit, back in zip(merits, backs, strict=True))
        if held and (turned or max(merits) > merits[0]):
            return [REARRANGE[()], DONE[()]]
    return [DONE[()]]
