"""What the shell offers on Tab. Typer keeps those that start with what has been typed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args, get_origin

import typer

import tavoliere
from tavoliere import TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.files.folder import saved_games
from tavoliere.files.scenario_starts import find_playable, played_game


def games(incomplete: str) -> list[str]:
    return [*tavoliere.games(), *_files(incomplete, ".toml")]


def saves(incomplete: str) -> list[str]:
    return [*_files(incomplete, ".json"), *(str(save.path) for save in saved_games())]


def games_and_saves(incomplete: str) -> list[str]:
    return [*games(incomplete), *saves(incomplete)]


def players(incomplete: str) -> list[str]:
    """A bot, after the names so far."""
    before = incomplete[: incomplete.rfind(",") + 1]
    return [f"{before}@{name}" for name in installed_bots()]


def extensions(incomplete: str) -> list[str]:
    """A house rule or a variant, after those so far."""
    before = incomplete[: incomplete.rfind(",") + 1]
    return [before + name for name, game in tavoliere.games().items() if game.parent]


def settings(ctx: typer.Context, incomplete: str) -> Iterator[str]:
    """The game's options; after the equals sign, an option's values if they are few."""
    with suppress(TavoliereError):
        # While a line is being completed, an argument may still be among the unparsed words.
        game = played_game(find_playable(ctx.params.get("game") or next(iter(ctx.args), "")))
        extras = ",".join(ctx.params.get("extras") or ()).split(",")
        game = tavoliere.combine(game, *filter(None, extras))
        for name, option in game.declared_options.items():
            if "=" not in incomplete:
                yield f"{name}="
            elif option.type is bool:
                yield from (f"{name}=true", f"{name}=false")
            elif get_origin(option.type) is Literal:
                yield from (f"{name}={value}" for value in get_args(option.type))


def _files(incomplete: str, suffix: str) -> list[str]:
    folder = incomplete[: incomplete.rfind("/") + 1]
    return sorted(folder + path.name for path in Path(folder).glob(f"*{suffix}"))
