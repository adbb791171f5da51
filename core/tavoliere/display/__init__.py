"""How a game presents itself: in words, in a terminal and as SVG. Each has a plain default."""

from .drawing import Drawing, Exhibit, Page
from .scene import Scene
from .screen import Gesture, Offer, Screen, spot
from .words import Words

__all__ = ["Drawing", "Exhibit", "Gesture", "Offer", "Page", "Scene", "Screen", "Words", "spot"]
