"""`Look`: the scenery of a board's picture, and the style of its pieces."""

from typing import Any, Literal

from tavoliere.display.canvas import Canvas
from tavoliere.display.shapes import Shape, token

from ..board import Board
from . import layers

PieceShape = Shape | Literal["character"]


class Look:
    """A bare board with plain pieces. A game may override any part of it."""

    def ground(self, board: Board) -> list[Any]:
        """The shapes beneath every tint and line."""
        return [layers.rings(board)]

    def landmarks(self, board: Board) -> list[Any]:
        """The shapes over the lines, and beneath the pieces."""
        return []

    def piece(self, board: Board, cell: int, colour: str, shape: PieceShape) -> Any:
        """A piece on a cell, which shows the cell's number."""
        return layers.piece(board, cell, colour, _plain(shape))

    def token(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        size: float,
        colour: str,
        shape: PieceShape,
        label: str,
    ) -> None:
        """Paint a piece anywhere else: in the centre, in the key, or as it moves."""
        token(canvas, x, y, size, colour, _plain(shape), label)


def _plain(shape: PieceShape) -> Shape:
    return "disc" if shape == "character" else shape
