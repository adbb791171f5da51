"""The town: cobbled streets, the sewer that runs round them, the houses and the town hall.

What lies under the cells is translucent, so that it suits a light page and a dark one.
"""

from functools import cache, lru_cache
from typing import Any

import drawsvg

from tavoliere.display.canvas import Canvas
from tavoliere.display.shapes import coordinates
from tavoliere_damabianca import Board
from tavoliere_damabianca.svg.wheel import Wheel

_MIDDLE = Wheel.MIDDLE
_SEWER = Wheel.RIM + 15  # the radius of its middle
_BANK = Wheel.RIM + 29
_OUTLINE = "#4a3b30"
_WINDOW = "#ffe9a3"
_LEAVES = "#6aa84f"
_CACHED_BOARDS = 16
_MOST_RAYS_WITH_RIPPLES = 30  # with more, the rim's numbers leave them no room
# In one corner of the picture: each house's angle, width, storeys, wall and roof.
_HOUSES = (
    (28, 26, 1, "#f2d9a6", "#c2573a"),
    (62, 26, 1, "#bcd6e2", "#a8492f"),
    (33.5, 30, 2, "#e9b29a", "#6b7a99"),
    (56.5, 30, 2, "#f5e6c4", "#c2573a"),
    (39.5, 32, 3, "#cfdcb4", "#a8492f"),
    (50.5, 32, 3, "#e3c3d6", "#6b7a99"),
    (45, 28, 4, "#f0cf8e", "#c2573a"),
)
_TREE_ANGLES = (22.5, 67.5)
_STOREY = 17


@lru_cache(_CACHED_BOARDS)
def streets(board: Board, manholes: tuple[int, ...]) -> Any:
    """All that lies beneath the cells' tints. Its class lets the page quieten the numbers."""
    wheel = Wheel(board)
    parts = Canvas()
    parts.disc(_MIDDLE, _MIDDLE, Wheel.RIM, fill=_cobbles())
    parts.disc(_MIDDLE, _MIDDLE, wheel.hole, fill="#7fbf6a", opacity=0.6)
    _paint_houses(parts)
    _paint_sewer(parts, wheel)
    for cell in manholes:
        x, y = wheel.middle(cell)
        parts.place(_manhole(), round(x, 1), round(y, 1), wheel.step / 40)
    canvas = Canvas()
    canvas.add(drawsvg.Group(parts.shapes, class_="scenery"))
    return canvas.frozen()


@lru_cache(_CACHED_BOARDS)
def town_hall(board: Board) -> Any:
    """The centre, to which the citizens are brought."""
    hall = Canvas()
    hall.path("M-58 20a13 13 0 1 1 .1 0M58 20a13 13 0 1 1 .1 0", fill=_LEAVES)
    hall.path("M-58 32V16M58 32V16M0-48v-18", stroke_width=2.5)
    hall.path("M-40 32V-2H-12V-32H12V-2H40V32Z", fill="#f7ecd2")
    hall.path("M-45-2l8-14h25V-2ZM45-2l-8-14H12V-2ZM-16-32 0-50 16-32Z", fill="#c2573a")
    hall.path("M0-66l17 5-17 5Z", fill="#ffcf33")
    hall.path("M-33 8h7v11h-7ZM-21 8h7v11h-7ZM14 8h7v11h-7ZM26 8h7v11h-7Z", fill=_WINDOW)
    hall.path("M-8 32V17a8 8 0 0 1 16 0V32Z", fill="#7a5230")
    hall.disc(0, -18, 7.5, fill="#fff")
    hall.path("M0-23v5h4", fill="none")
    canvas = Canvas()
    canvas.place(_outlined(hall), _MIDDLE, _MIDDLE + 8, min(Wheel(board).hole / 100, 1.6))
    return canvas.frozen()


@cache
def bricks() -> Any:
    """The fill of a wall."""
    pattern = drawsvg.Pattern(18, 16, id="bricks")
    pattern.append(drawsvg.Rectangle(0, 0, 18, 16, fill="#dc9c80"))
    pattern.append(drawsvg.Path("M0 1H18M0 9H18M4 1V9M13 9V17", stroke="#a85f45", fill="none"))
    return pattern


def _cobbles() -> Any:
    pattern = drawsvg.Pattern(16, 18, id="cobbles")
    pattern.append(drawsvg.Rectangle(0, 0, 16, 18, fill="#7f8da3", opacity=0.1))
    stones = {"stroke": "#7f8da3", "stroke_width": 7, "stroke_linecap": "round", "opacity": 0.12}
    pattern.append(drawsvg.Path("M4.5 4.5h7M-3.5 13.5h7M12.5 13.5h7", **stones))
    return pattern


def _paint_sewer(canvas: Canvas, wheel: Wheel) -> None:
    def circle(radius: float, ink: str, width: float, **style: Any) -> None:
        canvas.disc(_MIDDLE, _MIDDLE, radius, fill="none", stroke=ink, stroke_width=width, **style)

    circle(_SEWER, "#3fb0a0", 30, opacity=0.38)
    circle(_BANK, "#8a7e66", 5)
    circle(_BANK, "#c9bda2", 3, stroke_dasharray="10 2")
    rays = wheel.board.rays
    if rays > _MOST_RAYS_WITH_RIPPLES:
        return
    # It has no drains, which would pass for manholes between two cells.
    starts = (coordinates(wheel.point(ray + 0.5, _SEWER)) for ray in range(rays))
    ripples = "".join(f"M{start}m-9 0q3-4 6 0t6 0 6 0" for start in starts)
    canvas.path(ripples, fill="none", stroke="#2f8f84", stroke_width=1.5)


def _paint_houses(canvas: Canvas) -> None:
    """They stand on the sewer's bank, and the four corners are alike."""
    corner = Canvas()
    for angle, width, storeys, wall, roof in _HOUSES:
        corner.add(_on_the_bank(_house(width, storeys, wall, roof), angle))
    for angle in _TREE_ANGLES:
        tree = Canvas()
        tree.path("M0 0v-9", stroke_width=3)
        tree.disc(0, -14, 8, fill=_LEAVES)
        corner.add(_on_the_bank(tree, angle))
    houses = drawsvg.Group(_outlined(corner).shapes, id="houses")
    for angle in range(0, 360, 90):
        turn = f"rotate({angle} {_MIDDLE:g} {_MIDDLE:g})"
        canvas.add(drawsvg.Use(houses, _MIDDLE, _MIDDLE, transform=turn))


def _house(width: int, storeys: int, wall: str, roof: str) -> Canvas:
    half, height = width // 2, storeys * _STOREY + 4
    canvas = Canvas()
    canvas.path(f"M{-half} 2V{-height}h{width}V2Z", fill=wall)
    canvas.path(
        f"M{-half - 3}{-height}l{half + 3}{-5 - 5 * storeys}L{half + 3}{-height}Z", fill=roof
    )
    floors = (-_STOREY * storey for storey in range(1, storeys + 1))
    canvas.path("".join(f"M-9{y}h6v9h-6Zm12 0h6v9h-6Z" for y in floors), fill=_WINDOW)
    return canvas


def _on_the_bank(thing: Canvas, angle: float) -> Any:
    return drawsvg.Group(thing.shapes, transform=f"rotate({angle})translate(0 {-_BANK})")


def _manhole() -> Canvas:
    canvas = Canvas()
    iron = {"stroke": "#6f7b88", "opacity": 0.55}
    canvas.disc(0, 0, 17, fill="#6f7b88", fill_opacity=0.3, stroke_width=2, **iron)
    canvas.disc(0, 0, 13, fill="none", stroke_width=4, stroke_dasharray="2 3.1", **iron)
    return canvas


def _outlined(parts: Canvas) -> Canvas:
    canvas = Canvas()
    canvas.add(drawsvg.Group(parts.shapes, stroke=_OUTLINE, stroke_linejoin="round"))
    return canvas
