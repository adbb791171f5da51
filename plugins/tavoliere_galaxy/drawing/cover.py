"""The picture that opens the game's pages: some worlds, and a die of each colour."""

from tavoliere.display.canvas import Canvas

from ..layout.planets import planet
from ..layout.symbols import INK, SPACE, die
from ..state.tiles.faces import TileSet
from ..terms import COLOURS

_WIDTH = 480
_HEIGHT = 340
_STARS = 70
# Each planet's x, y and scale.
_PLANETS = ((235, 128, 5), (72, 78, 2.2), (408, 66, 1.9), (402, 184, 2.3), (84, 194, 1.6))


def cover(tiles: TileSet, title: str) -> str:
    canvas = Canvas()
    for star in range(_STARS):
        # Squares scatter them, with no luck involved.
        x, y = (37 * star**2) % (_WIDTH - 19), (89 * star) % (_HEIGHT - 21)
        canvas.disc(x + 10, y + 10, 0.7 + star % 3 * 0.4, fill=INK, opacity=0.6)
    worlds = {face.colour: face for face in tiles.faces.values() if face.colour}
    in_colour_first = sorted(worlds.values(), key=lambda world: world.colour == "gray")
    for world, (x, y, scale) in zip(in_colour_first, _PLANETS, strict=False):
        canvas.place(planet(world), x, y, scale)
    room = (_WIDTH - 24) / len(COLOURS)
    for place, colour in enumerate(COLOURS):
        faces = tiles.dice[colour].faces
        face = str(faces[place % len(faces)])
        canvas.place(die(colour, face), 12 + room * (place + 0.5), _HEIGHT - 52, 2.1)
    return canvas.svg(_WIDTH, _HEIGHT, title, SPACE)
