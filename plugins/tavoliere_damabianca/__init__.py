"""A kit for games on Federico Berti's round Dama Bianca board."""

from tavoliere.components import border, groups
from tavoliere.components.routes import distances, next_steps, shortest_path, walks
from tavoliere.display.marks import mark

from .board import CENTRE, Board, ring_score
from .cards import Card, Cards
from .columns import advance, is_column, part_with
from .drawn import placing, the_deck
from .kinds import CardNumber, Cell
from .options import BoardOptions
from .overlay import Overlay
from .placed import Placed

__all__ = [
    "CENTRE",
    "Board",
    "BoardOptions",
    "Card",
    "CardNumber",
    "Cards",
    "Cell",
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
