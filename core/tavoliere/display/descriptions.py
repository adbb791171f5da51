"""What the terminal and the site both say about a game."""

from ..language import _, ngettext
from ..lists import one_of
from ..rules.game import Game
from ..rules.rulebook import Rulebook, RuleText


def player_counts(game: Game) -> str:
    """How many can play, in words."""
    counts = game.player_counts()
    low, high = counts[0], counts[-1]
    if low == high:
        return ngettext("{count} player", "{count} players", low).format(count=low)
    if len(counts) <= high - low:
        return _("{counts} players").format(counts=one_of(map(str, counts)))
    return _("{low} to {high} players").format(low=low, high=high)


def differing_rules(book: Rulebook, usual: Rulebook) -> list[RuleText]:
    """The rules whose text differs from the usual book's, or that it lacks."""
    return [
        rule
        for number, rule in book.rules.items()
        if number not in usual.rules or rule.text.split() != usual.rules[number].text.split()
    ]
