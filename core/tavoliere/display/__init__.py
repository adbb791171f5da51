"""How a game presents itself: in words, as controls, in a terminal and as SVG.

Each has a plain default.
"""

from .controls import Controls, Gesture, Offer
from .drawing import Drawing
from .facts import listing
from .pages import Exhibit, Page
from .panels import Panel, Piece, Tray
from .placements import Placement
from .scene import Preview, Scene
from .screen import Screen, spot
from .stages import Stage, is_count
from .words import Words

__all__ = [
    "Controls",
    "Drawing",
    "Exhibit",
    "Gesture",
    "Offer",
    "Page",
    "Panel",
    "Piece",
    "Placement",
    "Preview",
    "Scene",
    "Screen",
    "Stage",
    "Tray",
    "Words",
    "is_count",
    "listing",
    "spot",
]
