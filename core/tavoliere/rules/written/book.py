"""The pages that a file's rules add to the rulebook."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...language import _
from .model import CardDeck, Writing
from .sentences import Sentences, capitalised

# Markdown's signs; a colon that would make a link or an emoji; and the digit that would make a
# title such as "Plan B2" cite a rule.
_MEANINGFUL = re.compile(r"[\\`*_\[\]<>&{}#|~!$^=+]|:(?=\S)|(?<=[A-Z])[0-9]")


class Entry(NamedTuple):
    """One numbered rule. Its `title` is plain, and its `text` and `summary` are Markdown."""

    number: str
    title: str
    text: str
    summary: str


def section_title() -> str:
    return _("This variant's own rules")


def entries(writing: Writing, sentences: Sentences) -> Iterator[Entry]:
    for rule in writing.rules:
        text = escaped(sentences.rule(rule))
        yield Entry(rule.id, rule.title.translated() if rule.title else _("House rule"), text, text)
    if writing.teams:
        text = escaped(sentences.teams())
        yield Entry(writing.teams_number, _("Teams"), text, text)
    for counter in writing.counters.values():
        text = escaped(sentences.counter(counter))
        yield Entry(counter.number, capitalised(counter.title.translated()), text, text)
    for terrain in writing.terrains.values():
        text = escaped(sentences.terrain(terrain))
        yield Entry(terrain.number, capitalised(terrain.title.translated()), text, text)
    for deck in writing.decks.values():
        summary = escaped(sentences.deck(deck))
        text = summary + "\n\n" + "\n".join(_cards(deck, sentences))
        yield Entry(deck.number, capitalised(deck.title.translated()), text, summary)


def _cards(deck: CardDeck, sentences: Sentences) -> Iterator[str]:
    for card in deck.cards:
        copies = f" (×{card.copies})" if card.copies > 1 else ""
        yield f"- **{escaped(card.title.translated())}**{copies}. {escaped(sentences.card(card))}"


def escaped(text: str) -> str:
    """Users' titles stay text. Every Markdown reader takes a numbered character for itself."""
    return _MEANINGFUL.sub(lambda sign: f"&#{ord(sign[0])};", text)
