"""What each game in a family adds to the one beneath it."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...rules.declarations import Rules
from ...rules.game import Game


def lineage(games: Iterable[Game]) -> list[Game]:
    """These games and all that they are made of, each once and after its own ancestors."""
    found: dict[Game, None] = {}
    for game in games:
        if game.combined:
            found |= dict.fromkeys(lineage(game.combined))
        elif game.parent:
            found |= dict.fromkeys(lineage([game.parent]))
        if game.combination or not game.combined:  # a bare combination adds nothing
            found[game] = None
    return list(found)


def changes(game: Game, attribute: str) -> bool:
    """Has an extension its own value for this attribute?"""
    return bool(game.beneath and getattr(game, attribute) != getattr(game.beneath, attribute))


def own_entries(game: Game, attribute: str) -> dict[str, Any]:
    """The `defaults`, `parts` or `declared_options` that it has added or changed."""
    inherited = game.beneath.coded(attribute) if game.beneath else {}
    entries = game.coded(attribute).items()
    return {key: value for key, value in entries if key not in inherited or inherited[key] != value}


def own_rules(game: Game) -> Rules | None:
    """The rules that it adds, if any."""
    return None if game.beneath and game.rules in game.beneath.coded_layers else game.rules


def own_written(game: Game) -> tuple[Mapping[str, Any], ...]:
    """The rules that its own file has."""
    return game.written[len(game.beneath.written) :] if game.beneath else game.written
