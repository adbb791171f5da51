"""The command line's own translations, and the language that the locale asks for."""

import locale
import os

from tavoliere.language import LANGUAGES, Catalogue
from tavoliere.language import N_ as N_

_catalogue = Catalogue(__name__)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext


def locale_language() -> str:
    """The first language that we speak among those of the locale, in gettext's order."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, settings), None) or _system_locale()
    codes = (name[:2].lower() for name in wanted.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def _system_locale() -> str:
    """Windows sets no variable, and calls Italian `Italian_Italy`."""
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""
