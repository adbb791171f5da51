"""The board in a terminal. A game names `BoardScreen` as its screen, or subclasses it."""

from .screen import BoardScreen
from .tokens import Token

__all__ = ["BoardScreen", "Token"]
