"""Finding the installed games, variants and bots. A broken one never hides the others."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import pluggy

from . import hooks
from .entry_points import entry_points
from .errors import TavoliereError
from .game import Game
from .language import _
from .text import did_you_mean, plain, quoted

if TYPE_CHECKING:
    from .bots import Bot

__all__ = ["data_folder", "find_game", "games"]

GROUP = "tavoliere"
ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def warn(message: str) -> None:
    """Tell the user, in one line, of something that does not stop the program."""
    logging.getLogger("tavoliere").warning("%s", plain(message))


def data_folder() -> Path:
    """Where a user's saves and variants are kept. `TAVOLIERE_HOME` overrides it."""
    if home := os.environ.get("TAVOLIERE_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("tavoliere", appauthor=False)


def games() -> dict[str, Game]:
    """The installed games and variants, by id, with those in the user's data folder."""
    from .files.variants import with_variants

    folder = data_folder()
    own = [*sorted(folder.glob("variants/*.toml")), *sorted(folder.glob("*.toml"))]
    # A user's variant takes the place of a shipped one, so a new release never hides it.
    return with_variants(_shipped_games(), own, replaceable=_shipped_games().keys() - coded_games())


def find_game(name: str | os.PathLike[str] | Game, folder: Path = Path()) -> Game:
    """The game with this id, or the variant in this file. A path starts at `folder`."""
    if isinstance(name, Game):
        return name
    if isinstance(name, str) and name in coded_games():
        return coded_games()[name]
    from .files.variants import is_path, read_variant

    known = games()
    if isinstance(name, str) and name in known:
        return known[name]
    if isinstance(name, os.PathLike) or (isinstance(name, str) and is_path(name, folder)):
        return read_variant(folder / name, known)
    raise unknown_game(name, known)


def unknown_game(name: object, known: dict[str, Game]) -> TavoliereError:
    listing = _("The games are: {names}.").format(names=", ".join(known))
    return TavoliereError(
        _("No game called {name} is installed.").format(name=quoted(name))
        + did_you_mean(name, known, otherwise=listing)
    )


@cache
def coded_games() -> dict[str, Game]:
    """The games that plugins define in Python."""

    def identify(game: Game) -> str:
        if not isinstance(game, Game):
            raise TypeError(f"{game!r} is not a Game")
        game.table  # noqa: B018 (building it reveals an override of a rule that does not exist)
        game.player_range(game.configure())
        return game.id

    return _claimed("tavoliere_games", identify)


@cache
def bots() -> "dict[str, type[Bot]]":
    """The installed bots, by name."""
    return _claimed("tavoliere_bots", lambda bot: bot.name)


@cache
def _shipped_games() -> dict[str, Game]:
    from .files.variants import with_variants

    paths = [path for _plugin, path in _offers("tavoliere_variants", Path)]
    return with_variants(coded_games(), paths)


def _claimed(hook: str, identify: Callable[[Any], str]) -> dict[str, Any]:
    """What plugins offer through a hook, by id. The first to claim an id keeps it."""

    def with_id(offer: Any) -> tuple[str, Any]:
        if not ID.fullmatch(name := identify(offer)):
            raise ValueError(f"the id {name!r} is not made of lower-case letters, digits and -")
        return name, offer

    found: dict[str, Any] = {}
    for plugin, (name, offer) in _offers(hook, with_id):
        if name in found:
            message = _("The plugin {plugin} claims the id {id}, which is already taken.")
            warn(message.format(plugin=plugin, id=quoted(name)))
        else:
            found[name] = offer
    return found


def _offers(hook: str, accept: Callable[[Any], Any]) -> Iterator[tuple[str, Any]]:
    manager, labels = _manager()
    # Each plugin is called alone, so that its failure is its own.
    for implementation in getattr(manager.hook, hook).get_hookimpls():
        label = labels[implementation.plugin_name]
        try:
            offers = [accept(offer) for offer in implementation.function() or ()]
        except Exception as error:
            _skip(label, error)
        else:
            yield from ((label, offer) for offer in offers)


@cache
def _manager() -> tuple[pluggy.PluginManager, dict[str, str]]:
    manager = pluggy.PluginManager(GROUP)
    manager.add_hookspecs(hooks)
    labels = {}
    # This distribution's plugins come first, so that no other can take their ids.
    points = sorted(entry_points(GROUP), key=lambda it: (it.distribution != "tavoliere", it.name))
    for point in points:
        label = labels[point.target] = f"{point.name} ({point.target})"
        try:
            manager.register(resolve_name(point.target), point.target)
        except (Exception, SystemExit) as error:
            _skip(label, error)
    return manager, labels


def _skip(plugin: str, error: BaseException) -> None:
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    warn(_("The plugin {plugin} could not be loaded: {cause}").format(plugin=plugin, cause=cause))
