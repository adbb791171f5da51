"""Dice and tiles as a terminal writes them."""

from tavoliere.display import Glyph, Piece

from ..state.tiles.faces import Face
from ..state.tiles.phrases import Description, initial, kind_name
from ..terms import Colour
from ..words.legend import die_sign

# A development has no colour. Other tiles have their colour's letter.
TILE_SIGNS: dict[str | None, str] = {None: "◆", "gray": "○"}
PAINTS = {
    "home": "#000000 on #eeeeee",
    "military": "#ffffff on #d70000",
    "consumption": "#ffffff on #8700d7",
    "novelty": "#000000 on #5fd7ff",
    "rare": "#ffffff on #875f00",
    "genes": "#000000 on #00d75f",
    "alien": "#000000 on #ffff00",
    "gray": "#000000 on #9e9e9e",
    None: "#ffffff on #4e4e4e",
}


def die_glyph(colour: Colour, sides: str, *, has_frame: bool) -> Glyph:
    sign = die_sign(colour, sides)
    return Glyph(sign, PAINTS[colour], [sign] if has_frame else [], brief=initial(colour))


def tile_glyph(face: Face, description: Description) -> Glyph:
    """A tile's cost, after the sign of its kind."""
    colour = face.colour
    kind = TILE_SIGNS[colour] if colour is None or colour == "gray" else initial(colour)
    sign = f"{kind}{face.cost}"
    details = " ".join(description.full) or f"{kind_name(face)}."
    return Glyph(sign, PAINTS[face.colour], brief=sign, details=details)


def annotated(piece: Piece, *, tag: str = "", sentence: str = "") -> Piece:
    """A piece with a tag, or with one more sentence in its details."""
    assert piece.glyph is not None
    details = f"{piece.glyph.details} {sentence}".strip()
    return piece._replace(glyph=piece.glyph._replace(tag=tag, details=details))
