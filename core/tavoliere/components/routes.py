"""Getting about a board: counted walks, and the shortest ways round obstacles."""

from collections.abc import Collection, Container, Iterator, Sequence

from .boards import Board, CellName


def next_steps(
    board: Board[CellName], path: Sequence[CellName], obstacles: Container[CellName] = ()
) -> list[CellName]:
    """Where a walk can go on from the last cell of `path`, never touching a cell twice."""
    neighbours = board.neighbours[path[-1]]
    return [cell for cell in neighbours if cell not in path and cell not in obstacles]


def walks(
    board: Board[CellName], start: CellName, steps: int, obstacles: Container[CellName] = ()
) -> Iterator[tuple[CellName, ...]]:
    """Every walk of exactly so many steps, as its cells from `start` on.

    Their number nearly triples with each step, so offer a long walk one step at a time.
    """

    def going_on(path: list[CellName]) -> Iterator[tuple[CellName, ...]]:
        if len(path) > steps:
            yield tuple(path)
            return
        for cell in next_steps(board, path, obstacles):
            longer = path.copy()
            longer.append(cell)
            yield from going_on(longer)

    return going_on([start])


def distances(
    board: Board[CellName], targets: Collection[CellName], obstacles: Container[CellName] = ()
) -> dict[CellName, int]:
    """The fewest steps to a target, from each cell that has a way to one.

    A target may be an obstacle, such as a piece to be caught, but no way leads through one.
    """
    found = dict.fromkeys(board.in_order(targets), 0)
    queue = list(found)
    for cell in queue:
        for neighbour in board.neighbours[cell]:
            if neighbour not in found and neighbour not in obstacles:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found


def shortest_path(
    board: Board[CellName],
    start: CellName,
    targets: Collection[CellName],
    obstacles: Container[CellName] = (),
) -> tuple[CellName, ...] | None:
    """A shortest way to a nearest target, from `start` on, or `None` if there is no way.

    Of equally good steps it takes the lowest cell. The start and the target may be obstacles.
    """
    steps_from = distances(board, targets, obstacles)
    path = [start]
    while path[-1] not in targets:
        ways = board.in_order(cell for cell in board.exits(path[-1]) if cell in steps_from)
        if not ways:
            return None
        path.append(min(ways, key=steps_from.__getitem__))
    return tuple(path)
