"""The parts that games share: cards, dice, boards, counters and scores."""

from .boards import Grid, HexGrid, SquareGrid
from .cards import FRENCH, ITALIAN, CardFace, FrenchCard, ItalianCard, Pack
from .deck import Deck
from .dice import Dice, Die
from .kinds import D6, Boxes, Cell, SeatNumber, handfuls
from .regions import border, group_of, groups
from .routes import distances, next_steps, shortest_path, walks
from .scoring import Result, ScoreLine, ScoreSheet
from .zones import (
    Chips,
    Counters,
    Discards,
    FaceDown,
    Hand,
    Held,
    Internal,
    Label,
    Pad,
    Pieces,
    Pile,
    Rolled,
    Screened,
    Stack,
)

__all__ = [
    "D6",
    "FRENCH",
    "ITALIAN",
    "Boxes",
    "CardFace",
    "Cell",
    "Chips",
    "Counters",
    "Deck",
    "Dice",
    "Die",
    "Discards",
    "FaceDown",
    "FrenchCard",
    "Grid",
    "Hand",
    "Held",
    "HexGrid",
    "Internal",
    "ItalianCard",
    "Label",
    "Pack",
    "Pad",
    "Pieces",
    "Pile",
    "Result",
    "Rolled",
    "ScoreLine",
    "ScoreSheet",
    "Screened",
    "SeatNumber",
    "SquareGrid",
    "Stack",
    "border",
    "distances",
    "group_of",
    "groups",
    "handfuls",
    "next_steps",
    "shortest_path",
    "walks",
]
