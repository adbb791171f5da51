"""What the five working phases have in common: G10, G12, and the powers of any phase."""

from typing import cast

from tavoliere import Steps

from ..notation import EARNED, IDLE, LENT, PHASE_ENDED, rules
from ..state.galaxy import Galaxy
from ..state.tiles.powers.phased import Income, Lend
from ..terms import Column, Phase


@rules.query
def is_selected(galaxy: Galaxy) -> bool:
    """Does the phase that is next take place?"""
    return galaxy.phase in galaxy.selected


@rules.step
def lend(galaxy: Galaxy, seat: int) -> Steps:
    """Give a player the dice that powers lend for this phase."""
    empire = galaxy.players[seat]
    for power in empire.powers.of(Lend):
        if power.phase == galaxy.phase:
            empire.lent += power.dice
            galaxy.emit(LENT, seat, dice=power.dice, tile=power.tile)
    return None


@rules.step
def dismiss(galaxy: Galaxy, seat: int) -> Steps:
    """Take lent dice back, and return unused workers to the cup."""
    galaxy.players[seat].lent.clear()
    return_to_cup(galaxy, seat, cast(Phase, galaxy.phase))
    return None


def return_to_cup(galaxy: Galaxy, seat: int, column: Column) -> None:
    """Return a column's workers to the cup, since they have nothing to do."""
    empire = galaxy.players[seat]
    if idle := empire.workers.pop(column, None):
        empire.cup += idle
        galaxy.emit(IDLE, seat, dice=idle, column=column)


@rules.step
def income(galaxy: Galaxy, seat: None) -> Steps:
    """Pay every player the income of their powers for this phase."""
    for owner, empire in enumerate(galaxy.players):
        for power in empire.powers.of(Income):
            if power.phase == galaxy.phase and (times := power.times(galaxy, owner)):
                credits = galaxy.pay(owner, power.credits * times)
                chips = power.chips * times
                galaxy.award(owner, chips)
                galaxy.emit(EARNED, owner, credits=credits, chips=chips, tile=power.tile)
    if galaxy.table.written:
        galaxy.emit(PHASE_ENDED)
    return None
