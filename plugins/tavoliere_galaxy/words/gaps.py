"""The dice, places and powers in a move, as a sentence names them."""

from collections.abc import Mapping

from tavoliere import N_, Move

from ..notation import BY_DICTATE, _
from ..state.tiles.faces import Face
from ..state.tiles.phrases import a_die, a_good, phase_name, place_name
from ..terms import PLACES

# Translators: these follow "from", so they must be able to follow its translation unchanged.
_SOURCES = {
    "cup": N_("the cup"),
    "citizenry": N_("the citizenry"),
    "developers": N_("the development stack"),
    "settlers": N_("the world stack"),
}


def gaps_of(move: Move, faces: Mapping[str, Face]) -> dict[str, str]:
    """The words for each gap in a sentence about a move."""
    return {gap: _phrase(gap, word, faces) for gap, word in move.fields.items()}


def _phrase(gap: str, word: str, faces: Mapping[str, Face]) -> str:
    match gap:
        case "die" | "other" | "shipper":
            return a_die(word)
        case "good":
            return a_good(word)
        case "power" if word in faces or word == BY_DICTATE:
            return by_power(word, faces)
        case "phase" | "column" | "to":
            return phase_name(word)
    if word in _SOURCES:
        return _(_SOURCES[word])
    # A refused move may name something that the game lacks.
    return place_name(word, faces) if word in faces or word in PLACES else word


def by_power(power: str, faces: Mapping[str, Face]) -> str:
    """The name of what allows a reassignment."""
    return _("Dictate") if power == BY_DICTATE else faces[power].name
