"""How each player stands in an unfinished game."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from tavoliere_damabianca import CENTRE

from ..state.town import Town
from .maps import Map
from .outlook import Outlook, Weights


class Assets(NamedTuple):
    """What a player has that may turn into rescues."""

    carried: float
    homeward: float  # the steps to the inner ring, for each citizen that is carried
    prospects: float
    cards: float
    steps: float  # still to be taken in this round, less those that a wound will cost


# In rescues. `benchmarks/tune_alligators.py fit` finds what each adds to a lead a few rounds later.
WORTH = Assets(carried=1.0, homeward=-0.13, prospects=2.3, cards=0.18, steps=0.24)
_LONGEST_WAY_HOME = 8
_FITTED_WITH = Weights(prospect=0.45, fading=0.82, remote=0.88)


def standings(town: Town, routes: Map, mover: int, later: Sequence[int]) -> list[float]:
    """What each seat can expect to gain from its place, its cards and its turns."""
    # In a variant with long walks, a step is worth less: there are only so many citizens.
    worth = WORTH._replace(steps=min(WORTH.steps, 1 / _usual_roll(town)))
    return [sum(map(mul, worth, own)) for own in assets(town, routes, mover, later)]


def assets(town: Town, routes: Map, mover: int, later: Sequence[int]) -> list[Assets]:
    """Each seat's assets."""
    found = []
    roll = _usual_roll(town)
    for seat, rescuer in enumerate(town.players):
        ends = rescuer.column[:1] + rescuer.column[-1:] or [CENTRE]
        outlook = Outlook(town, seat, _FITTED_WITH, routes, town.citizens)
        carried = max(0, len(rescuer.column) - 1)
        way_home = min([_LONGEST_WAY_HOME, *[routes.home[end] for end in ends]])
        prospects = max([outlook.prospects(end) for end in ends])
        turns_left = 1 if seat in later else 0
        steps = town.steps if seat == mover else roll * (turns_left - rescuer.wounded)
        found.append(Assets(carried, carried * way_home, prospects, len(rescuer.hand), steps))
    return found


def _usual_roll(town: Town) -> float:
    return town.options.dice * (town.options.sides + 1) / 2


def spread(town: Town) -> float:
    """The lead that is worth odds of e to 1. It shrinks with the deck."""
    return 0.2 + 0.4 * sqrt(min(len(town.deck), 55))


def survival(town: Town) -> float:
    """A rough chance that the beasts do not win."""
    return 1 - 0.2 / max(1, town.population)
