"""Missing turns after a wound: A21."""

from contextvars import ContextVar

from ..notation import MISSED, rules
from ..state.town import Town

# While a turn is being opened: the seats that the usual `sits_out` has found wounded. An override
# may keep a seat out for reasons of its own, and such a turn heals nothing.
_found_wounded: ContextVar[set[int]] = ContextVar("found_wounded")


@rules.query
def sits_out(town: Town, seat: int) -> bool:
    """Does this player miss the turn?"""
    if not town.players[seat].wounded:
        return False
    _found_wounded.get(set()).add(seat)
    return True


def miss_turn(town: Town, seat: int) -> bool:
    """Open a turn. True if it is missed, which counts towards a wounded player's recovery."""
    if seat not in town.rescuer_seats:
        return True
    if not (rescuer := town.players[seat]).wounded:
        return sits_out(town, seat)
    token = _found_wounded.set(wounded := set[int]())
    try:
        missed = sits_out(town, seat)
    finally:
        _found_wounded.reset(token)
    if seat in wounded and rescuer.wounded:
        rescuer.wounded -= 1
        town.emit(MISSED, seat, turns=rescuer.wounded)
    return missed
