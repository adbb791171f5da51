"""How a game presents itself: in words, in a terminal and as SVG. Each has a plain default."""

from .drawing import Drawing, Exhibit, Page
from .scene import Scene
from .screen import Screen
from .words import Words

__all__ = ["Drawing", "Exhibit", "Page", "Scene", "Screen", "Words"]
