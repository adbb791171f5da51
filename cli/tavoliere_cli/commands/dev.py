"""`tavoliere dev`."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from tavoliere import BadFile, Match, TavoliereError
from tavoliere.plugins.registry import registry
from tavoliere.session.start import new_match

from ..arguments import (
    LinksOption,
    NoOpenOption,
    OptionalPlayers,
    PlayableArgument,
    PortOption,
    SeedOption,
    SetOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
    split_list,
)


def dev(
    game: PlayableArgument,
    players: OptionalPlayers = None,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    port: PortOption = None,
    no_open: NoOpenOption = False,
    as_json: LinksOption = False,
) -> None:
    from ..developing import develop

    sys.dont_write_bytecode = True  # it would hide an edit within the same second
    options = read_settings(settings)
    start = partial(_start, game, extras, players, options, seed)
    _check_arguments(start)
    files = [game, *split_list(extras), *map(str, options.values())]
    develop(start, files, port=port, opens_browser=not no_open, as_json=as_json)


def _start(
    game: str,
    extras: list[str] | None,
    players: str | None,
    options: dict[str, Any],
    first_seed: int | None,
    seed: int | None,
) -> Match:
    return new_match(
        read_playable(game, extras, options),
        None if players is None else read_players(players),
        seed=first_seed if seed is None else seed,
        options=options,
    )


def _check_arguments(start: Callable[[int | None], Match]) -> None:
    """Stop at a mistake that no edit can mend. The page shows any other."""
    try:
        start(None)
    except BadFile as error:
        if not os.path.isfile(error.path):  # noqa: PTH113 (it never raises)
            raise
    except TavoliereError:
        if not registry().has_broken_plugin:
            raise
    except Exception:
        return
