"""The parts that games share: dice, decks and a score sheet."""

from .deck import Deck
from .dice import Dice, Die
from .scoring import Result, ScoreLine, ScoreSheet

__all__ = ["Deck", "Dice", "Die", "Result", "ScoreLine", "ScoreSheet"]
