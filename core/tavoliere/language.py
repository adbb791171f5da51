"""Translation through gettext. Each package keeps its own `locale/LANGUAGE.po`."""

import gettext
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

__all__ = ["LANGUAGES", "N_", "Catalogue", "current_language", "set_language", "speaking"]

LANGUAGES = ("en", "it")
_language = "en"


def current_language() -> str:
    """The language in which texts are being made."""
    return _language


def set_language(language: str) -> None:
    """Make texts in `language` from now on, in every thread."""
    global _language
    _language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make texts in `language` for a while."""
    before = _language
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def N_(message: str) -> str:
    """Mark a text for the catalogue. It is translated later, when it is shown."""
    return message


class Catalogue:
    """The translations kept beside a module: `_ = Catalogue(__name__).gettext`."""

    def __init__(self, module: str) -> None:
        self.folder = Path(getattr(sys.modules.get(module), "__file__", None) or "_").parent

    def gettext(self, message: str) -> str:
        """`message` in the current language."""
        # The empty message is the key of a catalogue's own header.
        return message and _translations(self.folder, _language).gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """The form that suits `count`, in the current language."""
        return _translations(self.folder, _language).ngettext(singular, plural, count)


@cache
def _translations(folder: Path, language: str) -> gettext.NullTranslations:
    source = folder / "locale" / f"{language}.po"
    if not source.is_file():
        return gettext.NullTranslations()
    # Compiling on first use leaves a plugin with no build step and no stale binary.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with source.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


_catalogue = Catalogue(__name__)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
