"""Lichen: a territory game on the Dama Bianca board. It is none of Federico Berti's games."""

from tavoliere import N_, Game, hookimpl, in_turn, phase, rounds

from .play import rules, season, take_root, weather, winter
from .wall import LichenOptions, Wall

LICHEN = Game(
    id="lichen",
    title=N_("Lichen"),
    description=N_("Spread over an old wall in large patches, as near to its middle as you can."),
    rules=rules,
    state=Wall,
    options=LichenOptions,
    players=(2, 4),
    flow=rounds(
        phase("season", in_turn(season), title=N_("Season")),
        setup=phase("setup", weather, in_turn(take_root), title=N_("Set-up")),
        until=winter,
    ),
)


@hookimpl
def tavoliere_games() -> list[Game]:
    return [LICHEN]
