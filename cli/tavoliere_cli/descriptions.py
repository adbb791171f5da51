"""What the terminal and the site both say about a game."""

from tavoliere import Game
from tavoliere.rules.rulebook import Rulebook, RuleText

from .language import _, ngettext


def player_counts(game: Game) -> str:
    """How many can play, in words."""
    low, high = game.player_range()
    if low == high:
        return ngettext("{count} player", "{count} players", low).format(count=low)
    return _("{low} to {high} players").format(low=low, high=high)


def differing_rules(book: Rulebook, usual: Rulebook) -> list[RuleText]:
    """The rules whose text differs from the usual book's, or that it lacks."""
    return [
        rule
        for number, rule in book.rules.items()
        if number not in usual.rules or rule.text.split() != usual.rules[number].text.split()
    ]
