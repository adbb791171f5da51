"""Where a die comes from and goes, and by what right it moves."""

from collections.abc import Mapping

from tavoliere import N_, Move

from ..notation import BY_DICTATE, _
from ..state.tiles.faces import Face
from ..state.tiles.phrases import phase_name, place_name

# Translators: these follow "from", so they must be able to follow its translation unchanged.
_SOURCES = {
    "cup": N_("the cup"),
    "citizenry": N_("the citizenry"),
    "developers": N_("the development stack"),
    "settlers": N_("the world stack"),
}


def source(place: str, faces: Mapping[str, Face]) -> str:
    """The place that a die is taken from."""
    return _(_SOURCES[place]) if place in _SOURCES else place_name(place, faces)


def phases_in(move: Move) -> dict[str, str]:
    """The titles of the phases and columns in a move, by gap."""
    fields = move.fields.items()
    return {gap: phase_name(word) for gap, word in fields if gap in ("phase", "column", "to")}


def by_power(power: str, faces: Mapping[str, Face]) -> str:
    """The name of what allows a reassignment."""
    return _("Dictate") if power == BY_DICTATE else faces[power].name
