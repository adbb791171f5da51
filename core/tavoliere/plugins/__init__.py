"""The installed games, variants and bots."""

from ..data.folders import data_folder
from .registry import combine, find_game, games

__all__ = ["combine", "data_folder", "find_game", "games"]
