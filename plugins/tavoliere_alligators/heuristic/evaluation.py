"""How each player stands in an unfinished game.

The worths are in rescues, and come from least squares on play-outs for two players: what each
thing added to a player's lead a few rounds later.
"""

from collections.abc import Sequence
from math import sqrt

from tavoliere_damabianca import CENTRE

from ..state.town import Town
from .outlook import Map, Outlook, Weights, free_cells, obstacles

_CARRIED = 1.0
_HOMEWARD = 0.13  # for each citizen and each step to the inner ring
_PROSPECTS = 2.3
_CARD = 0.18
_STEP = 0.24
_LONGEST_WAY_HOME = 8
_FITTED_WITH = Weights(prospect=0.45, fading=0.82, remote=0.88)


def standings(town: Town, mover: int, later: Sequence[int]) -> list[float]:
    """What each seat can expect to gain from its place, its cards and its turns."""
    options = town.options
    routes = Map.of(options.board, obstacles(town, free_cells(town)).union(*town.alligators))
    turn = options.dice * (options.sides + 1) / 2
    # In a variant with long walks, a step is worth less: there are only so many citizens.
    step = min(_STEP, 1 / turn)
    worths = []
    for seat, rescuer in enumerate(town.players):
        ends = rescuer.column[:1] + rescuer.column[-1:] or [CENTRE]
        outlook = Outlook(town, seat, _FITTED_WITH, routes, town.citizens)
        way_home = min([_LONGEST_WAY_HOME, *[routes.home[end] for end in ends]])
        steps = town.steps if seat == mover else turn * ((seat in later) - rescuer.wounded)
        worths.append(
            max(0, len(rescuer.column) - 1) * (_CARRIED - _HOMEWARD * way_home)
            + _PROSPECTS * max([outlook.prospects(end) for end in ends])
            + _CARD * len(rescuer.hand)
            + step * steps
        )
    return worths


def spread(town: Town) -> float:
    """The lead that is worth odds of e to 1. It shrinks with the deck."""
    return 0.2 + 0.4 * sqrt(min(len(town.deck), 55))


def survival(town: Town) -> float:
    """A rough chance that the beasts do not win."""
    return 1 - 0.2 / max(1, town.population)
