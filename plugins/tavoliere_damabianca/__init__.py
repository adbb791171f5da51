"""A kit for games on Federico Berti's round Dama Bianca board."""

from .board import CENTRE, Board
from .cards import Card, Cards
from .columns import advance, is_column, part_with
from .drawn import placing, the_deck
from .marks import Overlay, mark
from .options import BoardOptions
from .placed import Placed
from .regions import border, groups, ring_score
from .routes import distances, next_steps, shortest_path, walks

__all__ = [
    "CENTRE",
    "Board",
    "BoardOptions",
    "Card",
    "Cards",
    "Overlay",
    "Placed",
    "advance",
    "border",
    "distances",
    "groups",
    "is_column",
    "mark",
    "next_steps",
    "part_with",
    "placing",
    "ring_score",
    "shortest_path",
    "the_deck",
    "walks",
]
