"""The board in a terminal. A game names `BoardScreen` as its screen, or subclasses it."""

from .screen import BoardScreen
from .tokens import LIT, PATH, Token

__all__ = ["LIT", "PATH", "BoardScreen", "Token"]
