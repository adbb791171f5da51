"""The cells on which a roll can end, and the best walks to each.

A roll of 6 among many citizens allows 300,000 walks. So a varied sample is tried first, and then
each cell that it has missed is searched for by itself.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count, islice, zip_longest
from operator import itemgetter
from typing import NamedTuple

from ..notation import JUMP, TO
from ..state.town import Town
from .walks import Walk

_SAMPLE = 45_000  # shared between the steps of the roll and the ways to take each
# Up to so many steps and neighbours, no search is ever given up.
_STANDARD_STEPS = 6
_STANDARD_NEIGHBOURS = 4
_MOST_TRIES = 6_000  # beyond them, the steps that all the searches together may try
_LONGEST = 20


class Reach(NamedTuple):
    """Whole walks, the most useful first. If `sure`, no walk ends on any other cell."""

    walks: list[Walk]
    sure: bool


def reach(start: Walk, threatened: Collection[int]) -> Reach:
    assert start.match is not None
    town: Town = start.match.state
    if town.steps > _LONGEST:
        return Reach([], sure=False)
    board = town.options.board
    ways = max(len(board.neighbours[cell]) for cell in board.cells)
    walks, sure = _sample(start, _SAMPLE // (ways**2 * max(town.steps, _STANDARD_STEPS)))
    if not sure:
        others = {cell for cell, seat in town.held.items() if seat != start.seat}
        walls = others | {*town.options.blocked}
        missed = sorted({*board.cells} - walls - {walk.head for walk in walks})
        exact = town.steps <= _STANDARD_STEPS and ways <= _STANDARD_NEIGHBOURS
        limit = None if exact else _MOST_TRIES // max(len(missed), 1)
        searches = [_search(start, cell, _distances(town, cell, walls), limit) for cell in missed]
        walks += chain.from_iterable(search.walks for search in searches)
        sure = all(search.sure for search in searches)
    return Reach(_best(walks, threatened), sure and not any(walk.steps_owed for walk in walks))


def _sample(start: Walk, width: int) -> Reach:
    """Every walk, for as long as there are no more than `width` at a step."""
    finished = []
    layer = [start]
    sure = True
    while layer:
        walks = [after for walk in layer for after in walk.onward()]
        finished += [walk for walk in walks if walk.match is None]
        layer = [walk for walk in walks if walk.match is not None]
        if len(layer) > width:
            layer = _varied(layer, width)
            sure = False
    return Reach(finished, sure)


def _varied(walks: Iterable[Walk], most: int) -> list[Walk]:
    """Walks from each last cell in turn. Each gain, largest first, comes before any repeat."""
    repeats: Counter[tuple[int, int, int]] = Counter()
    by_head = defaultdict(list)
    for walk in walks:
        rescued, jumped = len(walk.rescued), len(walk.jumped)
        repeats[walk.head, rescued, jumped] += 1
        rank = repeats[walk.head, rescued, jumped], -(rescued + jumped)
        by_head[walk.head].append((rank, walk))
    queues = [sorted(ranked, key=itemgetter(0)) for ranked in by_head.values()]
    in_turn = filter(None, chain.from_iterable(zip_longest(*queues)))
    return [walk for _rank, walk in islice(in_turn, most)]


def _search(start: Walk, cell: int, distances: dict[int, int], limit: int | None) -> Reach:
    """One walk that ends on a cell, if there is any."""

    def is_near(head: int, steps: int) -> bool:
        return distances.get(head, _LONGEST + 1) <= steps

    def onward(walk: Walk) -> Iterator[Walk]:
        """A step that leads too far away is not even tried."""
        assert walk.match is not None
        left = walk.match.state.steps - 1
        for step in walk.steps():
            if step.kind not in (TO, JUMP) or is_near(step.args[-1], left):
                yield walk.after(step)

    def can_reach(walk: Walk) -> bool:
        if walk.match is None:
            return False
        town = walk.match.state
        left_behind = cell in town.touched and cell not in walk.column
        return not left_behind and is_near(walk.head, town.steps)

    waiting = [start]
    tried = count()
    while waiting:
        for walk in onward(waiting.pop()):
            if walk.match is None and walk.head == cell:
                return Reach([walk], sure=True)
            if next(tried) == limit:
                return Reach([], sure=False)
            if can_reach(walk):
                waiting.append(walk)
    return Reach([], sure=True)


def _distances(town: Town, goal: int, walls: Collection[int]) -> dict[int, int]:
    """From each cell, no fewer steps than these can bring a convoy's head to the goal."""
    neighbours = town.options.board.neighbours
    distances = {goal: 0}
    edge = [goal]
    for cell in edge:
        near = neighbours[cell]
        beyond = (far for over in near if over in town.citizens for far in neighbours[over])
        for other in (*near, *beyond):
            if other not in distances and other not in walls:
                distances[other] = distances[cell] + 1
                edge.append(other)
    return distances


def _best(walks: Iterable[Walk], threatened: Collection[int]) -> list[Walk]:
    """Leave out a walk if another to its cell is no less safe, and gains no fewer citizens."""
    firsts: dict[tuple[int, ...], Walk] = {}
    for walk in walks:
        wounded, exposed = walk.danger(threatened)
        key = wounded, -len(walk.rescued), -len(walk.jumped), exposed, walk.steps_owed, walk.head
        firsts.setdefault(key, walk)
    best = []
    kept: dict[tuple[int, int], list[list[int]]] = defaultdict(list)
    for (*costs, owed, head), walk in sorted(firsts.items()):
        if not any(_is_no_worse(others, costs) for others in kept[head, owed]):
            kept[head, owed].append(costs)
            best.append(walk)
    return best


def _is_no_worse(costs: list[int], others: list[int]) -> bool:
    return all(cost <= other for cost, other in zip(costs, others, strict=True))
