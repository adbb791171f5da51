"""The log of events, as one reader may know them."""

from collections.abc import Sequence

from rich.text import Text

from tavoliere import Event
from tavoliere.display import Words
from tavoliere.text import plain

from ..language import _

_RECENT = 120


def place(words: Words, round: int, phase: str) -> str:
    return _("Round {round} · {phase}").format(round=round, phase=plain(words.phase(phase)))


def log(
    words: Words, names: Sequence[str], events: Sequence[Event], seen: int, whole: bool = False
) -> Text:
    """The events in sentences. Those before number `seen` are faint."""
    start = 0 if whole else max(0, len(events) - _RECENT)
    # A story folds a turn's events together, so it must not start in the middle of one.
    while start and events[start].kind not in ("turn", "phase"):
        start -= 1
    seen = max(seen, start)
    lines, heading = [], None
    for part, style in ((events[start:seen], "dim"), (events[seen:], "")):
        for text, event in words.story(part, names):
            if (event.round, event.phase) != heading:
                heading = event.round, event.phase
                lines.append(Text(place(words, *heading), f"{style} #5fafff"))
            lines.append(Text(plain(text), style))
    return Text("\n").join(lines)
