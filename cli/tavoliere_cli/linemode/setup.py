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
from tavoliere.session.setup import Setup, house_rules
from tavoliere.session.start import open_session

from ..arguments import read_players
from ..language import _
from ..sessions import guided_session
from ..views.rules import all_rules
from .menu import columns
from .options import ask_options
from .terminal import Terminal

_USUAL_BOT = "@smart"
# House rules follow a plus or a comma, or a space if the game is given by its number.
_BETWEEN_GAMES = re.compile(r"[+,]|(?<=^\d) |(?<=^\d\d) ")


def ask_game(terminal: Terminal, saves: Sequence[Unfinished] = ()) -> Game | Session:
    """Read a game by its number, id or title, and any house rules after it; or open a session."""
    games = [game for game in tavoliere.games().values() if not game.house_rule]
    if not games:
        raise TavoliereError(_("No game is installed."))
    numbers = {str(number): game for number, game in enumerate(games, 1)}
    question = _("Which game? Type its number or its name, or press Enter for the first.")
    _list_saves(terminal, saves)
    _list_games(terminal, numbers)
    terminal.say(question)
    terminal.say(_("To read a game's rules first, type: rules 1"))
    taught = next((number for number, game in numbers.items() if lesson_path(game)), None)
    if taught:
        message = _("New to it? For a guided first game, type: learn {number}")
        terminal.say(message.format(number=taught))

    def read(line: str) -> Game | Session | None:
        word, _space, rest = line.partition(" ")
        if word.casefold() in ("resume", _("resume")) and saves:
            return open_session(_read_save(saves, rest.strip()).save.path)
        if word.casefold() in ("learn", _("learn")):
            return guided_session(_read_mixture(numbers, rest.strip()))
        if word.casefold() in ("rules", _("rules")):
            game = _read_mixture(numbers, rest.strip())
            terminal.show(all_rules(game, game.configure()))
            terminal.say()
            _list_games(terminal, numbers)
            terminal.say(question)
            return None
        return _read_mixture(numbers, line)

    while True:
        chosen = terminal.ask(read)
        if chosen is not None:
            return chosen


def _read_mixture(numbers: Mapping[str, Game], line: str) -> Game:
    """A game with any house rules. An empty line is the first game."""
    parts = [line] if is_path(line, Path()) else _BETWEEN_GAMES.split(line)
    names = [part.strip() for part in parts if part.strip()] or ["1"]
    return tavoliere.combine(*(_read_game(numbers, name) for name in names))


def _read_game(numbers: Mapping[str, Game], name: str) -> Game:
    if name in numbers:
        return numbers[name]
    if name.isdecimal():
        raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(numbers)))
    known = tavoliere.games().values()
    found = matching(name, {spelling: game for game in known for spelling in (game.id, game.name)})
    return next(iter(found)) if len(found) == 1 else find_game(name)


def _list_saves(terminal: Terminal, saves: Sequence[Unfinished]) -> None:
    if saves:
        terminal.say(_("Unfinished games. To go on with one, type: resume 1"), "bold")
    for number, save in enumerate(saves, 1):
        row = Text.assemble(f"{number:>2}) {save.label}  ", (save.table, "dim"))
        row.truncate(terminal.width - len(save.stamp) - 2, overflow="ellipsis", pad=True)
        terminal.show(row.append(f"  {save.stamp}"))


def _read_save(saves: Sequence[Unfinished], number: str) -> Unfinished:
    numbered = {str(number): save for number, save in enumerate(saves, 1)}
    if number and number not in numbered:
        raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(saves)))
    return numbered[number or "1"]


def _list_games(terminal: Terminal, numbers: Mapping[str, Game]) -> None:
    terminal.say(_("New games"), "bold")
    for parent in dict.fromkeys(game.parent for game in numbers.values()):
        if parent:
            terminal.say(_("Variants of {game}").format(game=parent.name), "bold")
        rows = [
            Text(f"{number:>2}) {game.name}")
            for number, game in numbers.items()
            if game.parent is parent
        ]
        terminal.show(Group(*columns(rows, terminal.width)))
    for number, game in numbers.items():
        if game.parent is None:
            _list_house_rules(terminal, number, game)


def _list_house_rules(terminal: Terminal, number: str, game: Game) -> None:
    rules = house_rules(game)
    if not rules:
        return
    message = _("House rules for {game}. Tick them after your choice, as in: {example}")
    terminal.say(message.format(game=game.name, example=f"{number} + {next(iter(rules))}"), "bold")
    rows = [Text.assemble(f"[ ] {name}  ", (rule.name, "dim")) for name, rule in rules.items()]
    terminal.show(Group(*columns(rows, terminal.width)))


def ask_players(
    terminal: Terminal,
    game: Game,
    options: Mapping[str, Any],
    start: Callable[..., Session],
) -> Session:
    """Read who plays, until the game can start with them. The options and the rules come first."""
    game.configure(options)  # a wrong `--set` is refused in the command line's words
    setup = Setup([game], given=options, reads_files=True)

    def read(line: str) -> Session | None:
        nonlocal setup
        if line.casefold() in ("options", _("options")):
            setup = ask_options(terminal, setup)
        elif line.casefold() in ("rules", _("rules")):
            terminal.show(all_rules(game, setup.options))
        elif line.casefold() in ("learn", _("learn")):
            return guided_session(game)
        else:
            players = read_players(line or _usual_players(setup))
            setup.check(players if isinstance(players, int) else len(players))
            return start(players, options=setup.values)
        terminal.say()
        return None

    while True:
        _ask_who(terminal, setup)
        session = terminal.ask(read)
        if session:
            return session


def _usual_players(setup: Setup) -> str:
    """What Enter stands for: one person, and as few bots as the game needs."""
    bots = [_USUAL_BOT] * (setup.player_counts[0] - 1)
    return ",".join([_("Player {number}").format(number=1), *bots])


def _ask_who(terminal: Terminal, setup: Setup) -> None:
    question = _(
        "Who plays {game} (players: {range})?\n"
        "Type a number of people, or names and bots: Anna,Ugo,@smart. The bots are {bots}.\n"
        "Press Enter for: {usual}"
    ).format(
        game=setup.game.name,
        range=_span(setup.player_counts),
        bots=", ".join(f"@{name}" for name in installed_bots()),
        usual=_usual_players(setup),
    )
    terminal.say(question)
    terminal.say(_("To change the options or read the rules first, type: options, or rules"))
    if lesson_path(setup.game):
        terminal.say(_("New to it? For a guided first game, type: learn"))


def _span(counts: Sequence[int]) -> str:
    fewest, most = counts[0], counts[-1]
    has_gaps = len(counts) <= most - fewest
    if fewest == most or has_gaps:
        return one_of(map(str, counts))
    return f"{fewest}–{most}"
