"""A planet for any world. Its colour gives the hue, its cost the size, and its key all the rest."""

from cmath import rect
from colorsys import hls_to_rgb, rgb_to_hls
from math import degrees, radians, sqrt, tau
from random import Random

from tavoliere.display.canvas import Canvas

from ..state.tiles.faces import Face
from .symbols import FILLS, SPACE

_LARGEST_RINGED = 15
_RING_WIDTH = 1.42  # in radii


def planet(face: Face) -> Canvas:
    """It is at most 46 wide and 38 high, round its origin."""
    assert face.colour is not None
    return _Planet(face.key, FILLS[face.colour], face.cost).painted()


class _Planet:
    """Points are complex numbers. Nothing is clipped, so a picture needs no ids."""

    def __init__(self, key: str, paint: str, cost: int) -> None:
        self._luck = Random(key)
        self._canvas = Canvas()
        self._has_ring = self._luck.random() < 0.3
        self._radius = 14 + 0.7 * min(cost, 6)
        if self._has_ring:
            self._radius = min(self._radius, _LARGEST_RINGED)
        self._tilt = self._luck.uniform(-0.5, 0.5)
        self._ground = _shade(paint, self._luck.uniform(-0.015, 0.015), self._luck.uniform(-0.1, 0))
        self._dark = _shade(paint, self._luck.uniform(-0.04, 0.04), -0.3)
        self._pale = _shade(paint, self._luck.uniform(-0.04, 0.04), 0.2)

    def painted(self) -> Canvas:
        canvas, radius = self._canvas, self._radius
        canvas.disc(0, 0, radius + 1.2, fill=self._ground, opacity=0.25)
        if self._has_ring:
            self._half_ring(is_near=False)
        canvas.disc(0, 0, radius, fill=self._ground)
        self._luck.choice([self._belts, self._craters, self._continents, self._rifts])()
        self._night()
        if self._has_ring:
            self._half_ring(is_near=True)
        else:
            self._moons()
        return canvas

    def _belts(self) -> None:
        top = self._luck.uniform(-0.85, -0.65)
        while top < 0.65:
            bottom = top + self._luck.uniform(0.1, 0.24)
            self._belt(top, bottom, self._luck.choice([self._dark, self._dark, self._pale]))
            top = bottom + self._luck.uniform(0.06, 0.25)

    def _belt(self, top: float, bottom: float, paint: str) -> None:
        """Between two latitudes, which run from -1 to 1."""
        west, sag, east = self._parallel(top)
        far_west, far_sag, far_east = self._parallel(bottom)
        limb = f"A{self._radius:g} {self._radius:g} 0 0 1 "
        outline = f"M{west}Q{sag} {east}{limb}{far_east}Q{far_sag} {far_west}{limb}{west}"
        self._canvas.path(outline, fill=paint, opacity=0.8)

    def _parallel(self, latitude: float) -> list[str]:
        """The two ends of a line of latitude, and between them the point that bends it."""
        half = sqrt(1 - latitude**2)
        points = -half + latitude * 1j, (latitude + 0.3 * half) * 1j, half + latitude * 1j
        return [_written(point * rect(self._radius, self._tilt)) for point in points]

    def _craters(self) -> None:
        for centre in self._scattered(self._luck.randint(4, 6), 0.3, 0.7):
            size = self._radius * self._luck.uniform(0.1, 0.23)
            rim = {"stroke": self._pale, "stroke_width": 0.7}
            self._canvas.disc(centre.real, centre.imag, size, fill=self._dark, **rim)

    def _continents(self) -> None:
        for centre in self._scattered(self._luck.randint(3, 4), 0.35, 0.55):
            coast = [centre + point for point in self._scattered(7, 0.16, 0.48)]
            outline = f"M{_written((coast[-1] + coast[0]) / 2)}"
            for cape, following in zip(coast, [*coast[1:], coast[0]], strict=True):
                outline += f"Q{_written(cape)} {_written((cape + following) / 2)}"
            self._canvas.path(outline, fill=self._dark)
        self._belt(-1, self._luck.uniform(-0.88, -0.75), "#fff")

    def _rifts(self) -> None:
        """Glowing cracks in a dark crust."""
        self._canvas.disc(0, 0, self._radius - 1, fill=self._dark)
        outline = ""
        for latitude in (-0.55, 0, 0.5):
            reach = self._luck.uniform(0.5, 0.72)
            kinks = [
                complex(reach * step / 3, latitude + self._luck.uniform(-0.16, 0.16))
                for step in range(-3, 4)
            ]
            turned = (kink * rect(self._radius, 3 * self._tilt) for kink in kinks)
            outline += "M" + " ".join(map(_written, turned))
        self._canvas.path(outline, fill="none", stroke=self._pale, stroke_width=1.2)

    def _scattered(self, count: int, nearest: float, farthest: float) -> list[complex]:
        """Points all round the centre, at distances that are given in radii."""
        start = self._luck.uniform(0, tau)
        return [
            rect(self._radius * self._luck.uniform(nearest, farthest), start + tau * at / count)
            for at in range(count)
        ]

    def _night(self) -> None:
        radius = self._radius
        horn = rect(radius, radians(-55))
        limb = f"A{radius:g} {radius:g} 0 0 1 {_written(-horn)}"
        dusk = f"A{1.2 * radius:.1f} {1.2 * radius:.1f} 0 0 0 {_written(horn)}"
        self._canvas.path(f"M{_written(horn)}{limb}{dusk}", fill=SPACE, opacity=0.42)

    def _half_ring(self, *, is_near: bool) -> None:
        width = _RING_WIDTH * self._radius
        end = rect(width, self._tilt)
        arc = f"A{width:.1f} {width / 4:.1f} {degrees(self._tilt):.0f} 0 {int(is_near)} "
        outline = f"M{_written(end)}{arc}{_written(-end)}"
        self._canvas.path(outline, fill="none", stroke=self._pale, stroke_width=2)

    def _moons(self) -> None:
        for height in self._luck.sample([-15, -8, 14], self._luck.randint(0, 2)):
            self._canvas.disc(19, height, self._luck.uniform(1.4, 2.8), fill="#dfe3f0")


def _written(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _shade(paint: str, hue_by: float, light_by: float) -> str:
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(paint[1:])))
    parts = hls_to_rgb((hue + hue_by) % 1, min(light + light_by, 0.92), saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
