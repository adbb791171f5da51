"""What has happened, told phase by phase."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..language import _
from ..rules.events import Event
from ..text import plain
from .words import Told, Words


class Chapter(NamedTuple):
    heading: str
    sentences: list[Told]


def heading(words: Words, round: int, phase: str) -> str:
    return _("Round {round} · {phase}").format(round=round, phase=plain(words.phase(phase)))


def chapters(words: Words, events: Sequence[Event], names: Sequence[str]) -> list[Chapter]:
    phases = groupby(words.story(events, names), lambda it: (it.event.round, it.event.phase))
    return [Chapter(heading(words, *place), list(sentences)) for place, sentences in phases]
