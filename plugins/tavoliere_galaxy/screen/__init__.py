"""Roll for the Galaxy in a terminal."""

from .screen import GalaxyScreen

__all__ = ["GalaxyScreen"]
