"""A skyline for any development. Its key chooses the buildings, and a costlier one is taller."""

from random import Random
from typing import NamedTuple

from tavoliere.display.canvas import Canvas

from ..state.tiles.faces import Face
from .symbols import GOLD

_GROUND = 15
_WALLS = ("#8e9fd6", "#b9c5ee", "#6f80bd")
_LIGHTS = ("#7df0ff", "#ff9ad5", "#9dffb0", "#ffb070")


class _Building(NamedTuple):
    """Outlines that are 14 wide and up to 30 high, standing on their origin."""

    walls: str
    lights: str


_TALL = (
    # A tower with a mast, a spire, a rocket at its gantry, a control tower and a stepped block.
    _Building("M-5 0V-22H-.6V-30H.6V-22H5V0Z", "M-3-18H3M-3-14H3M-3-10H3M-3-6H3"),
    _Building("M-7 0-3-9-2-22 0-30 2-22 3-9 7 0Z", "M0-21V-4M-3-12H3"),
    _Building(
        "M-7 0V-26H-4V-19H-1Q0-26 2-29 6-23 5-7L7 0H-1V-16H-4V0Z", "M2-21V-18M2-14V-4M-5.5-24V-22"
    ),
    _Building("M-4 0-2-17-7-21V-25L0-29 7-25V-21L2-17 4 0Z", "M-5-23H5M0-13V-3"),
    _Building("M-7 0V-12H-5V-20H-2V-28H4V-16H7V0Z", "M1-25V-4M-4-9V-4M4.5-12V-4"),
)
_LOW = (
    # A dome, a dish, a factory, a pair of tanks, a pyramid and a crane.
    _Building("M-8 0V-5A8 8 0 0 1 8-5V0Z", "M-5-5H5M-3-9H3"),
    _Building("M-5 0-1-9Q-8-12-6-20L7-11Q4-8 1-9L5 0Z", "M0-15 4-20M-2-2H2"),
    _Building("M-7 0V-20H-4V-9L1-13V-9L7-13V0Z", "M-4-5H-2M0-5H2M4-5H6"),
    _Building("M-7 0V-13A3 3 0 0 1-1-13V-4H1V-9A3 3 0 0 1 7-9V0Z", "M-6-11H-2M2-7H6"),
    _Building("M-8 0-3-15H3L8 0Z", "M-2-11H2M-4-5H4"),
    _Building("M-5 0V-17H-7V-20H7V-17H-2V-5H7V0Z", "M5-17V-10M0-2.5H5"),
)


def skyline(face: Face) -> Canvas:
    """It is at most 46 wide and 38 high, round its origin. A tile with a bonus is lit in gold."""
    luck, canvas = Random(face.key), Canvas()
    light = GOLD if face.bonus else luck.choice(_LIGHTS)
    canvas.disc(luck.uniform(-4, 4), -1, 17, fill=light, opacity=0.16)
    plots = luck.sample([-12, 1, 13], 3)
    buildings = [luck.choice(_TALL), luck.choice(_TALL if face.cost > 3 else _LOW)]
    buildings.append(luck.choice([low for low in _LOW if low not in buildings]))
    scales = 0.86 + 0.04 * min(face.cost, 6), 0.85, 0.9
    for plot, building, wall, scale in zip(plots, buildings, _WALLS, scales, strict=True):
        shape = Canvas()
        shape.path(building.walls, fill=wall, stroke="#1b2245", stroke_width=0.6)
        shape.path(building.lights, fill="none", stroke=light, stroke_width=1.5)
        canvas.place(shape, plot, _GROUND, scale)
    canvas.path(f"M-22 {_GROUND}H22l-3 4H-19Z", fill="#56639c")
    canvas.path(f"M-16 {_GROUND + 2}H18", stroke=light, stroke_dasharray="2 3")
    return canvas
