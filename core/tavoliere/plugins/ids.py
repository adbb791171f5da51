"""How games, variants and bots are named."""

import re
import sys
from collections.abc import Collection
from pathlib import Path

from ..errors import BadData, TavoliereError
from ..language import _
from ..rules.game import Game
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


def address_of(game: Game) -> str | None:
    """Where a game can be imported from, as `module:NAME`: if possible, its own package."""
    found = [
        (
            Path(getattr(module, "__file__", None) or "").parent != game.rules.folder,
            f"{path}:{name}",
        )
        for path, module in list(sys.modules.items())
        for name, value in list(getattr(module, "__dict__", {}).items())
        if value is game and path not in ("__main__", "__mp_main__")
    ]
    return min(found)[1] if found else None
