"""The types that make a state's fields, and a move's gaps, this board's cells and cards."""

from collections.abc import Sequence
from typing import Annotated, Any

from tavoliere.components import CardFace, Pack
from tavoliere.components.kinds import Cells, Translate
from tavoliere.display.panels import svg_of

from .card_pieces import card_piece
from .words import card_in_words


class _DamaBiancaPack(Pack):
    """A card for each cell of `options.board`, as `options.deck` describes it."""

    def values(self, options: Any) -> Sequence[int]:
        cells: range = options.board.cells
        return cells

    def face(self, key: int, options: Any) -> CardFace:
        colour = card_in_words(options.deck, key).colour
        return CardFace(key, title=colour, rank=str(key), colour=options.deck[key].colour)

    def name(self, value: int, options: Any, translate: Translate) -> str:
        return str(value)

    def picture(self, key: int, options: Any) -> str:
        return svg_of(card_piece(options.deck, key).svg)


_ROUND_BOARD = Cells(
    controls="tavoliere_damabianca.controls:BoardControls",
    screen="tavoliere_damabianca.screen:BoardScreen",
    drawing="tavoliere_damabianca.drawing:BoardDrawing",
)

Cell = Annotated[int, _ROUND_BOARD]
"""A cell of the round board. A game with such a field needs no screen and no drawing."""

CardNumber = Annotated[int, _DamaBiancaPack()]
"""A card of the Dama Bianca deck."""
