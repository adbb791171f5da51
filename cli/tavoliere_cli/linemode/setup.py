"""Asking which game, and who plays."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import tavoliere
from tavoliere import Game, TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.data.names import matching
from tavoliere.lists import one_of
from tavoliere.plugins import find_game
from tavoliere.plugins.variants import is_path
from tavoliere.session import Session

from ..arguments import read_players
from ..language import _
from .terminal import Terminal


def ask_game(terminal: Terminal) -> Game:
    """List the games, and read one by its number, id or title, and any house rules after it."""
    known = tavoliere.games().values()
    games, rules = [it for it in known if not it.house_rule], [it for it in known if it.house_rule]
    if not games:
        raise TavoliereError(_("No game is installed."))
    numbers = {str(number): game for number, game in enumerate(games, 1)}
    for number, game in numbers.items():
        title = f"{number:>2}) {game.name}"
        if game.parent:
            title = _("{title}, a variant of {game}").format(title=title, game=game.parent.name)
        terminal.say(title, "" if game.parent else "bold")
    for root in dict.fromkeys(rule.root for rule in rules):
        own = [rule for rule in rules if rule.root is root]
        number = next((number for number, game in numbers.items() if game is root), root.id)
        message = _("House rules for {game}. Tick them after your choice, as in: {example}")
        terminal.say(message.format(game=root.name, example=f"{number} + {own[0].id}"), "bold")
        for rule in own:
            terminal.say(f"[ ] {rule.id:{max(len(it.id) for it in own)}}  {rule.name}")
    terminal.say(_("Which game? Type its number or its name, or press Enter for the first."))

    def read(line: str) -> Game:
        parts = [line] if is_path(line, Path()) else re.split(r"[+,]|(?<=^\d) |(?<=^\d\d) ", line)
        return tavoliere.combine(*map(read_one, [it.strip() for it in parts if it.strip()] or [""]))

    def read_one(line: str) -> Game:
        if line.isdecimal() and line not in numbers:
            raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(games)))
        if not line or line in numbers:
            return numbers[line or "1"]
        found = matching(line, {name: game for game in known for name in (game.id, game.name)})
        return next(iter(found)) if len(found) == 1 else find_game(line)

    return terminal.ask(read)


def ask_players(
    terminal: Terminal,
    game: Game,
    options: Mapping[str, Any],
    start: Callable[[int | list[str]], Session],
) -> Session:
    """Read who plays, until the game can start with them."""
    counts = game.player_counts(game.configure(options))
    low, high = counts[0], counts[-1]
    usual = ",".join([_("Player {number}").format(number=1), *["@smart"] * (low - 1)])
    message = _(
        "Who plays {game} (players: {range})?\n"
        "Type a number of people, or names and bots: Anna,Ugo,@smart. The bots are {bots}.\n"
        "Press Enter for: {usual}"
    )
    names = ", ".join(f"@{name}" for name in installed_bots())
    span = f"{low}–{high}" if len(counts) > high - low > 0 else one_of(map(str, counts))
    terminal.say(message.format(game=game.name, range=span, bots=names, usual=usual))
    return terminal.ask(lambda line: start(read_players(line or usual)))
