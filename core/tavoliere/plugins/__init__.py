"""The installed games, variants and bots."""

from ..data.folders import data_folder
from .registry import find_game, games

__all__ = ["data_folder", "find_game", "games"]
