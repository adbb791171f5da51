"""Players' own words for what the rules say, from files named `search.toml`."""

from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

import attrs

from tavoliere.errors import BadData, blaming
from tavoliere.files.reading import read_toml
from tavoliere.files.shapes import structure
from tavoliere.text import quoted

from .book import Book
from .language import _


@attrs.frozen
class Vocabulary:
    """What people type: for a word of the pages, for a rule, for a page, and to no purpose."""

    words: dict[str, list[str]] = attrs.Factory(dict)
    rules: dict[str, list[str]] = attrs.Factory(dict)
    pages: dict[str, list[str]] = attrs.Factory(dict)
    ignored: list[str] = attrs.Factory(list)

    def __add__(self, other: "Vocabulary") -> "Vocabulary":
        other_rules = {number.upper(): phrases for number, phrases in other.rules.items()}
        return Vocabulary(
            words=_merged(self.words, other.words),
            rules=_merged(self.rules, other_rules),
            pages=_merged(self.pages, other.pages),
            ignored=self.ignored + other.ignored,
        )


def common_vocabulary(language: str) -> Vocabulary:
    """The words that suit any game."""
    return _read(Path(__file__).with_name("words") / f"{language}.toml")


def vocabulary(book: Book, language: str) -> Vocabulary:
    """The words of a game, and of all that it extends."""
    whole = Vocabulary()
    for path in _files(book, language):
        part = _read(path)
        for number in part.rules:
            book.check(number, path)
        whole += part
    return whole


def _merged(one: dict[str, list[str]], other: dict[str, list[str]]) -> dict[str, list[str]]:
    return {key: one.get(key, []) + other.get(key, []) for key in one | other}


def _files(book: Book, language: str) -> Iterator[Path]:
    for folder in dict.fromkeys(layer.folder for layer in book.game.coded_layers):
        translated = folder / "pages" / language / "search.toml"
        english = folder / "pages" / "en" / "search.toml"
        if translated.is_file():
            yield translated
        elif english.is_file():
            yield english


def _is_word(text: str) -> bool:
    return normalize("NFC", text).isalnum()


def _read(path: Path) -> Vocabulary:
    with blaming(path):
        read = structure(read_toml(path), Vocabulary)
        for word, others in read.words.items():
            for text in (word, *others):
                if text and not _is_word(text):
                    cause = _("{text} is not a single word. Put a phrase under [rules].")
                    raise BadData("words", cause.format(text=quoted(text)))
    return read
