"""The games, variants and bots that are installed, by id."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from ..data.folders import data_folder
from ..errors import TavoliereError, warn
from ..language import _
from ..rules.game import Game
from ..text import quoted
from .ids import ID, unknown_game
from .manager import Plugins
from .variants import VariantReader, is_path


class Registry:
    """What the plugins offer. It is remembered, and warned about, only once they are settled."""

    def __init__(self) -> None:
        self._plugins = Plugins(
            {
                "tavoliere_games": _sound_game,
                "tavoliere_variants": _path,
                "tavoliere_bots": _sound_bot,
            }
        )
        self._found: dict[str, dict[str, Any]] = {}
        self._variants: dict[Path, Game] = {}
        self._lock = RLock()

    def coded_games(self) -> dict[str, Game]:
        return self._remembered("games", lambda: self._claimed("tavoliere_games", "id"))

    def bots(self) -> dict[str, Any]:
        return self._remembered("bots", lambda: self._claimed("tavoliere_bots", "name"))

    def shipped_games(self) -> dict[str, Game]:
        def read() -> dict[str, Game]:
            paths = [path for _plugin, path in self._plugins.offers("tavoliere_variants")]
            return VariantReader(self.coded_games(), self._variants).read_all(paths, self._left_out)

        return self._remembered("variants", read)

    def games(self) -> dict[str, Game]:
        folder, shipped = data_folder(), self.shipped_games()
        own = [*sorted(folder.glob("variants/*.toml")), *sorted(folder.glob("*.toml"))]
        # A user's variant takes the place of a shipped one, so a new release never hides it.
        replaceable = shipped.keys() - self.coded_games()
        return VariantReader(shipped).read_all(own, self._left_out, replaceable)

    def _remembered(self, key: str, find: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        with self._lock:
            if key not in self._found and self._plugins.settled:
                self._found[key] = find()
            return self._found[key] if key in self._found else find()

    def _claimed(self, hook: str, attribute: str) -> dict[str, Any]:
        """A bundled plugin has the first claim to an id, and then one that is named after it."""
        claims = [
            (it, getattr(offer, attribute), offer) for it, offer in self._plugins.offers(hook)
        ]
        found: dict[str, Any] = dict.fromkeys(name for _plugin, name, _offer in claims)
        claims.sort(key=lambda it: (not it[0].is_bundled, it[0].point.name != it[1]))
        for plugin, name, offer in claims:
            if found[name] is None:
                found[name] = offer
            elif self._plugins.settled:
                message = _("The plugin {plugin} claims the id {id}, which is already taken.")
                warn(message.format(plugin=plugin, id=quoted(name)))
        return found

    def _left_out(self, fault: TavoliereError) -> None:
        if self._plugins.settled:
            warn(_("A variant was left out. {cause}").format(cause=fault))


@cache
def registry() -> Registry:
    return Registry()


def games() -> dict[str, Game]:
    """The installed games and variants, by id, with those in the user's data folder.

    Examples:
        >>> village = tavoliere.games()["village"]
        >>> village.name, village.parent.id
        ('The Village', 'alligators')
    """
    return registry().games()


def coded_games() -> dict[str, Game]:
    """The games that plugins define in Python."""
    return registry().coded_games()


def find_game(name: str | os.PathLike[str] | Game, folder: Path = Path()) -> Game:
    """The game with this id, or the variant in this file. A path starts at `folder`."""
    if isinstance(name, Game):
        return name
    if isinstance(name, str) and name in coded_games():
        return coded_games()[name]
    known = games()
    if isinstance(name, str) and name in known:
        return known[name]
    if isinstance(name, os.PathLike) or (isinstance(name, str) and is_path(name, folder)):
        return VariantReader(known).read(folder / name)
    raise unknown_game(name, known)


def _sound_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"{game!r} is not a Game")
    _check_id(game.id)
    game.table  # noqa: B018 (building it reveals an override of a rule that does not exist)
    game.player_range(game.configure())
    return game


def _path(path: str | os.PathLike[str]) -> Path:
    return path if isinstance(path, Path) else Path(path)


def _sound_bot(bot: Any) -> Any:
    _check_id(bot.name)
    return bot


def _check_id(name: str) -> None:
    if not ID.fullmatch(name):
        raise ValueError(f"the id {name!r} is not made of lower-case letters, digits and -")
