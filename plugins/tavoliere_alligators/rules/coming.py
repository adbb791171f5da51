"""What a variant file's rules will do before the alligators next move."""

from collections.abc import Iterator

from tavoliere.rules.vocabulary import notes
from tavoliere.rules.written.foresight import Futures, Occasion, has_run_in_this_phase

from ..state.town import Town
from .quantities import FROM_THE_ROLL, HUNT_QUANTITIES
from .turn import sits_out, the_dice

# Every turn has these, whatever its player does.
_SURE_MOMENTS = ("turn_start", "rolled", "turn_end")


def may_change_before_the_hunt(town: Town) -> bool:
    """Can a rule alter the alligators' move in the course of a round, even if nobody moves?"""
    return bool(town.table.written.foresight(*HUNT_QUANTITIES).matters_at(*_SURE_MOMENTS))


def towns_at_the_hunt(town: Town) -> Futures:
    """The town as the rules may leave it, if nobody moves. Between two rounds none is known."""
    has_hunted = town.phase == "alligators" and has_run_in_this_phase(town)
    if has_hunted or town.phase.startswith(("round_start", "round_end")):
        return Futures([], is_complete=False)
    if not may_change_before_the_hunt(town):
        return Futures([town], is_complete=True)
    foresight = town.table.written.foresight(*HUNT_QUANTITIES)
    futures: Futures = foresight.futures(town, _sure_occasions(town))
    return futures


def _sure_occasions(town: Town) -> Iterator[Occasion]:
    present, later = town.table.written.turns_ahead(town)
    if present is not None:
        yield from _rest_of_turn(town, present, has_rolled=FROM_THE_ROLL in notes(town))
    for seat in later:
        if town.phase != "turns" or (seat in town.rescuer_seats and not sits_out(town, seat)):
            yield Occasion("turn_start", seat)
            yield from _rest_of_turn(town, seat, has_rolled=False)


def _rest_of_turn(town: Town, seat: int, *, has_rolled: bool) -> Iterator[Occasion]:
    if town.phase == "turns" and not has_rolled:
        dice = the_dice(town, seat)
        rolls = range(sum(len(die.faces) for die in dice), len(dice) - 1, -1)
        yield Occasion("rolled", seat, [{"roll": roll} for roll in rolls])
    yield Occasion("turn_end", seat)
