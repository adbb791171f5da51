"""The report: where a match stands, as JSON data."""

from typing import Any

from ..rules.events import PUBLIC, Onlooker
from .match import Match


def report(match: Match, seat: Onlooker = None, *, moves_of: int | None = None) -> dict[str, Any]:
    """What a seat may know, what is `PUBLIC`, or everything. A finished game shows everything.

    The moves are those of `moves_of`, or else of that seat, or else of the first waiting seat.
    The public is not shown moves that would give a secret away.
    """
    if match.result is not None:
        seat = None
    waiting = match.to_move
    if moves_of is None:
        moves_of = seat if isinstance(seat, int) else next(iter(waiting), None)
    moves = []
    if moves_of is not None and (prompt := match.prompt(moves_of)):
        moves = [] if seat == PUBLIC and prompt.secret else match.moves(moves_of)
    return {
        "game": match.game.id,
        "round": match.round,
        "phase": match.phase,
        "to_move": waiting,
        "moves": [str(move) for move in moves],
        "position": match.view(seat),
        "result": match.result and match.result._asdict(),
    }
