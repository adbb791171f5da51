"""Alligators, by Federico Berti: walk stranded citizens to safety before the beasts eat them."""

from pathlib import Path

from tavoliere import N_, Game, hookimpl, in_turn, phase, rounds

from . import notation
from .rules.hunt import hunt
from .rules.setup import draws_no_cell, open_manholes, place_character, strand_citizens
from .rules.turn import end_turn, miss_turn, new_citizen, play_cards, roll_steps
from .rules.views import notice
from .state.options import AlligatorsOptions
from .state.town import Rescuer, Town

__all__ = ["ALLIGATORS", "AlligatorsOptions", "Rescuer", "Town", "notice"]

ALLIGATORS = Game(
    id="alligators",
    title=N_("Alligators"),
    description=N_("Walk stranded citizens to safety, before the alligators eat them all."),
    rules=notation.rules,
    state=Town,
    options=AlligatorsOptions,
    players=lambda options: (options.min_players, options.max_players),
    flow=rounds(
        phase(
            "turns",
            in_turn(new_citizen, roll_steps, end_turn, play_cards, skip=miss_turn),
            title=N_("Turns"),
        ),
        phase("alligators", hunt, title=N_("The alligators move")),
        setup=phase(
            "setup",
            strand_citizens,
            in_turn(place_character, skip=draws_no_cell),
            open_manholes,
            title=N_("Set-up"),
        ),
    ),
    words="tavoliere_alligators.words:AlligatorsWords",
    controls="tavoliere_alligators.controls:AlligatorsControls",
    screen="tavoliere_alligators.screen:AlligatorsScreen",
    drawing="tavoliere_alligators.drawing:AlligatorsDrawing",
    heuristic="tavoliere_alligators.heuristic:AlligatorsHeuristic",
    measures="tavoliere_alligators.measures:AlligatorsMeasures",
    encoding="tavoliere_alligators.encoding:AlligatorsEncoding",
)


@hookimpl
def tavoliere_games() -> list[Game]:
    return [ALLIGATORS]


@hookimpl
def tavoliere_variants() -> list[Path]:
    return sorted(notation.rules.folder.glob("variants/*.toml"))
