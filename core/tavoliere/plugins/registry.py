"""The games, variants and bots that are installed, by id."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from ..data.folders import data_folder
from ..errors import BadData, TavoliereError, warn
from ..language import _
from ..rules.game import Game
from ..text import quoted
from .combining.combination import JOINT, combination, defaults_refusal
from .ids import ID, unknown_game
from .manager import Plugin, Plugins
from .variants import VariantReader, is_path


class Claim(NamedTuple):
    """A game or a bot that a plugin offers under an id."""

    plugin: Plugin
    id: str
    offer: Any

    @property
    def gives_way(self) -> bool:
        """A release may add house rules, but takes no id from somebody who already uses it."""
        is_extension = isinstance(self.offer, Game) and self.offer.parent is not None
        return self.plugin.is_bundled and is_extension

    @property
    def rank(self) -> int:
        """Of several claims to one id, the first with the lowest rank wins."""
        if self.gives_way:
            return 3
        if self.plugin.is_bundled:
            return 0
        return 1 if self.plugin.point.name == self.id else 2


class Registry:
    """What the plugins offer. It is remembered, and warned about, only once they are settled."""

    def __init__(self) -> None:
        self._plugins = Plugins(
            {
                "tavoliere_games": _checked_game,
                "tavoliere_variants": _as_path,
                "tavoliere_bots": _checked_bot,
            }
        )
        self._found: dict[str, dict[Any, Any]] = {}
        self._variants: dict[Path, Game] = {}
        self._lock = RLock()

    @property
    def has_broken_plugin(self) -> bool:
        return self._plugins.has_fault

    def coded_games(self) -> dict[str, Game]:
        """The games that plugins define in Python."""
        return self._remembered("games", lambda: self._winners(self.game_claims()))

    def game_claims(self) -> dict[str, list[Claim]]:
        """Every game that is offered under each id, the winner first."""
        return self._remembered("claims", lambda: self._claims("tavoliere_games", "id"))

    def bots(self) -> dict[str, Any]:
        def find() -> dict[str, Any]:
            return self._winners(self._claims("tavoliere_bots", "name"))

        return self._remembered("bots", find)

    def shipped_games(self) -> dict[str, Game]:
        """The coded games, and the variants whose files plugins ship."""

        def read() -> dict[str, Game]:
            offers = self._plugins.offers("tavoliere_variants")
            paths = [path for _plugin, path in offers]
            bundled = {path for plugin, path in offers if plugin.is_bundled}
            reader = VariantReader(self.coded_games(), self._variants, bundled)
            return reader.read_all(paths, self._warn_left_out, self._ids_that_give_way())

        return self._remembered("variants", read)

    def games(self) -> dict[str, Game]:
        """The shipped games, and the variants in the user's data folder."""
        folder = data_folder()
        paths = [*sorted(folder.glob("variants/*.toml")), *sorted(folder.glob("*.toml"))]
        shipped = self.shipped_games()
        # A user's variant takes the place of a shipped one, so a new release never hides it.
        shipped_variants = shipped.keys() - self.coded_games().keys()
        replaceable = shipped_variants | self._ids_that_give_way()
        return VariantReader(shipped).read_all(paths, self._warn_left_out, replaceable)

    def packages(self) -> set[str]:
        """The packages of all the plugins that offer something."""
        hooks = ("tavoliere_games", "tavoliere_variants", "tavoliere_bots")
        return {plugin.package for hook in hooks for plugin, _offer in self._plugins.offers(hook)}

    def package(self, game: Game) -> str | None:
        """The package that offers a game, or ships a variant's file."""
        for claim in self.game_claims().get(game.id, ()):
            if claim.offer is game:
                return claim.plugin.package
        for plugin, path in self._plugins.offers("tavoliere_variants"):
            if self._variants.get(path) is game:
                return plugin.package
        return None

    def _ids_that_give_way(self) -> set[str]:
        """The ids of the bundled extensions, which anybody else's variant may take."""
        return {name for name, claims in self.game_claims().items() if claims[0].gives_way}

    def _remembered(self, key: str, find: Callable[[], dict[Any, Any]]) -> dict[Any, Any]:
        with self._lock:
            if key in self._found:
                return self._found[key]
            if not self._plugins.settled:
                return find()
            self._found[key] = find()
            return self._found[key]

    def _claims(self, hook: str, id_attribute: str) -> dict[str, list[Claim]]:
        by_id: dict[str, list[Claim]] = {}
        for plugin, offer in self._plugins.offers(hook):
            name = getattr(offer, id_attribute)
            by_id.setdefault(name, []).append(Claim(plugin, name, offer))
        for claims in by_id.values():
            claims.sort(key=lambda claim: claim.rank)
        return by_id

    def _winners(self, claims: Mapping[str, list[Claim]]) -> dict[str, Any]:
        winners = {}
        for name, (winner, *losers) in claims.items():
            winners[name] = winner.offer
            for loser in losers:
                if self._plugins.settled and not loser.gives_way:
                    message = _("The plugin {plugin} claims the id {id}, which is already taken.")
                    warn(message.format(plugin=loser.plugin, id=quoted(name)))
        return winners

    def _warn_left_out(self, fault: TavoliereError) -> None:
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
    """The game with this id, or these ids joined by `+`, or the variant in this file.

    A path starts at `folder`.
    """
    if isinstance(name, Game):
        return name
    if isinstance(name, os.PathLike):
        return VariantReader(games()).read(folder / name)
    if not isinstance(name, str):
        raise unknown_game(name, games())
    coded = coded_games().get(name)
    if coded and not coded.parent:  # no variant can take its id, so none need be read
        return coded
    known = games()
    if name in known:
        return known[name]
    if is_path(name, folder):
        return VariantReader(known).read(folder / name)
    if JOINT in name:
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


def coded_game(name: str, packages: Mapping[str, str] | None = None) -> Game:
    """The `base` with this id, or these ids joined by `+`.

    An id in `packages` means the game of that package, even if another has since won the id.
    """
    packages = packages or {}
    return combination([_coded_game(part, packages.get(part)) for part in name.split(JOINT)])


def _coded_game(name: str, package: str | None) -> Game:
    known = coded_games()
    if package is None:
        if name not in known:
            raise unknown_game(name, known)
        return known[name]
    for claim in registry().game_claims().get(name, ()):
        if _normalised(claim.plugin.package) == _normalised(package):
            game: Game = claim.offer
            return game
    message = _("The plugin {plugin}, which has {game}, is not installed.")
    raise TavoliereError(message.format(plugin=quoted(package), game=quoted(name)))


def _normalised(package: str) -> str:
    """Build tools may write one package's name as `My_Game` or as `my-game`."""
    return re.sub(r"[-_.]+", "-", package).lower()


def packages_of(game: Game) -> dict[str, str]:
    """The packages from which a `base` comes, by the ids in its own."""
    parts = game.combined if JOINT in game.id else [game]
    packages = {part.id: registry().package(part) for part in parts}
    return {name: package for name, package in packages.items() if package}


def _checked_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"{game!r} is not a Game")
    _check_id(game.id)
    game.table  # noqa: B018 (building it reveals an override of a rule that does not exist)
    game.player_range(game.configure())
    return game


def _as_path(path: str | os.PathLike[str]) -> Path:
    return path if isinstance(path, Path) else Path(path)


def _checked_bot(bot: Any) -> Any:
    _check_id(bot.name)
    return bot


def _check_id(name: str) -> None:
    if not ID.fullmatch(name):
        raise ValueError(f"the id {name!r} is not made of lower-case letters, digits and -")
