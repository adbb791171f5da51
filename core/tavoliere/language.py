"""Translation through gettext. Each package keeps its own `locale/LANGUAGE.po`."""

import gettext
import io
import logging
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

__all__ = ["LANGUAGES", "N_", "Catalogue", "current_language", "set_language", "speaking"]

LANGUAGES = ("en", "it")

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


class Catalogue:
    """The translations of a module's package: `_ = Catalogue(__name__).gettext`."""

    def __init__(self, module: str) -> None:
        self.folder = Path(getattr(sys.modules.get(module), "__file__", None) or "_").parent

    def gettext(self, message: str) -> str:
        """`message` in the current language."""
        # The empty message is the key of a catalogue's own header.
        return message and _translations(self.folder, current_language()).gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """The form that suits `count`, in the current language."""
        return _translations(self.folder, current_language()).ngettext(singular, plural, count)


@cache
def _translations(folder: Path, language: str) -> gettext.NullTranslations:
    """The catalogue in this folder, or else in the nearest package round it."""
    source = folder / "locale" / f"{language}.po"
    if not source.is_file():
        inner = folder != folder.parent and (folder.parent / "__init__.py").is_file()
        return _translations(folder.parent, language) if inner else gettext.NullTranslations()
    try:
        return gettext.GNUTranslations(io.BytesIO(_compiled(source)))
    except Exception as error:  # Babel and gettext raise many kinds
        # In English, since the engine's own catalogue may be the broken one.
        message = "The translations in %a cannot be read, so English is used: %a"
        logging.getLogger("tavoliere").warning(message, str(source), str(error)[:200])
        return gettext.NullTranslations()


def _compiled(source: Path) -> bytes:
    """Compiled on first use, so that a plugin has no build step, and kept in the user's cache."""
    text = source.read_bytes()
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
