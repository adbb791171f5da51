"""Boards: their cells, and which of them touch."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import Any, Generic, TypeVar

CellName = TypeVar("CellName", int, str)

MOST_COLUMNS = len(ascii_lowercase)
MOST_ROWS = 26
EDGES = ("top", "right", "bottom", "left")

Direction = tuple[int, int]  # so many columns to the right, and so many rows down
_ORTHOGONAL = ((0, -1), (-1, 0), (1, 0), (0, 1))
_DIAGONAL = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Board(Generic[CellName]):
    """What routes and regions need of any board."""

    cells: Sequence[CellName]
    """Every cell, in order."""
    neighbours: Any
    """`neighbours[cell]` gives the cells that touch it, in order."""

    def in_order(self, cells: Iterable[CellName]) -> list[CellName]:
        """These cells, in the board's order."""
        return sorted(cells)

    def exits(self, cell: CellName) -> Sequence[CellName]:
        """Where a path can go from a cell: to its neighbours, or off the board to a goal."""
        neighbours: Sequence[CellName] = self.neighbours[cell]
        return neighbours

    def beyond(self, start: CellName, over: CellName) -> CellName | None:
        """Where a straight line from `start` through the next cell `over` leads, if anywhere."""
        raise NotImplementedError

    def line(self, start: CellName, over: CellName) -> list[CellName]:
        """The cells from `over` onward, in a straight line from `start`, each of them once."""
        cells = [start, over]
        while (following := self.beyond(cells[-2], cells[-1])) is not None:
            if following in cells:  # a line on a round board comes back
                break
            cells.append(following)
        return cells[1:]


class Grid(Board[str]):
    """Cells in columns and rows. `a1` is at the top left, and `b1` is to its right.

    `goals` gives some of the `top`, `right`, `bottom` and `left` edges to seats, for the picture.
    """

    directions: Sequence[Direction]

    def __init__(self, columns: int, rows: int, goals: Mapping[str, int] | None = None) -> None:
        if not (1 <= columns <= MOST_COLUMNS and 1 <= rows <= MOST_ROWS):
            raise ValueError(f"a grid has 1 to {MOST_COLUMNS} columns and 1 to {MOST_ROWS} rows")
        self.columns = columns
        self.rows = rows
        self.goals = dict(goals or {})
        if not self.goals.keys() <= set(EDGES):
            raise ValueError(f"a grid's edges are {', '.join(EDGES)}")
        self._names = {
            (column, row): f"{ascii_lowercase[column]}{row + 1}"
            for row in range(rows)
            for column in range(columns)
        }
        self._places = {name: place for place, name in self._names.items()}
        self.cells = tuple(self._places)
        self._ranks = {cell: rank for rank, cell in enumerate(self.cells)}
        self.neighbours = {cell: self._around(cell, self.directions) for cell in self.cells}

    def cell(self, column: int, row: int) -> str | None:
        """The cell in a column and a row, which count from 0, if it is on the board."""
        return self._names.get((column, row))

    def place(self, cell: str) -> tuple[int, int]:
        """A cell's column and row."""
        return self._places[cell]

    def edge(self, side: str) -> list[str]:
        """The cells along the `top`, `right`, `bottom` or `left`."""
        ends = {"left": 0, "right": self.columns - 1, "top": 0, "bottom": self.rows - 1}
        axis = 0 if side in ("left", "right") else 1
        return [cell for cell, place in self._places.items() if place[axis] == ends[side]]

    def in_order(self, cells: Iterable[str]) -> list[str]:
        return sorted(cells, key=self._ranks.__getitem__)

    def beyond(self, start: str, over: str) -> str | None:
        start_column, start_row = self.place(start)
        column, row = self.place(over)
        return self.cell(2 * column - start_column, 2 * row - start_row)

    def _around(self, cell: str, directions: Iterable[Direction]) -> tuple[str, ...]:
        column, row = self.place(cell)
        near = (self.cell(column + right, row + down) for right, down in directions)
        return tuple(self.in_order(other for other in near if other))


class SquareGrid(Grid):
    """Squares, which touch along their sides; and with `diagonals`, at their corners too.

    Examples:
        >>> board = SquareGrid(8, 8)
        >>> board.neighbours["a1"], board.diagonal_steps("b1"), board.line("e5", "f6")
        (('b1', 'a2'), ('a2', 'c2'), ['f6', 'g7', 'h8'])
    """

    def __init__(
        self,
        columns: int,
        rows: int,
        goals: Mapping[str, int] | None = None,
        *,
        diagonals: bool = False,
    ) -> None:
        self.directions = _ORTHOGONAL + _DIAGONAL if diagonals else _ORTHOGONAL
        super().__init__(columns, rows, goals)

    def diagonal_steps(self, cell: str) -> tuple[str, ...]:
        """The cells at a cell's corners, whether or not they are its neighbours."""
        return self._around(cell, _DIAGONAL)


class HexGrid(Grid):
    """Hexagons in a rhombus: each row lies half a cell to the right of the one above.

    Examples:
        >>> HexGrid(11, 11).neighbours["b2"]
        ('b1', 'c1', 'a2', 'c2', 'a3', 'b3')
    """

    directions = (*_ORTHOGONAL, (1, -1), (-1, 1))
