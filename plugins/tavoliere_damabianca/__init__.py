"""A kit for games on Federico Berti's round Dama Bianca board."""

from .board import CENTRE, Board
from .cards import Card, Cards
from .columns import advance, is_column, part_with
from .marks import mark
from .options import BoardOptions

__all__ = [
    "CENTRE",
    "Board",
    "BoardOptions",
    "Card",
    "Cards",
    "advance",
    "is_column",
    "mark",
    "part_with",
]
