"""How far an undo goes back, and what it would take back on the way."""

from collections.abc import Collection, Iterable
from itertools import dropwhile

from ..errors import TavoliereError
from ..language import _
from ..match import Match
from ..match.history import Entry
from ..rules.events import PUBLIC


def point(
    chosen: Iterable[tuple[int, Entry]], seats: Collection[int | None], gestures: Iterable[range]
) -> int:
    """The length of history before the last given luck or move of these seats, or its gesture."""
    for length, entry in chosen:
        if entry.kind != "move" or entry.seat in seats:
            return next((it.start for it in gestures if length in it), length)
    raise TavoliereError(_("There is nothing to undo."))


def rewind(match: Match, length: int) -> None:
    while match.length > length:
        match.undo()


def unaffected(match: Match, length: int, people: Collection[int]) -> list[Entry]:
    """What the others have done since, if it stands: they chose in secret, and it still is one."""
    first, *later = match.since(length)
    theirs = list(dropwhile(lambda entry: entry.seat == first.seat, later))
    seats = {entry.seat for entry in theirs}
    if first.seat in seats or seats.isdisjoint(people) or match.state.referee:
        return []
    return theirs if _is_unrevealed(match, length) else []


def _is_unrevealed(match: Match, length: int) -> bool:
    rewind(earlier := match.copy(), length)
    prompts = [it.prompt(seat) for it in (earlier, match) for seat in it.to_move]
    is_secret = bool(match.to_move) and all(it and it.secret for it in prompts)
    unchanged = (earlier.round, earlier.view(PUBLIC)) == (match.round, match.view(PUBLIC))
    return is_secret and unchanged and not match.events(PUBLIC, since=length)


def gestures_left(gestures: Iterable[range], length: int, count: int) -> list[range]:
    """The gestures that stand once so many entries, from this length on, are taken out."""
    return [
        it if it.stop <= length else range(it.start - count, it.stop - count)
        for it in gestures
        if it.stop <= length or it.start >= length + count
    ]


def is_free(match: Match, length: int, people: Collection[int]) -> bool:
    """Has nothing been revealed since, and has nobody answered?"""
    first, *later = match.since(length)
    answered = any(entry.given and entry.seat != first.seat for entry in later)
    return not warning(match, length, people) and (not answered or _is_unrevealed(match, length))


def warning(match: Match, length: int, people: Collection[int]) -> str | None:
    """What a person would go on knowing after going back so far, or would take from others."""
    first, *later = match.since(length)[: -len(unaffected(match, length, people)) or None]
    warnings = []
    if any(entry.kind != "move" and not entry.given for entry in later):
        warnings.append(_("This takes back luck already seen: the same moves will meet it again."))
    rewind(earlier := match.copy(), length)
    others = {entry.seat for entry in later if entry.kind == "move"} - {first.seat}
    if first.kind == "move" and first.seat is not None and (prompt := earlier.prompt(first.seat)):
        moved_on = (earlier.round, earlier.phase) != (match.round, match.phase)
        if moved_on and (prompt.secret or others):
            warnings.append(_("You may since have seen what the other players kept secret."))
    if any(e.given and e.seat in people and e.seat != first.seat for e in later):
        warnings.append(_("It also takes back other people's moves."))
    return " ".join(warnings) or None
