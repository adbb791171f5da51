"""A designer's own words: a text, or a table of them by language."""

import re
import unicodedata

from tavoliere.language import Phrase, current_language
from tavoliere.text import plain

Title = str | dict[str, str]


def shown(title: Title) -> str:
    """As it reads in the current language."""
    if isinstance(title, str):
        return title
    return Phrase.by_language(title).translated() if title else ""


def retitled(title: Title, text: str) -> Title:
    """A table keeps its other languages, unless the text is cleared."""
    text = plain(text).strip()
    if isinstance(title, str) or not text:
        return text
    return title | {current_language(): text}


def in_english(title: Title) -> str:
    """What names are made from, so that they do not change with the reader's language."""
    if isinstance(title, str):
        return title
    return str(Phrase.by_language(title)) if title else ""


def ascii_words(title: Title) -> list[str]:
    letters = unicodedata.normalize("NFKD", in_english(title)).encode("ascii", "ignore").decode()
    return re.findall("[a-z0-9]+", letters.lower())
