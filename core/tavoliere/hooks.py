"""The hooks that a plugin implements, each marked with `tavoliere.hookimpl`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pluggy

from .rules.game import Game

__all__ = ["hookimpl", "tavoliere_bots", "tavoliere_games", "tavoliere_variants"]

_hookspec = pluggy.HookspecMarker("tavoliere")
hookimpl = pluggy.HookimplMarker("tavoliere")


@_hookspec
def tavoliere_games() -> Iterable[Game]:
    """Offer games: new ones, or extensions of others made with `Game.extend`."""
    return ()


@_hookspec
def tavoliere_variants() -> Iterable[Path]:
    """Offer variant files, by their paths."""
    return ()


@_hookspec
def tavoliere_bots() -> Iterable[type[Any]]:
    """Offer bots. Each is a subclass of `Bot`, and plays as `@` and its `name`."""
    return ()
