"""Several moves made as one, such as a whole walk."""

from collections.abc import Sequence
from itertools import takewhile

from ..errors import IllegalMove, MalformedMove
from ..language import _
from ..match import Match
from ..rules.events import Event
from ..rules.moves import parse_move, respelt
from ..text import quoted
from .disclosure import discloses
from .undo import rewind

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


def play_sequence(
    match: Match, seat: int, moves: Sequence[str], binding: bool = True
) -> IllegalMove | None:
    """Play these moves within one turn, or else none. Forced ones may be named or left out.

    If they are `binding`, moves that have shown the seat something stand even when a later one is
    illegal, and that one's refusal is returned.
    """
    if len(moves) < 2:
        match.play(seat, moves[0] if moves else "")
        return None
    before = match.copy()
    played: list[str] = []
    try:
        _play_each(match, seat, moves, played)
    except _Refused as refusal:
        if binding and _has_learnt(before, match, seat):
            message = _("{moves} was played, but not the rest, because of {move}: {reason}")
            stood = quoted(", ".join(played))
            reason = message.format(moves=stood, move=quoted(refusal.move), reason=refusal.reason)
            return IllegalMove(reason, refusal.rule)
        rewind(match, before.length)
        raise refusal.as_a_whole() from None
    except BaseException:
        rewind(match, before.length)
        raise
    return None


class _Refused(Exception):
    """One move of a sequence cannot be played."""

    def __init__(self, move: str, error: IllegalMove) -> None:
        self.move = move
        self.reason = error.reason
        self.rule = error.rule
        self._error = error

    def as_a_whole(self) -> IllegalMove:
        if isinstance(self._error, MalformedMove):
            return self._error
        message = _("Nothing was played, because of {move}: {reason}")
        return IllegalMove(message.format(move=quoted(self.move), reason=self.reason), self.rule)


def _play_each(match: Match, seat: int, moves: Sequence[str], played: list[str]) -> None:
    forced = _forced_before(match, seat)
    is_turn_over = False
    for text in moves:
        length = match.length
        try:
            spelt = respelt(text, [*forced, *match.moves(seat)])
            move = parse_move(spelt, match.game.table.moves)
            if move in forced and (is_turn_over or move not in match.moves(seat)):
                del forced[: forced.index(move) + 1]
                continue
            if played:
                _refuse_beyond_the_turn(match, seat, is_turn_over)
            match.play(seat, move)
        except IllegalMove as error:
            raise _Refused(text, error) from None
        played.append(move)
        since = match.events(seat, since=length)
        same_turn = list(takewhile(lambda event: event.kind not in _BOUNDARIES, since))
        forced = _forced(same_turn, seat)
        # An extra turn has no boundary, but nobody can plan past a roll.
        has_rolled = any(entry.kind == "dice" for entry in match.since(length))
        is_turn_over = has_rolled or len(same_turn) < len(since)
    if not played:  # all were forced, and have been played already
        match.play(seat, moves[-1])


def _has_learnt(before: Match, after: Match, seat: int) -> bool:
    """Could a refusal now tell the seat something that it did not know before?"""
    if any(entry.kind != "move" and entry.seat == seat for entry in after.since(before.length)):
        return True
    events = after.events(seat, since=before.length)
    if any(event.kind in _BOUNDARIES for event in events) or after.state.referee:
        return False  # it says only that the turn is over, whatever has happened since
    return discloses(before, after, seat)


def _refuse_beyond_the_turn(match: Match, seat: int, is_turn_over: bool) -> None:
    if match.luck and not is_turn_over:
        raise IllegalMove(_("A roll or a draw comes before it, so stop there."))
    if is_turn_over or seat not in match.to_move:
        raise IllegalMove(_("The turn ends before it."))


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
