"""How far an undo goes back, and what it would take back on the way."""

from collections.abc import Collection, Iterable

from ..errors import TavoliereError
from ..language import _
from ..match import Match


def point(match: Match, seats: Collection[int | None], gestures: Iterable[range]) -> int:
    """The length of history before the last given luck or move of these seats, or its gesture."""
    for length, entry in reversed(list(enumerate(match.history))):
        if entry.given and (entry.kind != "move" or entry.seat in seats):
            return next((it.start for it in gestures if length in it), length)
    raise TavoliereError(_("There is nothing to undo."))


def rewind(match: Match, length: int) -> None:
    while match.length > length:
        match.undo()


def warning(match: Match, length: int, people: Collection[int]) -> str | None:
    """What a person would go on knowing after going back so far, or would take from others."""
    first, *later = match.since(length)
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
