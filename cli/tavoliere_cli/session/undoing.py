"""How far `undo` goes back, and what it would take back on the way."""

from collections.abc import Collection

from tavoliere import Match, TavoliereError
from tavoliere.match.history import Entry
from tavoliere.rules.events import Onlooker

from ..language import _


def take_back(match: Match, reader: Onlooker, people: Collection[int]) -> None:
    """Go back to this person's last choice; in a referee's game, to the last thing typed."""
    for entry in _taken_back(match, reader, people):
        if entry.given:
            match.undo()


def warning(match: Match, reader: Onlooker, people: Collection[int]) -> str | None:
    """What this person would go on knowing after an undo, or would take from others."""
    first, *later = _taken_back(match, reader, people)
    warnings = []
    if any(entry.kind != "move" and not entry.given for entry in later):
        warnings.append(_("This takes back luck already seen: the same moves will meet it again."))
    earlier = match.copy()
    take_back(earlier, reader, people)
    others = {entry.seat for entry in later if entry.kind == "move"} - {first.seat}
    if first.kind == "move" and first.seat is not None and (prompt := earlier.prompt(first.seat)):
        moved_on = (earlier.round, earlier.phase) != (match.round, match.phase)
        if moved_on and (prompt.secret or others):
            warnings.append(_("You may since have seen what the other players kept secret."))
    if any(e.given and e.seat in people and e.seat != first.seat for e in later):
        warnings.append(_("It also takes back other people's moves."))
    return " ".join(warnings) or None


def _taken_back(match: Match, reader: Onlooker, people: Collection[int]) -> list[Entry]:
    history = match.history
    seats = people if match.state.referee else [reader]
    for at in reversed(range(len(history))):
        entry = history[at]
        if entry.given and (entry.kind != "move" or entry.seat in seats):
            return history[at:]
    raise TavoliereError(_("There is nothing to undo."))
