"""What has happened, told phase by phase."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..language import _, ngettext
from ..rules.events import Event
from ..rules.game import Game
from ..text import plain
from .words import Told, Words


class Chapter(NamedTuple):
    heading: str
    sentences: list[Told]


def full_title(game: Game) -> str:
    """A variant's or a house rule's name follows that of its game."""
    family = game.root.name
    return game.name if game.name.startswith(family) else f"{family}: {game.name}"


def heading(words: Words, round: int, phase: str) -> str:
    return _("Round {round} · {phase}").format(round=round, phase=plain(words.phase(phase)))


def chapters(words: Words, events: Sequence[Event], names: Sequence[str]) -> list[Chapter]:
    """The story of each phase. A sentence that would be repeated is told once, with a count."""
    phases = groupby(words.story(events, names), lambda told: (told.event.round, told.event.phase))
    return [
        Chapter(heading(words, round, phase), list(_without_repeats(sentences)))
        for (round, phase), sentences in phases
    ]


def headlines(words: Words, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    """What matters most in some news, the most important first. A game may have none."""
    return list(_without_repeats(words.headlines(events, names)))


def _without_repeats(sentences: Iterable[Told]) -> Iterator[Told]:
    """Only a run of like deeds by one player is merged, so nothing is told out of turn."""
    for _deed, alike in groupby(sentences, lambda told: (told.event.seat, told.event.kind)):
        run = list(alike)
        for text, count in Counter(told.text for told in run).items():
            first = next(told for told in run if told.text == text)
            yield first._replace(text=_repeated(text, count)) if count > 1 else first


def _repeated(sentence: str, count: int) -> str:
    message = ngettext("{sentence} ({count} time).", "{sentence} ({count} times).", count)
    return message.format(sentence=sentence.removesuffix("."), count=count)
