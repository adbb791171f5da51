"""The page's form that starts a game. It takes installed games by their ids, and never a path."""

from collections.abc import Mapping

import attrs

import tavoliere
from tavoliere import BadData, Game, Match
from tavoliere.bots import installed_bots
from tavoliere.session.setup import Setup, house_rules
from tavoliere.session.start import new_match

from .messages import Json


@attrs.frozen
class Games:
    """List the games and the bots."""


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
GamesById = Mapping[str, Game]


def answer(message: Games | Describe, known: GamesById | None = None) -> Json:
    """It offers the `known` games, or else all that are installed."""
    known = known or tavoliere.games()
    if isinstance(message, Games):
        return _games(known)
    setup = _setup(message, known)
    return {
        "kind": "form",
        "rules": rule_entries(house_rules(known[message.game], known)),
        "options": field_entries(setup),
        "counts": setup.player_counts,
        "problem": str(setup.error or ""),
    }


def match_for(start: Start, seed: int | None = None, known: GamesById | None = None) -> Match:
    setup = _setup(start, known or tavoliere.games())
    setup.check()
    return new_match(setup.game, start.players, seed=seed, options=setup.values)


def rule_entries(rules: GamesById) -> list[Json]:
    return [_entry(name, rule) for name, rule in rules.items()]


def field_entries(setup: Setup) -> list[Json]:
    at_fault = setup.error.at_fault if setup.error else ()
    return [
        {
            "name": name,
            "label": field.label,
            "help": field.help,
            "rare": field.rare,
            "value": field.text,
            "choices": field.choices,
            "numeric": field.option.type is int and field.option.low >= 0,  # a keypad has no minus
            "changed": name in setup.texts,
            "clashes": name in at_fault,
        }
        for name, field in setup.fields.items()
    ]


def _games(known: GamesById) -> Json:
    games = [
        _entry(name, game) | {"family": game.root.name}
        for name, game in known.items()
        if not game.house_rule
    ]
    return {"kind": "games", "games": games, "bots": list(installed_bots())}


def _entry(name: str, game: Game) -> Json:
    return {"id": name, "title": game.name, "description": game.gettext(game.description)}


def _setup(message: Describe, known: GamesById) -> Setup:
    names = [message.game, *message.rules]
    for name in names:
        if name not in known:
            raise BadData.not_among("game", name, known)
    setup = Setup([known[name] for name in names], message.options)
    # A field that was blank to begin with, and has been cleared again, is no change.
    for name, text in setup.texts.items():
        if not text.strip():
            setup = setup.changed(name, text)
    return setup
