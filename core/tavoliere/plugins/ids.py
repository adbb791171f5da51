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
    addresses = []
    for module_name, module in list(sys.modules.items()):
        if module_name in ("__main__", "__mp_main__"):
            continue
        for name, value in list(getattr(module, "__dict__", {}).items()):
            if value is game:
                folder = Path(getattr(module, "__file__", None) or "").parent
                is_elsewhere = folder != game.rules.folder
                addresses.append((is_elsewhere, f"{module_name}:{name}"))
    if not addresses:
        return None
    _is_elsewhere, address = min(addresses)
    return address
