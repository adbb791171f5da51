"""How a game presents itself: in words, as controls, in a terminal and as SVG.

Each has a plain default.
"""

from .controls import Controls
from .drawing import Drawing
from .facts import listing
from .marks import mark
from .offers import Gesture, Offer, Way
from .pages import Exhibit, Page
from .panels import Glyph, Panel, Piece, Tray
from .placements import Placement
from .scene import Preview, Scene
from .screen import Screen
from .stages import Stage, is_count
from .styles import spot
from .words import Words

__all__ = [
    "Controls",
    "Drawing",
    "Exhibit",
    "Gesture",
    "Glyph",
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
    "Way",
    "Words",
    "is_count",
    "listing",
    "mark",
    "spot",
]
