"""The pictures and the icons of tiles."""

import re

import tavoliere
from tavoliere_galaxy.layout.pieces import tile_piece
from tavoliere_galaxy.words.tiles import TileTexts

FACES = list(tavoliere.games()["galaxy"].configure().tile_set.faces.values())
TEXTS = TileTexts(None)


def test_every_world_is_a_planet_of_its_own_and_so_is_a_home_made_one():
    worlds = [face for face in FACES if face.colour]
    worlds += [worlds[0]._replace(key=key) for key in ("mine", "il-mio-mondo")]
    shapes = {re.sub("#[0-9a-f]{6}", "", tile_piece(face, TEXTS).svg()) for face in worlds}
    assert len(shapes) == len(worlds)


def test_tiles_that_do_different_things_have_different_icons():
    meanings = {}
    for face in FACES:
        piece = tile_piece(face, TEXTS)
        icons = tuple(piece.icons())
        assert len(icons) == len(face.effects) + len(face.powers) + bool(face.bonus)
        assert meanings.setdefault(icons, piece.text) == piece.text


def test_a_built_tile_has_no_icons_for_its_effects():
    face = next(face for face in FACES if face.key == "rebel-warrior-race")
    assert not tile_piece(face, TEXTS, built=True).icons()
