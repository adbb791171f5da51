"""The parts that games share: dice, decks and a score sheet."""

from .deck import Deck as Deck
from .dice import Dice as Dice
from .dice import Die as Die
from .scoring import Result as Result
from .scoring import ScoreLine as ScoreLine
from .scoring import ScoreSheet as ScoreSheet
