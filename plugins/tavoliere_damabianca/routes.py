"""Getting about the board: counted walks, and the shortest ways round obstacles.

A route may start in the centre. It enters the centre only if that is one of its targets.
"""

from collections.abc import Collection, Container, Iterator, Sequence

from .board import CENTRE, Board


def next_steps(board: Board, path: Sequence[int], obstacles: Container[int] = ()) -> list[int]:
    """Where a walk can go on from the last cell of `path`, never touching a cell twice."""
    return [it for it in board.neighbours[path[-1]] if it not in path and it not in obstacles]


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
    far, path = distances(board, targets, obstacles), [start]
    while path[-1] not in targets:
        cell = path[-1]
        around = (*board.neighbours[cell], *([CENTRE] if cell in board.inner_ring else []))
        ways = [(far[it], it) for it in around if it in far]
        if not ways:
            return None
        path.append(min(ways)[1])
    return tuple(path)
