"""Have some moves shown a seat anything that it could not have foreseen?

No game says so. The moves are played again in matches that the seat might have imagined
beforehand. If it would have seen the same in all of them, it has learnt nothing.
"""

from collections.abc import Iterator, Sequence

from ..errors import TavoliereError
from ..match import Match
from ..match.history import Entry
from ..rules.events import Event

# A secret with two likely values goes unnoticed once in 2 ** 32 times.
_DEALS = 32


def discloses(before: Match, after: Match, seat: int) -> bool:
    """`after` is a later moment of the match `before`."""
    seen = sight(after, seat, before.length)
    if seen == (before.view(seat), before.moves(seat), []):
        return False
    known_moves = _known_moves(before, after, seat)
    for guess in guesses(before, seat):
        start = guess.length
        try:
            for entry in known_moves:
                guess.apply(entry)
        except TavoliereError:  # that the move was possible is news in itself
            return True
        if sight(guess, seat, start) != seen:
            return True
    return False


def guesses(match: Match, seat: int) -> Iterator[Match]:
    """Matches that the seat cannot tell from this one."""
    for seed in range(_DEALS):
        yield match.imagine(seat, seed)


def sight(match: Match, seat: int, length: int) -> object:
    """All that a seat is shown, with the events after a length of history."""
    view = match.view(None if match.result else seat)  # the end shows every secret
    return view, match.moves(seat), match.events(seat, since=length)


def _known_moves(before: Match, after: Match, seat: int) -> list[Entry]:
    """The moves between two moments, but for those that other seats chose in secret."""
    known = []
    for length, entry in enumerate(after.since(before.length), before.length):
        if not entry.given:
            continue
        # The prompt is no guide: a secret one may hide only what else was on offer.
        is_open = _is_shown(entry, _events_of_entry(after, seat, length))
        if entry.seat == seat or entry.kind != "move" or is_open:
            known.append(entry)
    return known


def _events_of_entry(match: Match, seat: int, length: int) -> list[Event]:
    """What a seat saw of the one entry that follows this length of history."""
    events = match.events(seat, since=length)
    later = match.events(seat, since=length + 1)
    return events[: len(events) - len(later)]


def _is_shown(move: Entry, events: Sequence[Event]) -> bool:
    return any(
        event.kind == "move" and event.seat == move.seat and event.data.get("move") == move.value
        for event in events
    )
