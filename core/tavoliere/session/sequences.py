"""Several moves made as one, such as a whole walk."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..errors import IllegalMove, MalformedMove
from ..language import _
from ..match import Match
from ..rules.events import Event
from ..rules.moves import parse_move, respelt
from ..text import quoted
from .disclosure import guesses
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

    If they are `binding`, the moves before an illegal one stand when the seat has drawn a card
    meanwhile, or when the refusal depends on a secret. That refusal is then returned.
    """
    if len(moves) < 2:
        match.play(seat, moves[0] if moves else "")
        return None
    before = match.copy()
    forced = _forced_before(match, seat)
    try:
        stop = _play_each(match, seat, moves, forced)
    except BaseException:
        rewind(match, before.length)
        raise
    if stop is None:
        return None
    if binding and (stop.has_drawn or _depends_on_a_secret(stop, before, seat, moves, forced)):
        message = _("{moves} was played, but not the rest, because of {move}: {reason}")
        stood = quoted(", ".join(stop.played))
        reason = message.format(moves=stood, move=quoted(stop.move), reason=stop.error.reason)
        return IllegalMove(reason, stop.error.rule)
    rewind(match, before.length)
    if isinstance(stop.error, MalformedMove):
        raise stop.error
    message = _("Nothing was played, because of {move}: {reason}")
    reason = message.format(move=quoted(stop.move), reason=stop.error.reason)
    raise IllegalMove(reason, stop.error.rule)


class _Stop(NamedTuple):
    """A sequence came to a `move` that cannot be played."""

    played: list[str]
    move: str
    error: IllegalMove
    has_drawn: bool

    @property
    def telling(self) -> object:
        """All that the person can tell from it."""
        return len(self.played), self.move, str(self.error), self.has_drawn


def _depends_on_a_secret(
    stop: _Stop, before: Match, seat: int, moves: Sequence[str], forced: Sequence[str]
) -> bool:
    """Could the same moves have gone another way, for all that the seat knew?"""
    if not stop.played or before.state.referee:
        return False
    for guess in guesses(before, seat):
        other = _play_each(guess, seat, moves, forced)
        if other is None or other.telling != stop.telling:
            return True
    return False


def _play_each(
    match: Match, seat: int, moves: Sequence[str], forced: Sequence[str]
) -> _Stop | None:
    """Play until a move is illegal. The `forced` moves have been played, but may be named."""
    start = match.length
    played: list[str] = []
    is_turn_over = False
    for text in moves:
        length = match.length
        try:
            spelt = respelt(text, [*forced, *match.moves(seat)])
            move = parse_move(spelt, match.game.table.moves)
            if move in forced and (is_turn_over or move not in match.moves(seat)):
                forced = forced[forced.index(move) + 1 :]
                continue
            if played:
                _refuse_beyond_the_turn(match, seat, is_turn_over)
            match.play(seat, move)
        except IllegalMove as error:
            # A roll does not count: it ends the sequence, whatever it shows.
            draws = [entry for entry in match.since(start) if entry.kind == "draw"]
            return _Stop(played, text, error, any(entry.seat == seat for entry in draws))
        played.append(move)
        since = match.events(seat, since=length)
        same_turn = list(takewhile(lambda event: event.kind not in _BOUNDARIES, since))
        forced = _forced(same_turn, seat)
        # An extra turn has no boundary, but nobody can plan past a roll.
        has_rolled = any(entry.kind == "dice" for entry in match.since(length))
        is_turn_over = has_rolled or len(same_turn) < len(since)
    if not played:  # all were forced, and have been played already
        match.play(seat, moves[-1])
    return None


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
