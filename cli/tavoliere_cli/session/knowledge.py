"""What one person at a shared screen knows, and the others do not."""

from collections.abc import Sequence
from typing import Any

from tavoliere import PUBLIC, Event, Match
from tavoliere.rules.events import Onlooker


def has_secret(match: Match, seat: int, news: Sequence[Event]) -> bool:
    """Would this seat's question, news or view tell an onlooker something hidden?"""
    prompt = match.luck.prompt if match.luck else match.prompt(seat)
    if prompt and prompt.secret:
        return True
    hidden = any(event.seat == seat and (event.private or event.secret) for event in news)
    return hidden or _says_more(match.view(seat), match.view(PUBLIC))


def last_choice(events: Sequence[Event], reader: Onlooker) -> int:
    """The place of the reader's last chosen move; for an onlooker, of anybody's."""
    for at in reversed(range(len(events))):
        event = events[at]
        chosen = event.kind == "move" and not event.data["forced"]
        if chosen and (event.seat == reader or not isinstance(reader, int)):
            return at
    return 0


def _says_more(own: Any, public: Any) -> bool:
    """Does a seat's view hold anything that the public's does not? An empty hand is nothing."""
    if isinstance(own, dict) and isinstance(public, dict):
        return any(_says_more(v, public[k]) if k in public else v != [] for k, v in own.items())
    if isinstance(own, list) and isinstance(public, list) and len(own) == len(public):
        return any(map(_says_more, own, public))
    return bool(own != public)
