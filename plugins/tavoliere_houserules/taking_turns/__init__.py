"""H7: each round, the next seat goes first."""

from tavoliere import N_, Rules
from tavoliere_alligators import ALLIGATORS, Town, notice

from ..overriding import Show, Shown

rules = Rules(__name__)


def turn_order(town: Town) -> list[int]:
    seats = town.rescuer_seats
    first = (town.round - 1) % len(seats)
    return [*seats[first:], *seats[:first]]


@rules.override("town_notices")
def show_first_player(usual: Show, town: Town) -> Shown:
    return [*usual(town), notice(N_("first"), turn_order(town)[0])]


TAKING_TURNS = ALLIGATORS.extend(
    id="taking-turns",
    title=N_("Taking Turns"),
    description=N_("Each round, the next seat goes first."),
    house_rule=True,
    rules=rules,
    flow=ALLIGATORS.flow.reorder("turns", turn_order),
)
