"""`tavoliere games`."""

import json
import shutil
import sys
import textwrap
from typing import Annotated, Any

import typer

import tavoliere
from tavoliere import Game, TavoliereError
from tavoliere.data.folders import data_folder
from tavoliere.display.descriptions import player_counts
from tavoliere.plugins.registry import find_game
from tavoliere.rules.options import as_data
from tavoliere.rules.overridable import overridable
from tavoliere.text import plain

from .. import completion
from ..arguments import JsonOption
from ..language import N_, _
from ..output import say, say_json
from ..views import vocabulary

_KINDS = {
    "query": N_("Queries answer a question, and change nothing."),
    "automatic": N_("Steps change the state, and return the steps that follow."),
    "luck": N_("Luck steps are given a roll or a draw."),
    "choice": N_("Choices list a seat's moves."),
    "handler": N_("Handlers play a move."),
    "ending": N_("Endings stop the game, if they return what the usual one returns."),
}


def games(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=N_("List this game's options instead."),
            autocompletion=completion.games,
        ),
    ] = None,
    rules: Annotated[
        bool,
        typer.Option(
            "--rules",
            help=N_("List the words for a variant's rules, and what a plugin can override."),
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    if rules:
        if game is None:
            raise TavoliereError(_("Name a game: tavoliere games GAME --rules"))
        return _list_rules(find_game(game), as_json)
    known = list(tavoliere.games().values()) if game is None else [find_game(game)]
    if as_json:
        say_json(list(map(_data, known)))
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
        "house_rule": game.house_rule,
        "combines": [member.id for member in game.combined],
        "min_players": low,
        "max_players": high,
        "options": as_data(game.configure()),
    }


def _list_games(known: list[Game]) -> None:
    indent = max((len(game.id) for game in known), default=0) + 4
    for root in dict.fromkeys(game.root for game in known):
        for game in (game for game in known if game.root is root and not game.house_rule):
            name = game.id if game is root else f"  {game.id}"
            say(f"{name:{indent}}{game.name} ({player_counts(game)})")
            if game is root:
                _say_indented(game.gettext(game.description), indent)
        say()
        if house_rules := [game for game in known if game.root is root and game.house_rule]:
            heading = _("House rules, to mix as you like: {command}")
            say("  " + heading.format(command=_example(root, house_rules)))
            for game in house_rules:
                say(f"  [ ] {game.id:{indent - 4}} {game.name}")
                _say_indented(game.gettext(game.description), indent + 3)
            say()
    say(_("Indented games are variants. For a game's options: tavoliere games GAME"))
    say(_("Your saves and variants are kept in {folder}").format(folder=data_folder()))


def _example(game: Game, rules: list[Game]) -> str:
    return f"tavoliere play {game.id} --with {rules[0].id}"


def _list_rules(game: Game, as_json: bool) -> None:
    words, rules = list(vocabulary.words_of(game)), overridable(game)
    if as_json:
        return say_json([entry._asdict() for entry in (*words, *rules)])
    say(_("A variant file can write rules in these words."))
    for kind, heading in vocabulary.KINDS.items():
        if alike := [word for word in words if word.kind == kind]:
            say(f"\n{_(heading)}")
        for word in alike:
            brackets = f" ({', '.join(word.arguments)})" if word.arguments else ""
            say(f"  {word.name}{brackets}")
            _say_indented(word.summary, indent=6)
    say()
    say(_("Override any of these with @rules.override(NAME), as def rule(usual, ARGUMENTS)."))
    for kind, heading in _KINDS.items():
        if alike := [rule for rule in rules if rule.kind == kind]:
            say(f"\n{_(heading)}")
        for rule in alike:
            say(f"  {rule.name}({', '.join(rule.arguments)})  {rule.rule or ''}".rstrip())
            _say_indented(rule.summary, indent=6)


def _list_options(game: Game) -> None:
    say(f"{game.name} ({player_counts(game)})")
    _say_indented(game.gettext(game.description), indent=0)
    values = as_data(game.configure())
    say()
    for name, option in game.declared_options.items():
        value = values[name]
        say(name if option.read or value is None else f"{name} = {json.dumps(value)}")
        takes = _("It takes: {allowed}.").format(allowed=option.allowed)
        _say_indented(f"{game.gettext(option.help)} {takes}", indent=4)


def _say_indented(text: str, indent: int) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 80
    for line in textwrap.wrap(plain(text), max(min(width, 100) - indent, 20)):
        say(" " * indent + line)
