"""Asking which game, and who plays."""

from collections.abc import Callable, Mapping
from typing import Any

import tavoliere
from tavoliere import Game, TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.data.names import matching
from tavoliere.plugins import find_game
from tavoliere.session import Session

from ..arguments import read_players
from ..language import _
from .terminal import Terminal


def ask_game(terminal: Terminal) -> Game:
    """List the games, and read one by its number, id or title."""
    games = list(tavoliere.games().values())
    if not games:
        raise TavoliereError(_("No game is installed."))
    numbers = {str(number): game for number, game in enumerate(games, 1)}
    for number, game in numbers.items():
        title = f"{number:>2}) {game.name}"
        if game.parent:
            title = _("{title}, a variant of {game}").format(title=title, game=game.parent.name)
        terminal.say(title, "" if game.parent else "bold")
    terminal.say(_("Which game? Type its number or its name, or press Enter for the first."))

    def read(line: str) -> Game:
        if line.isdecimal() and line not in numbers:
            raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(games)))
        if not line or line in numbers:
            return numbers[line or "1"]
        found = matching(line, {name: game for game in games for name in (game.id, game.name)})
        return next(iter(found)) if len(found) == 1 else find_game(line)

    return terminal.ask(read)


def ask_players(
    terminal: Terminal,
    game: Game,
    options: Mapping[str, Any],
    start: Callable[[int | list[str]], Session],
) -> Session:
    """Read who plays, until the game can start with them."""
    low, high = game.player_range(game.configure(options))
    usual = ",".join([_("Player {number}").format(number=1), *["@smart"] * (low - 1)])
    message = _(
        "Who plays {game} (players: {range})?\n"
        "Type a number of people, or names and bots: Anna,Ugo,@smart. The bots are {bots}.\n"
        "Press Enter for: {usual}"
    )
    names = ", ".join(f"@{name}" for name in installed_bots())
    span = f"{low}–{high}" if low < high else str(low)
    terminal.say(message.format(game=game.name, range=span, bots=names, usual=usual))
    return terminal.ask(lambda line: start(read_players(line or usual)))
