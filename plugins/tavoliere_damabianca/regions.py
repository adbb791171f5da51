"""Sets of cells: how they hang together, what lies round them, and what they are worth."""

from collections.abc import Collection, Iterable, Sequence

from .board import CENTRE, Board


def groups(board: Board, cells: Iterable[int]) -> list[list[int]]:
    """The connected groups of these cells, largest first, each in rising order."""
    left, found = set(cells), []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            touching = left.intersection(board.neighbours[cell])
            left -= touching
            group += touching
        found.append(sorted(group))
    return sorted(found, key=len, reverse=True)


def border(board: Board, cells: Collection[int]) -> list[int]:
    """The other cells that touch any of these, in rising order."""
    return sorted({it for cell in cells for it in board.neighbours[cell]}.difference(cells))


def ring_score(board: Board, cells: Iterable[int], weights: Sequence[int] | None = None) -> int:
    """What these cells are worth, with a weight for each ring, outer first.

    By default the outer ring is worth 1, and each ring inward 1 more. The centre is worth nothing.
    """
    if weights is None:
        weights = range(1, board.rings + 1)
    if len(weights) != board.rings:
        raise ValueError(f"{board.rings} rings need as many weights, not {len(weights)}")
    return sum(weights[board.depth(cell)] for cell in cells if cell != CENTRE)
