"""`Identity`: which game a table plays, so that another computer can find the same code."""

import hashlib
import sys
from functools import cache
from pathlib import Path
from typing import Any, Self

import attrs

from tavoliere import Game, TavoliereError
from tavoliere.plugins.combining.combination import JOINT
from tavoliere.plugins.ids import checked_id
from tavoliere.plugins.registry import coded_game, packages_of
from tavoliere.rules.options import as_data, build

from ..language import _

PROTOCOL = 1


@attrs.frozen
class Identity:
    """As in a save, a variant is the game whose code it runs, with all its options written out."""

    protocol: int
    base: str
    plugins: dict[str, str]
    fingerprint: str
    id: str
    title: str
    options: dict[str, Any]

    @classmethod
    def of(cls, game: Game, options: Any) -> Self:
        base = game.base
        code = base.id, packages_of(base), _fingerprint(base)
        return cls(PROTOCOL, *code, game.id, game.title, as_data(options))

    def installed(self) -> tuple[Game, Any]:
        """The same game on this computer, and its options. No name is taken for a file's."""
        if self.protocol != PROTOCOL:
            raise TavoliereError(_("The host has another version of Tavoliere."))
        game = coded_game(self.base, self.plugins)
        if _fingerprint(game) != self.fingerprint:
            raise TavoliereError(
                _("The host has another version of {game}.").format(game=game.name)
            )
        for name, option in game.declared_options.items():
            if option.read and isinstance(self.options.get(name), str):
                raise TavoliereError(_("The host has named a file instead of sending it."))
        options = build(game.options, self.options)
        if (self.id, self.title) != (game.id, game.title):
            id = JOINT.join(checked_id("id", it) for it in self.id.split(JOINT))
            game = game.extend(id=id, title=self.title, defaults=self.options)
        return game, options


def packages(game: Game) -> list[str]:
    """The top-level packages in which a game is written, without the engine."""
    classes = (*game.state.__mro__, *game.options.__mro__, *game.parts.values())
    modules = [*(layer.module for layer in game.layers), *(it.__module__ for it in classes)]
    names = {module.partition(".")[0] for module in modules}
    return sorted(names - {"tavoliere", *sys.stdlib_module_names})


def _fingerprint(game: Game) -> str:
    """Views and events are private to a plugin, so any change to its code may matter."""
    return hashlib.sha256(b"".join(map(_digest, packages(game)))).hexdigest()


@cache
def _digest(package: str) -> bytes:
    module, digest = sys.modules.get(package), hashlib.sha256()
    files = [file for it in getattr(module, "__path__", ()) for file in Path(it).rglob("*.py")]
    if not files and (single := getattr(module, "__file__", None)):
        files = [Path(single)]
    # Neither the order of files nor the ends of lines are the same on every system.
    for source in sorted(file.read_bytes().replace(b"\r\n", b"\n") for file in files):
        digest.update(source)
    return digest.digest()
