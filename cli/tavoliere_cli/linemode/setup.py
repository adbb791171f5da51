"""Asking which game, and who plays."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.console import Group
from rich.text import Text

import tavoliere
from tavoliere import Game, TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.data.names import matching
from tavoliere.files.folder import Unfinished
from tavoliere.files.lessons import lesson_path
from tavoliere.lists import one_of
from tavoliere.plugins.registry import find_game
from tavoliere.plugins.variants import is_path
from tavoliere.session import Session
from tavoliere.session.start import open_session

from ..arguments import read_players
from ..language import _
from ..sessions import guided_session
from ..views.rules import all_rules
from .menu import columns
from .options import ask_options
from .terminal import Terminal


def ask_game(terminal: Terminal, saves: Sequence[Unfinished] = ()) -> Game | Session:
    """Read a game by its number, id or title, and any house rules after it; or open a session."""
    known = tavoliere.games().values()
    games, rules = [it for it in known if not it.house_rule], [it for it in known if it.house_rule]
    if not games:
        raise TavoliereError(_("No game is installed."))
    numbers = {str(number): game for number, game in enumerate(games, 1)}
    _list_saves(terminal, saves)
    _list_games(terminal, numbers, rules)
    terminal.say(_("Which game? Type its number or its name, or press Enter for the first."))
    terminal.say(_("To read a game's rules first, type: rules 1"))
    if taught := next((number for number, game in numbers.items() if lesson_path(game)), None):
        message = _("New to it? For a guided first game, type: learn {number}")
        terminal.say(message.format(number=taught))

    def read(line: str) -> Game | Session | None:
        word, _space, rest = line.partition(" ")
        if word.casefold() in ("resume", _("resume")) and saves:
            return open_session(_read_save(saves, rest.strip()).save.path)
        if word.casefold() in ("learn", _("learn")):
            return guided_session(read_game(rest.strip()))
        if word.casefold() in ("rules", _("rules")):
            game = read_game(rest.strip())
            terminal.show(all_rules(game, game.configure()))
            terminal.say()
            _list_games(terminal, numbers, rules)
            terminal.say(
                _("Which game? Type its number or its name, or press Enter for the first.")
            )
            return None
        return read_game(line)

    def read_game(line: str) -> Game:
        parts = [line] if is_path(line, Path()) else re.split(r"[+,]|(?<=^\d) |(?<=^\d\d) ", line)
        return tavoliere.combine(*map(read_one, [it.strip() for it in parts if it.strip()] or [""]))

    def read_one(line: str) -> Game:
        if line.isdecimal() and line not in numbers:
            raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(games)))
        if not line or line in numbers:
            return numbers[line or "1"]
        found = matching(line, {name: game for game in known for name in (game.id, game.name)})
        return next(iter(found)) if len(found) == 1 else find_game(line)

    while (chosen := terminal.ask(read)) is None:
        pass
    return chosen


def _list_saves(terminal: Terminal, saves: Sequence[Unfinished]) -> None:
    if saves:
        terminal.say(_("Unfinished games. To go on with one, type: resume 1"), "bold")
    for number, it in enumerate(saves, 1):
        row = Text.assemble(f"{number:>2}) {it.label}  ", (it.table, "dim"))
        row.truncate(terminal.width - len(it.stamp) - 2, overflow="ellipsis", pad=True)
        terminal.show(row.append(f"  {it.stamp}"))


def _read_save(saves: Sequence[Unfinished], number: str) -> Unfinished:
    numbered = {str(number): save for number, save in enumerate(saves, 1)}
    if number and number not in numbered:
        raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(saves)))
    return numbered[number or "1"]


def _list_games(terminal: Terminal, numbers: Mapping[str, Game], rules: Sequence[Game]) -> None:
    terminal.say(_("New games"), "bold")
    for parent in dict.fromkeys(game.parent for game in numbers.values()):
        if parent:
            terminal.say(_("Variants of {game}").format(game=parent.name), "bold")
        rows = [
            Text(f"{n:>2}) {game.name}") for n, game in numbers.items() if game.parent is parent
        ]
        terminal.show(Group(*columns(rows, terminal.width)))
    for root in dict.fromkeys(rule.root for rule in rules):
        own = [rule for rule in rules if rule.root is root]
        number = next((number for number, game in numbers.items() if game is root), root.id)
        message = _("House rules for {game}. Tick them after your choice, as in: {example}")
        terminal.say(message.format(game=root.name, example=f"{number} + {own[0].id}"), "bold")
        rows = [Text.assemble(f"[ ] {rule.id}  ", (rule.name, "dim")) for rule in own]
        terminal.show(Group(*columns(rows, terminal.width)))


def ask_players(
    terminal: Terminal,
    game: Game,
    options: Mapping[str, Any],
    start: Callable[..., Session],
) -> Session:
    """Read who plays, until the game can start with them. The options and the rules come first."""

    def read(line: str) -> Session | None:
        nonlocal options
        if line.casefold() in ("options", _("options")):
            options = ask_options(terminal, game, options)
        elif line.casefold() in ("rules", _("rules")):
            terminal.show(all_rules(game, game.configure(options)))
        elif line.casefold() in ("learn", _("learn")):
            return guided_session(game)
        else:
            return start(read_players(line or usual), options=options)
        terminal.say()
        return None

    while True:
        usual = _ask_who(terminal, game, options)
        if session := terminal.ask(read):
            return session


def _ask_who(terminal: Terminal, game: Game, options: Mapping[str, Any]) -> str:
    """Put the question, and give the answer that Enter stands for."""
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
    terminal.say(_("To change the options or read the rules first, type: options, or rules"))
    if lesson_path(game):
        terminal.say(_("New to it? For a guided first game, type: learn"))
    return usual
