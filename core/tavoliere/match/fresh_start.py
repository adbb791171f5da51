"""Matches whose history starts in the middle of a game, as a scenario's does when it is played."""

from . import replay
from .machine import Machine
from .match import Match, Origin
from .players import Player


def start_here(match: Match, players: tuple[Player, ...], seed: int, referee: bool) -> Match:
    """A new match that stands where this one does, with no past to go back to.

    What is left of the scripted luck comes first, and then that of `seed`, or the referee's.
    """
    return _started(match, match._machine, players, seed, referee)


def has_set_start(match: Match) -> bool:
    """Did the match come from `start_here`?"""
    # A save whose history no longer replays starts from a state too, but only by accident.
    return match._origin.from_state and not match._origin.earlier_history


def start_again(match: Match, seed: int) -> Match | None:
    """A match from `start_here` at its start again, with other luck. `None` for any other match."""
    if not has_set_start(match):
        return None
    return _started(match, replay.root(match._machine), match.players, seed, match._origin.referee)


def _started(
    match: Match, place: Machine, players: tuple[Player, ...], seed: int, referee: bool
) -> Match:
    machine = place.copy()
    machine.chance = place.chance.continued(seed, manual=referee)
    machine.waits_for_luck = False
    if machine.state.referee != referee:
        machine.state.referee = referee
        machine.state.relist()  # a referee may be offered other moves
        if machine.unrevealed is not None:
            machine.unrevealed = machine.unrevealed.copy()
            machine.unrevealed.referee = referee
    origin = Origin(seed=seed, until=machine.until, referee=referee, from_state=True)
    return Match(match.game, players, origin, replay.begin(machine))
