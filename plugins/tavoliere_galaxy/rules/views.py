"""What a view has besides the state's fields: the scores, and each player's selection."""

from typing import Any

from tavoliere import Viewer
from tavoliere.rules.state import view_of_fields

from ..notation import rules
from ..state.empire import Assignment
from ..state.galaxy import Galaxy


@rules.method
def view(galaxy: Galaxy, viewer: Viewer) -> dict[str, Any]:
    view = view_of_fields(galaxy, viewer, Galaxy)
    view["selected"].sort()
    scores = galaxy.score().scores
    for seat, (empire, player) in enumerate(zip(galaxy.players, view["players"], strict=True)):
        player["score"] = scores[seat]
        if empire.assignment and viewer.sees(seat):
            _show_selection(player, empire.assignment)
        elif empire.assignment:  # the selecting die is behind the screen with the rest
            player["cup"] = sorted([*player["cup"], empire.assignment.die])
    return view


def _show_selection(player: dict[str, Any], assignment: Assignment) -> None:
    column = player["workers"].get(assignment.phase, [])
    player["workers"][assignment.phase] = sorted([*column, assignment.die])
    player["selection"] = {"phase": assignment.phase, "die": assignment.die}
