"""The ids of games, variants and bots."""

import re
from collections.abc import Collection

from ..errors import BadData, TavoliereError
from ..language import _
from ..text import did_you_mean, quoted

ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def checked_id(field: str, name: str) -> str:
    """The name, if it may be an id."""
    if not ID.fullmatch(name):
        raise BadData.wrong(field, name, _("made of lower-case letters, digits and hyphens"))
    return name


def unknown_game(name: object, known: Collection[str]) -> TavoliereError:
    listing = _("The games are: {names}.").format(names=", ".join(known))
    return TavoliereError(
        _("No game called {name} is installed.").format(name=quoted(name))
        + did_you_mean(name, known, otherwise=listing)
    )
