"""Sets of cells: how they hang together, what lies round them, and what they are worth."""

from collections.abc import Collection, Iterable, Sequence

from .board import CENTRE, Board


def groups(board: Board, cells: Iterable[int]) -> list[list[int]]:
    """The connected groups of these cells, largest first, each in rising order."""
    ungrouped = set(cells)
    found = []
    while ungrouped:
        group = [min(ungrouped)]
        ungrouped.remove(group[0])
        for cell in group:  # which grows on the way
            touching = ungrouped.intersection(board.neighbours[cell])
            ungrouped -= touching
            group += touching
        found.append(sorted(group))
    return sorted(found, key=len, reverse=True)


def border(board: Board, cells: Collection[int]) -> list[int]:
    """The other cells that touch any of these, in rising order."""
    touching = {neighbour for cell in cells for neighbour in board.neighbours[cell]}
    return sorted(touching.difference(cells))


def ring_score(board: Board, cells: Iterable[int], weights: Sequence[int] | None = None) -> int:
    """What these cells are worth, with a weight for each ring, outer first.

    By default the outer ring is worth 1, and each ring inward 1 more. The centre is worth nothing.
    """
    if weights is None:
        weights = range(1, board.rings + 1)
    if len(weights) != board.rings:
        raise ValueError(f"{board.rings} rings need as many weights, not {len(weights)}")
    return sum(weights[board.depth(cell)] for cell in cells if cell != CENTRE)
