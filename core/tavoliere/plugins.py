"""Finding the installed games, variants and bots. A broken one never hides the others."""

import logging
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import pluggy

from . import hooks
from .entry_points import EntryPoint, entry_points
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
    # A plugin that is named after its game has the first claim, so no other need be imported.
    for point in _points():
        if point.name == name:
            for game in _offers(point, "tavoliere_games", _sound_game):
                if game.id == name:
                    return game  # type: ignore[no-any-return]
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
    return _claimed("tavoliere_games", _sound_game, lambda game: game.id)


@cache
def bots() -> "dict[str, type[Bot]]":
    """The installed bots, by name."""
    return _claimed("tavoliere_bots", _sound_bot, lambda bot: bot.name)


@cache
def _shipped_games() -> dict[str, Game]:
    from .files.variants import with_variants

    paths = [path for point in _points() for path in _offers(point, "tavoliere_variants", Path)]
    return with_variants(coded_games(), paths)


def _sound_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"{game!r} is not a Game")
    _check_id(game.id)
    game.table  # noqa: B018 (building it reveals an override of a rule that does not exist)
    game.player_range(game.configure())
    return game


def _sound_bot(bot: "type[Bot]") -> "type[Bot]":
    _check_id(bot.name)
    return bot


def _check_id(name: str) -> None:
    if not ID.fullmatch(name):
        raise ValueError(f"the id {name!r} is not made of lower-case letters, digits and -")


def _claimed(
    hook: str, accept: Callable[[Any], Any], identify: Callable[[Any], str]
) -> dict[str, Any]:
    """What plugins offer through a hook, by id. The first to claim an id keeps it."""
    claims = [
        (it, identify(offer), offer) for it in _points() for offer in _offers(it, hook, accept)
    ]
    found: dict[str, Any] = {}
    for point, name, offer in sorted(
        claims, key=lambda it: (_is_foreign(it[0]), it[0].name != it[1])
    ):
        if name in found:
            message = _("The plugin {plugin} claims the id {id}, which is already taken.")
            warn(message.format(plugin=_label(point), id=quoted(name)))
        else:
            found[name] = offer
    return found


@cache
def _offers(point: EntryPoint, hook: str, accept: Callable[[Any], Any]) -> list[Any]:
    """What one plugin offers. Each is called alone, so that its failure is its own."""
    try:
        return [accept(it) for answer in getattr(_hooks(point), hook)() for it in answer]
    except Exception as error:
        _skip(point, error)
        return []


@cache
def _hooks(point: EntryPoint) -> pluggy.HookRelay:
    manager = pluggy.PluginManager(GROUP)
    manager.add_hookspecs(hooks)
    try:
        manager.register(resolve_name(point.target))
    except (Exception, SystemExit) as error:
        _skip(point, error)
    return manager.hook


@cache
def _points() -> list[EntryPoint]:
    return sorted(entry_points(GROUP), key=lambda point: (_is_foreign(point), point.name))


def _is_foreign(point: EntryPoint) -> bool:
    """This distribution's plugins come first, so that no other can take their ids."""
    return point.distribution != "tavoliere"


def _label(point: EntryPoint) -> str:
    return f"{point.name} ({point.target})"


def _skip(point: EntryPoint, error: BaseException) -> None:
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    warn(
        _("The plugin {plugin} could not be loaded: {cause}").format(
            plugin=_label(point), cause=cause
        )
    )
