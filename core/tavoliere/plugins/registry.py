"""The games, variants and bots that are installed, by id."""

import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from ..data.folders import data_folder
from ..errors import BadData, TavoliereError, warn
from ..language import _
from ..rules.game import Game
from ..text import quoted
from .combining.combination import JOINT, combination, defaults_refusal
from .ids import ID, unknown_game
from .manager import Plugin, Plugins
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
        self._found: dict[str, dict[Any, Any]] = {}
        self._variants: dict[Path, Game] = {}
        self._lock = RLock()

    def coded_games(self) -> dict[str, Game]:
        return self._remembered("games", lambda: self._claimed("tavoliere_games", "id"))

    def bots(self) -> dict[str, Any]:
        return self._remembered("bots", lambda: self._claimed("tavoliere_bots", "name"))

    def shipped_games(self) -> dict[str, Game]:
        def read() -> dict[str, Game]:
            paths = [path for _plugin, path in self._plugins.offers("tavoliere_variants")]
            reader = VariantReader(self.coded_games(), self._variants)
            return reader.read_all(paths, self._left_out, self.yielding())

        return self._remembered("variants", read)

    def games(self) -> dict[str, Game]:
        folder, shipped = data_folder(), self.shipped_games()
        own = [*sorted(folder.glob("variants/*.toml")), *sorted(folder.glob("*.toml"))]
        # A user's variant takes the place of a shipped one, so a new release never hides it.
        replaceable = shipped.keys() - self.coded_games() | self.yielding()
        return VariantReader(shipped).read_all(own, self._left_out, replaceable)

    def sources(self) -> dict[Game, Plugin]:
        """The first plugin that offers each game."""

        def find() -> dict[Game, Plugin]:
            return {game: it for it, game in reversed(self._plugins.offers("tavoliere_games"))}

        return self._remembered("sources", find)

    def packages(self) -> set[str]:
        """The packages of all the plugins that offer something."""
        hooks = ("tavoliere_games", "tavoliere_variants", "tavoliere_bots")
        return {plugin.package for hook in hooks for plugin, _offer in self._plugins.offers(hook)}

    def package(self, game: Game) -> str | None:
        """The package that offers a game, or ships a variant's file."""
        files = self._plugins.offers("tavoliere_variants")
        shipping = (plugin for plugin, path in files if self._variants.get(path) is game)
        plugin = self.sources().get(game) or next(shipping, None)
        return plugin.package if plugin else None

    def yielding(self) -> set[str]:
        """The ids of the bundled extensions, which anybody else's game or variant may take."""
        bundled = (game for game, plugin in self.sources().items() if _yields(plugin, game))
        return {game.id for game in bundled if self.coded_games()[game.id] is game}

    def _remembered(self, key: str, find: Callable[[], dict[Any, Any]]) -> dict[Any, Any]:
        with self._lock:
            if key not in self._found and self._plugins.settled:
                self._found[key] = find()
            return self._found[key] if key in self._found else find()

    def _claimed(self, hook: str, attribute: str) -> dict[str, Any]:
        """A bundled game has the first claim to an id, and then a plugin that is named after it."""
        claims = [
            (it, getattr(offer, attribute), offer) for it, offer in self._plugins.offers(hook)
        ]
        found: dict[str, Any] = dict.fromkeys(name for _plugin, name, _offer in claims)
        claims.sort(
            key=lambda it: (_yields(it[0], it[2]), not it[0].is_bundled, it[0].point.name != it[1])
        )
        for plugin, name, offer in claims:
            if found[name] is None:
                found[name] = offer
            elif self._plugins.settled and not _yields(plugin, offer):
                message = _("The plugin {plugin} claims the id {id}, which is already taken.")
                warn(message.format(plugin=plugin, id=quoted(name)))
        return found

    def _left_out(self, fault: TavoliereError) -> None:
        if self._plugins.settled:
            warn(_("A variant was left out. {cause}").format(cause=fault))


def _yields(plugin: Plugin, offer: Any) -> bool:
    """A release may add house rules, but takes no id from somebody who already uses it."""
    return plugin.is_bundled and isinstance(offer, Game) and offer.parent is not None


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
    """The game with this id, or these ids joined by `+`, or the variant in this file.

    A path starts at `folder`.
    """
    if isinstance(name, Game):
        return name
    if isinstance(name, str) and name in coded_games() and not coded_games()[name].parent:
        return coded_games()[name]
    known = games()
    if isinstance(name, str) and name in known:
        return known[name]
    if isinstance(name, os.PathLike) or (isinstance(name, str) and is_path(name, folder)):
        return VariantReader(known).read(folder / name)
    if isinstance(name, str) and JOINT in name:
        return combination([find_game(part, folder) for part in name.split(JOINT)])
    raise unknown_game(name, known)


def combine(*games: str | os.PathLike[str] | Game) -> Game:
    """Variants and extensions of one game, as one. A later one lies over an earlier one.

    Two that clash are refused, with a `TavoliereError` that names both.

    Examples:
        >>> game = tavoliere.combine("village", "partners", "sanctuaries")
        >>> game.id, game.parent.id
        ('village+partners+sanctuaries', 'alligators')
    """
    game = combination([find_game(name) for name in games])
    try:
        game.player_range()
    except BadData as error:
        raise defaults_refusal(game, error) from None
    return game


def coded_game(name: str, plugins: Mapping[str, str] | None = None) -> Game:
    """The `base` with this id. `plugins` has the packages that missing games came from."""
    known = coded_games()
    for part in name.split(JOINT):
        if part not in known:
            error = unknown_game(part, known)
            if package := (plugins or {}).get(part):
                message = _("The plugin {plugin}, which has {game}, is not installed.")
                error = TavoliereError(message.format(plugin=quoted(package), game=quoted(part)))
            raise error
    return combination([known[part] for part in name.split(JOINT)])


def packages_of(game: Game) -> dict[str, str]:
    """The outside packages from which a `base` comes, by the ids in its own."""
    parts = game.combined if JOINT in game.id else [game]
    plugins = {part.id: registry().sources().get(part) for part in parts}
    return {name: it.package for name, it in plugins.items() if it and not it.is_bundled}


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
