"""What `check` and the search may do to a match beyond playing it."""

from ..components.chance import Chance
from ..components.dice import Face
from ..rules.moves import Move
from . import replay
from .asks import Stacks
from .match import Match


def secret_block(match: Match) -> object | None:
    """Something that stays the same object for as long as one secret block lasts."""
    return match._machine.unrevealed


def waiting_steps(match: Match) -> dict[int | None, str]:
    """The name of the step on top of each stack."""
    return {seat: match._machine.top(seat)[0].step.name for seat in match._machine.stacks}


def stacks(match: Match) -> Stacks:
    """The steps that each seat has still to take."""
    return match._machine.stacks


def turns_to_come(match: Match) -> tuple[int, ...]:
    """The seats that are still to take a turn in this lap."""
    return match._place.lap


def listed_afresh(match: Match, seat: int) -> list[Move]:
    """What a waiting seat's choice would list now."""
    rule, args = match._machine.top(seat)
    return list(rule.run(match.state, seat, *args))


def scripted_luck(match: Match) -> tuple[tuple[Face, ...], tuple[Face, ...]]:
    """The scripted dice and draws that are still to come."""
    return tuple(match._machine.chance.dice), tuple(match._machine.chance.draws)


def phase_opening(match: Match) -> Match | None:
    """A copy to look at, as the current phase opened, unless history starts later than that."""
    machine = replay.phase_opening(match._machine)
    return Match(match.game, match.players, match._origin, machine) if machine else None


def replace_luck(match: Match, chance: Chance) -> None:
    """Take all further luck from `chance`."""
    match._machine.chance = chance


def refereed(match: Match, *, keep_events: bool = False) -> Match:
    """A copy that waits at all luck. Its events start now, or where the original's do."""
    twin = match.copy()
    twin._machine.chance = Chance(seed=0, manual=True)
    twin._machine.listen(list(match._machine.record or ()) if keep_events else [])
    return twin


def refereed_from_the_start(match: Match) -> Match:
    """The same, at the first luck of its history."""
    twin = refereed(match.opening())
    twin._machine.checkpoint = replay.root(match._machine)
    twin._machine.run()
    return twin


def halt_at(match: Match, phase: str) -> None:
    """Halt when play next enters this phase. A match that is halted goes on."""
    machine = match._machine
    machine.until = phase
    machine.until_round = 1
    machine.stopped = machine.result is not None
    machine.run()
