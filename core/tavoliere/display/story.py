"""What has happened, told phase by phase."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..language import _, ngettext
from ..rules.events import Event
from ..text import plain
from .words import Told, Words


class Chapter(NamedTuple):
    heading: str
    sentences: list[Told]


def heading(words: Words, round: int, phase: str) -> str:
    return _("Round {round} · {phase}").format(round=round, phase=plain(words.phase(phase)))


def chapters(words: Words, events: Sequence[Event], names: Sequence[str]) -> list[Chapter]:
    """The story of each phase. A sentence that would be repeated is told once, with a count."""
    phases = groupby(words.story(events, names), lambda it: (it.event.round, it.event.phase))
    return [Chapter(heading(words, *place), [*_once(sentences)]) for place, sentences in phases]


def headlines(words: Words, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    """What matters most in some news, the most important first. A game may have none."""
    return [*_once(words.headlines(events, names))]


def _once(sentences: Iterable[Told]) -> Iterator[Told]:
    """Only a run of like deeds by one player is merged, so nothing is told out of turn."""
    for _deed, alike in groupby(sentences, lambda it: (it.event.seat, it.event.kind)):
        run = list(alike)
        for text, count in Counter(it.text for it in run).items():
            first = next(it for it in run if it.text == text)
            repeated = ngettext("{sentence} ({count} time).", "{sentence} ({count} times).", count)
            repeated = repeated.format(sentence=text.removesuffix("."), count=count)
            yield first._replace(text=repeated) if count > 1 else first
