"""The board in a terminal. A game names `BoardScreen` as its screen, or subclasses it."""

from .screen import BoardScreen
from .tokens import LIT, PATH, Token, packed

__all__ = ["LIT", "PATH", "BoardScreen", "Token", "packed"]
