"""Translation through gettext. Each package keeps its own `locale/LANGUAGE.po`."""

import gettext
import io
import logging
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

__all__ = ["LANGUAGES", "N_", "Catalogue", "current_language", "set_language", "speaking"]

LANGUAGES = ("en", "it")

_QUOTES = "\"'«“"
# "a" or "e" as a word of its own, just before a gap.
_MEETING = re.compile(rf"(?<![\w'’}}])([aeAE])(?= [{_QUOTES}]?\{{([a-z_]+)\}})")

_default = "en"
_spoken: ContextVar[str] = ContextVar("language")


def current_language() -> str:
    """The language in which texts are being made."""
    return _spoken.get(_default)


def set_language(language: str) -> None:
    """Make `language` the default, in every thread."""
    global _default
    _default = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make texts in `language` for a while, in this thread or task alone.

    Examples:
        >>> with speaking("it"):
        ...     tavoliere.start("galaxy").names
        ['Giocatore 1', 'Giocatore 2']
    """
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def N_(message: str) -> str:
    """Mark a text for the catalogue. It is translated later, when it is shown."""
    return message


class Phrase(str):
    """A text that no catalogue has, and that says itself in the current language.

    As a `str` it is the English, so that it can go wherever a text marked with `N_` can.
    """

    _say: Callable[[], str]

    def __new__(cls, say: Callable[[], str]) -> "Phrase":
        with speaking("en"):
            phrase = super().__new__(cls, say())
        phrase._say = say
        return phrase

    @classmethod
    def by_language(cls, texts: Mapping[str, str]) -> "Phrase":
        """A user's own words. A language that they have not given gets English, or the first."""
        otherwise = texts.get("en") or next(iter(texts.values()))
        return cls(lambda: texts.get(current_language(), otherwise))

    def __reduce__(self) -> tuple[Callable[[Mapping[str, str]], "Phrase"], tuple[dict[str, str]]]:
        return Phrase.by_language, (self.in_every_language(),)

    def translated(self) -> str:
        return self._say()

    def in_every_language(self) -> dict[str, str]:
        texts = {}
        for language in LANGUAGES:
            with speaking(language):
                texts[language] = self._say()
        return texts


class Catalogue:
    """The translations of a module's package: `_ = Catalogue(__name__).gettext`."""

    def __init__(self, module: str) -> None:
        self.folder = Path(getattr(sys.modules.get(module), "__file__", None) or "_").parent

    def gettext(self, message: str) -> str:
        """`message` in the current language."""
        language = current_language()
        # The empty message is the key of a catalogue's own header.
        text = message and _translations(self.folder, language).gettext(message)
        return _in_italian(text) if language == "it" else text

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """The form that suits `count`, in the current language."""
        language = current_language()
        text = _translations(self.folder, language).ngettext(singular, plural, count)
        return _in_italian(text) if language == "it" else text


def _in_italian(text: str) -> str:
    return _Euphonic(text) if _MEETING.search(text) else text


class _Euphonic(str):
    """An Italian template whose "a" or "e" gains a d before the same vowel: "ad Anna ed Elena".

    Only the template's own words change, never those that fill it.
    """

    __slots__ = ()

    def format(self, *args: object, **values: object) -> str:
        return self._before(values).format(*args, **values)

    def format_map(self, values: Any) -> str:
        return self._before(values).format_map(values)

    def _before(self, values: Any) -> str:
        def joined(meeting: re.Match[str]) -> str:
            word, gap = meeting.groups()
            first = unicodedata.normalize("NFD", str(values[gap]).lstrip(_QUOTES)[:1])[:1]
            return word + "d" if first.lower() == word.lower() else word

        return _MEETING.sub(joined, self)


@cache
def _translations(folder: Path, language: str) -> gettext.NullTranslations:
    """The catalogue in this folder, or else in the nearest package round it."""
    # A playable site has only the compiled form.
    sources = (folder / "locale" / f"{language}.{form}" for form in ("po", "mo"))
    if not (source := next(filter(Path.is_file, sources), None)):
        inner = folder != folder.parent and (folder.parent / "__init__.py").is_file()
        return _translations(folder.parent, language) if inner else gettext.NullTranslations()
    try:
        return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(source)))
    except Exception as error:  # Babel and gettext raise many kinds
        # In English, since the engine's own catalogue may be the broken one.
        message = "The translations in %a cannot be read, so English is used: %a"
        logging.getLogger("tavoliere").warning(message, str(source), str(error)[:200])
        return gettext.NullTranslations()


def compiled_catalogue(source: Path) -> bytes:
    """Compiled on first use, so that a plugin has no build step, and kept in the user's cache."""
    text = source.read_bytes()
    if source.suffix == ".mo":
        return text
    name = str(zlib.crc32(os.fsencode(source)))
    cached = user_cache_path("tavoliere", appauthor=False) / "catalogues" / name
    # The checksum covers both, so an edited source and a half-written cache are each noticed.
    with suppress(OSError):
        checksum, _newline, compiled = cached.read_bytes().partition(b"\n")
        if checksum == b"%d" % zlib.crc32(text + compiled):
            return compiled
    from babel.messages import mofile, pofile

    with redirect_stdout(sys.stderr):  # where Babel prints the lines that it skips
        mofile.write_mo(buffer := io.BytesIO(), pofile.read_po(io.BytesIO(text)))
    compiled = buffer.getvalue()
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(b"%d" % zlib.crc32(text + compiled) + b"\n" + compiled)
    return compiled


_catalogue = Catalogue(__name__)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
