"""The form that starts a game. It takes installed games by their ids, and never a path."""

import json
from collections.abc import Mapping
from typing import Any

import attrs

import tavoliere
from tavoliere import BadData, Game, Match, TavoliereError
from tavoliere.bots import installed_bots
from tavoliere.display.settings import Setting, settings
from tavoliere.plugins.combining.combination import combination
from tavoliere.plugins.combining.lineage import lineage
from tavoliere.rules.options import read_value
from tavoliere.session.start import new_match

from ..language import _
from .messages import Json


@attrs.frozen
class Games:
    pass


@attrs.frozen(kw_only=True)
class Describe:
    """A game with house rules, and the options that were changed, each as it was typed."""

    game: str
    rules: list[str] = attrs.Factory(list)
    options: dict[str, str] = attrs.Factory(dict)


@attrs.frozen(kw_only=True)
class Start(Describe):
    players: int | list[str] | None
    aids: bool = True


MESSAGES: tuple[type, ...] = (Games, Describe, Start)
Known = Mapping[str, Game]


def answer(message: Games | Describe, known: Known | None = None) -> Json:
    """It offers the `known` games, or else all that are installed."""
    known = known or tavoliere.games()
    return _games(known) if isinstance(message, Games) else _form(message, known)


def match_for(start: Start, seed: int | None = None, known: Known | None = None) -> Match:
    game = _game(start, known or tavoliere.games())
    return new_match(game, start.players, seed=seed, options=_options(game, start))


def _games(known: Known) -> Json:
    games = ((name, game) for name, game in known.items() if not game.house_rule)
    listed = [_entry(name, game) | {"family": game.root.name} for name, game in games]
    return {"kind": "games", "games": listed, "bots": [*installed_bots()]}


def _entry(name: str, game: Game) -> Json:
    return {"id": name, "title": game.name, "description": game.gettext(game.description)}


def _form(message: Describe, known: Known) -> Json:
    """The fields for a choice so far. If it does not go together, `problem` says why."""
    base = _game(Describe(game=message.game), known)
    game, fields, counts, problem = base, settings(base), base.player_counts(), ""
    try:
        game = _game(message, known)
        fields = settings(game)
        fields = settings(game, options := _options(game, message))
        counts = game.player_counts(game.configure(options))
    except TavoliereError as error:
        problem = str(error)
    rules = ((name, it) for name, it in known.items() if it.house_rule and it.root is base.root)
    return {
        "kind": "form",
        "rules": [_entry(name, rule) for name, rule in rules if rule not in lineage([base])],
        "options": [_field(it) for it in fields if not it.option.read],
        "counts": counts,
        "problem": problem,
    }


def _field(setting: Setting) -> Json:
    return {
        "name": setting.option.name,
        "label": setting.label,
        "help": setting.help,
        "rare": setting.rare,
        "value": _typed(setting.value),
        "choices": {_typed(value): label for value, label in setting.choices.items()},
        "numeric": setting.option.type is int,
    }


def _typed(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def _game(message: Describe, known: Known) -> Game:
    for name in (message.game, *message.rules):
        if name not in known:
            raise BadData.not_among("game", name, known)
    return combination([known[name] for name in (message.game, *message.rules)])


def _options(game: Game, message: Describe) -> Json:
    for name in message.options.keys() & game.declared_options:
        if game.declared_options[name].read:
            raise BadData(name, _("This option names a file, so set it on the command line."))
    # A form still holds the options of a house rule that is no longer ticked.
    given = {name: text for name, text in message.options.items() if name in game.declared_options}
    return {name: read_value(text) for name, text in given.items() if text.strip()}
