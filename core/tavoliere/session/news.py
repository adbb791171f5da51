"""What a reader has been told, and whether any of the rest is their secret."""

from typing import Any

from ..match import Match
from ..rules.events import PUBLIC, Event, Onlooker

# A length of history before even the first event.
THE_START = -1


def before_last_choice(match: Match, reader: Onlooker) -> int:
    """The length of history before the reader's last chosen move; for an onlooker, anybody's."""
    history = match.history
    for length in reversed(range(len(history))):
        entry = history[length]
        own = entry.seat == reader or not isinstance(reader, int)
        chosen = own and entry.given and entry.kind == "move"
        if chosen and any(
            map(_is_choice, match.events(reader, since=length))
        ):  # unless it is secret
            return length
    return THE_START


def _is_choice(event: Event) -> bool:
    return event.kind == "move" and not event.data["forced"]


def log(
    match: Match, reader: Onlooker, told: int, entries: int | None
) -> tuple[list[Event], list[Event]]:
    """The events up to the length `told`, and those after it, within the last so many entries."""
    start = THE_START if entries is None else max(match.length - entries, THE_START)
    events = match.events(reader, since=start)
    if start != THE_START:  # a story folds a turn's events together, so it starts with a whole one
        first = next((at for at, it in enumerate(events) if it.kind in ("turn", "phase")), 0)
        events = events[first:]
    old = max(len(events) - len(match.events(reader, since=max(told, start))), 0)
    return events[:old], events[old:]


def has_secret(match: Match, seat: int, told: int) -> bool:
    prompt = match.luck.prompt if match.luck else match.prompt(seat)
    if prompt and prompt.secret:
        return True
    hidden = any(
        it.seat == seat and (it.private or it.secret) for it in match.events(seat, since=told)
    )
    return hidden or _says_more(match.view(seat), match.view(PUBLIC))


def _says_more(own: Any, public: Any) -> bool:
    """Does a seat's view hold anything that the public's does not? An empty hand is nothing."""
    if isinstance(own, dict) and isinstance(public, dict):
        return any(_says_more(v, public[k]) if k in public else v != [] for k, v in own.items())
    if isinstance(own, list) and isinstance(public, list) and len(own) == len(public):
        return any(map(_says_more, own, public))
    return bool(own != public)
