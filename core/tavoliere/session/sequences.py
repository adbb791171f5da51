"""Several moves made as one, such as a whole walk."""

from collections.abc import Sequence
from itertools import takewhile

from ..errors import IllegalMove
from ..language import _
from ..match import Match
from ..rules.events import Event
from ..rules.moves import parse_move, respelt
from ..text import quoted

_BOUNDARIES = ("turn", "phase", "end")
_LONGEST_TURN = 500  # entries of history


def legal_start(match: Match, seat: int, moves: Sequence[str]) -> int:
    """How many of these moves can be played in a row."""
    trial = match.copy()
    for count, move in enumerate(moves):
        if move not in trial.moves(seat):
            return count
        trial.play(seat, move)
    return len(moves)


def play_whole(match: Match, seat: int, moves: Sequence[str], binding: bool = False) -> None:
    """Play all of these moves or none, within one turn. Forced ones may be named or left out.

    If a draw is `binding`, the moves that led to it stand when a later one is illegal.
    """
    if len(moves) < 2:
        match.play(seat, moves[0] if moves else "")
        return
    forced, turn_over, played = _forced_before(match, seat), False, 0
    start = match.length
    try:
        for text in moves:
            spelt = respelt(text, [*forced, *match.moves(seat)])
            move = parse_move(spelt, match.game.table.moves)
            if move in forced and (turn_over or move not in match.moves(seat)):
                del forced[: forced.index(move) + 1]
                continue
            if played:
                _refuse_beyond_the_turn(match, seat, move, turn_over)
            drew = binding and any(entry.kind != "move" for entry in match.since(start))
            if drew and move not in match.moves(seat):
                return
            length = match.length
            _play(match, seat, move)
            played += 1
            since = match.events(seat, since=length)
            same_turn = list(takewhile(lambda event: event.kind not in _BOUNDARIES, since))
            forced = _forced(same_turn, seat)
            # An extra turn has no boundary, but nobody can plan past a roll.
            rolled = any(entry.kind == "dice" for entry in match.since(length))
            turn_over = rolled or len(same_turn) < len(since)
        if not played:
            match.play(seat, moves[-1])
    except BaseException:
        for _move in range(played):
            match.undo()
        raise


def _play(match: Match, seat: int, move: str) -> None:
    try:
        match.play(seat, move)
    except IllegalMove as refusal:
        message = _("Nothing was played, because of {move}: {reason}")
        reason = message.format(move=quoted(move), reason=refusal.reason)
        raise IllegalMove(reason, refusal.rule) from None


def _refuse_beyond_the_turn(match: Match, seat: int, move: str, turn_over: bool) -> None:
    if match.luck and not turn_over:
        message = _("Nothing was played: a roll or a draw comes before {move}, so stop there.")
    elif turn_over or seat not in match.to_move:
        message = _("Nothing was played: the turn ends before {move}.")
    else:
        return
    raise IllegalMove(message.format(move=quoted(move)))


def _forced_before(match: Match, seat: int) -> list[str]:
    """The forced moves that led up to this choice."""

    def leads_up(event: Event) -> bool:
        chosen = event.kind == "move" and event.seat == seat and not event.data["forced"]
        return not chosen and event.kind not in _BOUNDARIES

    recent = match.events(seat, since=match.length - _LONGEST_TURN)
    return _forced([*takewhile(leads_up, reversed(recent))][::-1], seat)


def _forced(events: Sequence[Event], seat: int) -> list[str]:
    moves = (event.data for event in events if event.kind == "move" and event.seat == seat)
    return [data["move"] for data in moves if data["forced"]]
