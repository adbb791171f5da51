"""Getting about the board: counted walks, and the shortest ways round obstacles.

A route may start in the centre. It enters the centre only if that is one of its targets.
"""

from collections.abc import Collection, Container, Iterator, Sequence

from .board import CENTRE, Board


def next_steps(board: Board, path: Sequence[int], obstacles: Container[int] = ()) -> list[int]:
    """Where a walk can go on from the last cell of `path`, never touching a cell twice."""
    neighbours = board.neighbours[path[-1]]
    return [cell for cell in neighbours if cell not in path and cell not in obstacles]


def walks(
    board: Board, start: int, steps: int, obstacles: Container[int] = ()
) -> Iterator[tuple[int, ...]]:
    """Every walk of exactly so many steps, as its cells from `start` on.

    Their number nearly triples with each step, so offer a long walk one step at a time.
    """
    paths: list[tuple[int, ...]] = [(start,)]
    while paths:
        path = paths.pop()
        if len(path) > steps:
            yield path
        else:
            paths += [(*path, cell) for cell in reversed(next_steps(board, path, obstacles))]


def distances(
    board: Board, targets: Collection[int], obstacles: Container[int] = ()
) -> dict[int, int]:
    """The fewest steps to a target, from each cell that has a way to one.

    A target may be an obstacle, such as a piece to be caught, but no way leads through one.
    """
    found = dict.fromkeys(sorted(targets), 0)
    queue = list(found)
    for cell in queue:
        for neighbour in board.neighbours[cell]:
            if neighbour not in found and neighbour not in obstacles:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found


def shortest_path(
    board: Board, start: int, targets: Collection[int], obstacles: Container[int] = ()
) -> tuple[int, ...] | None:
    """A shortest way to a nearest target, from `start` on, or `None` if there is no way.

    Of equally good steps it takes the lowest cell. The start and the target may be obstacles.
    """
    steps_from = distances(board, targets, obstacles)
    path = [start]
    while path[-1] not in targets:
        around = list(board.neighbours[path[-1]])
        if path[-1] in board.inner_ring:
            around.append(CENTRE)
        ways = [(steps_from[cell], cell) for cell in around if cell in steps_from]
        if not ways:
            return None
        _steps, nearest = min(ways)
        path.append(nearest)
    return tuple(path)
