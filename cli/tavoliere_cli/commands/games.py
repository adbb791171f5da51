"""`tavoliere games`."""

import json
import shutil
import sys
import textwrap
from typing import Annotated, Any

import typer

import tavoliere
from tavoliere import Game
from tavoliere.plugins import data_folder, find_game
from tavoliere.rules.options import as_data
from tavoliere.text import plain

from .. import completion
from ..arguments import JsonOption
from ..descriptions import player_counts
from ..language import N_, _
from ..output import say, say_json


def games(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=N_("List this game's options instead."),
            autocompletion=completion.games,
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    known = list(tavoliere.games().values()) if game is None else [find_game(game)]
    if as_json:
        say_json([*map(_data, known)])
    elif game is None:
        _list_games(known)
    else:
        _list_options(known[0])


def _data(game: Game) -> dict[str, Any]:
    low, high = game.player_range()
    return {
        "id": game.id,
        "title": game.title,
        "description": game.description,
        "extends": game.parent and game.parent.id,
        "min_players": low,
        "max_players": high,
        "options": as_data(game.configure()),
    }


def _list_games(known: list[Game]) -> None:
    indent = max((len(game.id) for game in known), default=0) + 4
    for root in dict.fromkeys(game.root for game in known):
        for game in (game for game in known if game.root is root):
            name = game.id if game is root else f"  {game.id}"
            say(f"{name:{indent}}{game.name} ({player_counts(game)})")
            if game is root:
                _say_indented(game.gettext(game.description), indent)
        say()
    say(_("Indented games are variants. For a game's options: tavoliere games GAME"))
    say(_("Your saves and variants are kept in {folder}").format(folder=data_folder()))


def _list_options(game: Game) -> None:
    say(f"{game.name} ({player_counts(game)})")
    _say_indented(game.gettext(game.description), 0)
    values = as_data(game.configure())
    say()
    for name, option in game.declared_options.items():
        value = values[name]
        say(name if option.read or value is None else f"{name} = {json.dumps(value)}")
        takes = _("It takes: {allowed}.").format(allowed=option.allowed)
        _say_indented(f"{game.gettext(option.help)} {takes}", 4)


def _say_indented(text: str, indent: int) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 80
    for line in textwrap.wrap(plain(text), max(min(width, 100) - indent, 20)):
        say(" " * indent + line)
