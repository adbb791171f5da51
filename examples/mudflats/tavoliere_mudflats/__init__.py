"""Mudflats: a conquest game on the Dama Bianca board. It is none of Federico Berti's games."""

from tavoliere import N_, Game, hookimpl, in_turn, phase, rounds

from .flats import Flats, MudflatsOptions
from .play import ebb, is_out, largest_first, plot, rules, turn, verdict

MUDFLATS = Game(
    id="mudflats",
    title=N_("Mudflats"),
    description=N_("Fight over the banks that the tide has left, for a mission that is secret."),
    rules=rules,
    state=Flats,
    options=MudflatsOptions,
    defaults={"opposites": False},
    players=(2, 4),
    flow=rounds(
        phase("campaign", in_turn(turn, order=largest_first, skip=is_out), title=N_("Campaign")),
        setup=phase("setup", ebb, in_turn(plot), title=N_("Set-up")),
        until=verdict,
    ),
    screen="tavoliere_damabianca.screen:BoardScreen",
    drawing="tavoliere_damabianca.drawing:BoardDrawing",
    heuristic="tavoliere_mudflats.heuristic:General",
    encoding="tavoliere_mudflats.encoding:MudflatsEncoding",
)


@hookimpl
def tavoliere_games() -> list[Game]:
    return [MUDFLATS]
