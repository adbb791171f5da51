"""Columns: lines of pieces, head first, that move like a snake and grow by jumping."""

from collections.abc import Sequence
from itertools import pairwise

from .board import Board


def advance(column: list[int], cell: int, over: Sequence[int] = ()) -> int | None:
    """Lift the rear piece and set it down on `cell`, as the new head.

    The pieces that it jumps `over`, nearest first, join the column. Return the cell that the
    rear piece left, or `None` if the column was off the board and has just entered it.
    """
    vacated = column.pop() if column else None
    for piece in over:
        column.insert(0, piece)
    column.insert(0, cell)
    return vacated


def part_with(column: Sequence[int], cell: int, gaps: Sequence[int]) -> list[int]:
    """The unbroken part of a column that holds `cell`, once the pieces on `gaps` are gone."""
    start = column.index(cell)
    end = start + 1
    while start > 0 and column[start - 1] not in gaps:
        start -= 1
    while end < len(column) and column[end] not in gaps:
        end += 1
    return list(column[start:end])


def is_column(board: Board, cells: Sequence[int]) -> bool:
    """Does each of these cells touch the next?"""
    return all(behind in board.neighbours[cell] for cell, behind in pairwise(cells))
