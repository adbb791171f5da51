"""Sets of cells: how they hang together, and what lies round them."""

from collections.abc import Collection, Iterable

from .boards import Board, CellName


def groups(board: Board[CellName], cells: Iterable[CellName]) -> list[list[CellName]]:
    """The connected groups of these cells, largest first, each in the board's order."""
    ungrouped = set(cells)
    found = []
    for cell in board.in_order(ungrouped):
        if cell in ungrouped:
            group = group_of(board, cell, ungrouped)
            ungrouped -= group
            found.append(board.in_order(group))
    return sorted(found, key=len, reverse=True)


def group_of(board: Board[CellName], cell: CellName, cells: Collection[CellName]) -> set[CellName]:
    """A cell, with all those of `cells` that are connected to it."""
    group = {cell}
    queue = [cell]
    for reached in queue:  # which grows on the way
        for neighbour in board.neighbours[reached]:
            if neighbour in cells and neighbour not in group:
                group.add(neighbour)
                queue.append(neighbour)
    return group


def border(board: Board[CellName], cells: Collection[CellName]) -> list[CellName]:
    """The other cells that touch any of these, in the board's order."""
    touching = {neighbour for cell in cells for neighbour in board.neighbours[cell]}
    return board.in_order(touching.difference(cells))
