"""Manage, and the end of the game: G24 to G27."""

from tavoliere import N_, Move, Step, Steps

from ..notation import DONE, POOL, RECALL, RECRUIT, RECRUITED, STIPEND, TABLEAU, rules
from ..state.galaxy import Galaxy
from ..terms import Colour, colours_of


@rules.step
def recruit(galaxy: Galaxy, seat: int) -> Steps:  # G24
    """Move dice from the citizenry to the cup, at $1 each."""
    empire = galaxy.players[seat]
    if len(empire.citizenry) > empire.credits:
        return [pick_recruit()]
    if empire.citizenry:
        recruits = empire.citizenry
        empire.citizenry = []
        empire.cup += recruits
        empire.credits -= len(recruits)
        galaxy.emit(RECRUITED, seat, dice=recruits)
    return None


@rules.choice("G24", N_("Credits are short: choose a die to recruit."))
def pick_recruit(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    return [RECRUIT[die] for die in colours_of(empire.citizenry)] if empire.credits else []


@rules.on(pick_recruit, RECRUIT)
def recruit_die(galaxy: Galaxy, seat: int, die: Colour) -> Steps:
    empire = galaxy.players[seat]
    empire.citizenry.remove(die)
    empire.cup.append(die)
    empire.credits -= 1
    return [pick_recruit()]


@rules.step
def stipend(galaxy: Galaxy, seat: int) -> Steps:  # G25
    """Give $1 to a player who has none."""
    if not galaxy.players[seat].credits:
        galaxy.pay(seat, 1)
        galaxy.emit(STIPEND, seat)
    return None


@rules.choice("G26", N_("Recall dice from stacks and worlds to your cup, if you wish."))
def recall(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    moves = []
    for place, dice in empire.parked().items():
        if dice:
            for die in colours_of(dice):
                moves.append(RECALL[die, place])
    return [*moves, DONE[()]] if moves and empire.cup else moves


@rules.on(recall, RECALL)
def recall_die(galaxy: Galaxy, seat: int, die: Colour, place: str) -> Steps:
    empire = galaxy.players[seat]
    empire.take(die, place)
    empire.cup.append(die)
    return [recall()]


rules.decline(recall, DONE)


@rules.step
def end_round(galaxy: Galaxy, seat: None) -> Steps:
    """Clear the selected phases."""
    galaxy.selected = []
    return None


@rules.query
def game_over(galaxy: Galaxy) -> Step[[]] | None:  # G27
    """How the game ends after this round, if it does."""
    if any(len(empire.tableau) >= galaxy.options.tableau_size for empire in galaxy.players):
        return TABLEAU
    return POOL if galaxy.pool <= 0 else None
