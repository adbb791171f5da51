"""Reading a position, as a scenario gives it."""

from collections import Counter
from typing import Any

import attrs

from tavoliere import BadData, Deck
from tavoliere.errors import within
from tavoliere.files.shapes import structure

from ..notation import _, rules
from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..terms import COLUMNS, PHASES, Phase
from .validity import check_faces

# What is empty whenever a phase starts.
_TEMPORARY = ("set_aside", "hand", "lent", "paid", "assignment", "alien_scouted", "covered")


@attrs.frozen
class _Position:
    selected: list[Phase] | None = None
    pool: int | None = None
    bag: list[str] | None = None
    players: list[dict[str, Any]] = attrs.Factory(list)


@rules.method
def arrange(galaxy: Galaxy, data: dict[str, Any]) -> None:
    if galaxy.phase == "reveal":
        raise BadData("phase", _("A position cannot start at the reveal."))
    position = structure(_without_temporary(data), _Position)
    galaxy.selected = _selected(galaxy.phase, position.selected)
    players = position.players or [{}] * galaxy.seats
    galaxy.players = []
    for seat, player in enumerate(players):
        with within(f"players[{seat}]"):
            galaxy.players.append(_empire(galaxy, player))

    held = sum(empire.chips for empire in galaxy.players)
    galaxy.pool = galaxy.pool - held if position.pool is None else position.pool
    galaxy.factions, galaxy.home_worlds = Deck(), Deck()
    tile_of = galaxy.options.tile_set.tile_of
    if position.bag is None:
        named = [
            face
            for empire in galaxy.players
            for face in empire.tableau + empire.developments + empire.worlds
        ]
        galaxy.bag = Deck(set(galaxy.bag) - {tile_of.get(face) for face in named})
    else:
        check_faces(galaxy, "bag", position.bag, from_bag=True)
        galaxy.bag = Deck(tile_of[face] for face in position.bag)
        counts = Counter(galaxy.bag)
        if twice := [face for face in position.bag if counts[tile_of[face]] > 1]:
            cause = _("One tile is named twice, as {faces}.").format(faces=", ".join(twice[:2]))
            raise BadData("bag", cause)


def _without_temporary(data: dict[str, Any]) -> dict[str, Any]:
    for key in _TEMPORARY:
        if data.get(key):
            raise BadData(key, _("This is empty when a phase starts."))
    return {key: value for key, value in data.items() if key not in _TEMPORARY}


def _selected(phase: str, given: list[Phase] | None) -> list[Phase]:
    if given and phase in ("round_start", "roll", "assign"):
        raise BadData("selected", _("No phase is selected before the reveal."))
    wanted = [phase] if given is None else given
    return [name for name in PHASES if name in wanted]


def _empire(galaxy: Galaxy, data: dict[str, Any]) -> Empire:
    empire = structure({"credits": 1} | _without_temporary(data), Empire)
    empire.goods = {world: goods for world, goods in empire.goods.items() if goods}
    empire.workers = {column: dice for column, dice in empire.workers.items() if dice}
    if galaxy.phase == "assign":
        return empire
    if "wild" in empire.workers or (empire.workers and galaxy.phase == "roll"):
        cause = _("Dice become workers after the roll, and are wild only in Assign.")
        raise BadData("workers", cause)
    to_come = PHASES[PHASES.index(galaxy.phase) :] if galaxy.phase in PHASES else ()
    for column in COLUMNS:  # G10 and G12 have sent these back already
        if column not in to_come or column not in galaxy.selected:
            empire.cup += empire.workers.pop(column, ())
    return empire
