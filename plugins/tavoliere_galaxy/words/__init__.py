"""Roll for the Galaxy in words."""

from tavoliere.display import Words

from .tiles import describe

__all__ = ["GalaxyWords", "describe"]


class GalaxyWords(Words):
    pass
