"""Roll for the Galaxy, by Wei-Hwa Huang and Tom Lehmann: an unofficial implementation."""

from pathlib import Path

from tavoliere import N_, Game, hookimpl, in_turn, phase, rounds, together

from . import notation
from .rules.assign import place_wilds, reassign, reveal, roll_cup, select
from .rules.build import build
from .rules.explore import explore, extra_tile, offer_rearrange, return_abandoned
from .rules.manage import end_round, game_over, recall, recruit, stipend
from .rules.produce import produce
from .rules.setup import found_empire, start_stacks
from .rules.ship import ship
from .rules.work import dismiss, income, is_selected, lend
from .state.galaxy import Galaxy
from .state.options import GalaxyOptions

GALAXY = Game(
    id="galaxy",
    title=N_("Roll for the Galaxy"),
    description=N_("Assign your dice in secret, and build the most prosperous space empire."),
    rules=notation.rules,
    state=Galaxy,
    options=GalaxyOptions,
    players=(2, 5),
    flow=rounds(
        phase("roll", together(roll_cup, secret=True), title=N_("Roll")),
        phase("assign", together(place_wilds, select, reassign, secret=True), title=N_("Assign")),
        phase("reveal", reveal, title=N_("Reveal")),
        phase(
            "explore",
            together(lend, explore(0), offer_rearrange),
            together(extra_tile),
            return_abandoned,
            income,
            title=N_("Explore"),
            when=is_selected,
        ),
        phase(
            "develop", together(build("development")), income, title=N_("Develop"), when=is_selected
        ),
        phase("settle", together(build("world")), income, title=N_("Settle"), when=is_selected),
        phase("produce", together(produce, dismiss), income, title=N_("Produce"), when=is_selected),
        phase("ship", together(lend, ship, dismiss), income, title=N_("Ship"), when=is_selected),
        phase("manage", together(recruit, stipend, recall), end_round, title=N_("Manage")),
        setup=phase("setup", in_turn(found_empire), together(start_stacks), title=N_("Set-up")),
        until=game_over,
    ),
    words="tavoliere_galaxy.words:GalaxyWords",
    controls="tavoliere_galaxy.controls:GalaxyControls",
    screen="tavoliere_galaxy.screen:GalaxyScreen",
    drawing="tavoliere_galaxy.drawing:GalaxyDrawing",
    heuristic="tavoliere_galaxy.heuristic:GalaxyHeuristic",
    measures="tavoliere_galaxy.measures:GalaxyMeasures",
    encoding="tavoliere_galaxy.encoding:GalaxyEncoding",
)


@hookimpl
def tavoliere_games() -> list[Game]:
    return [GALAXY]


@hookimpl
def tavoliere_variants() -> list[Path]:
    return sorted(notation.rules.folder.glob("variants/*.toml"))
