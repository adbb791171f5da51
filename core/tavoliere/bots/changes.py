"""Which rules have changed since a heuristic was written."""

from functools import lru_cache

from ..plugins.combining.lineage import lineage
from ..rules.game import Game


def aim_has_changed(game: Game, heuristic: type) -> bool:
    """Has the game another score, other winners or other endings than the heuristic's own?"""
    if not changed_rules(game, game.root):
        return False
    original = _written_for(game, heuristic)
    endings = (ending.name for ending in (*game.table.endings, *original.table.endings))
    return not changed_rules(game, original).isdisjoint({"score", "winners", *endings})


@lru_cache(maxsize=64)
def _written_for(game: Game, heuristic: type) -> Game:
    """The ancestor that first named this heuristic, or one that it inherits from; else the game."""
    named = {ancestor.load("heuristic"): ancestor for ancestor in reversed(lineage([game]))}
    return next((named[kind] for kind in heuristic.__mro__ if kind in named), game)


@lru_cache(maxsize=64)
def changed_rules(game: Game, ancestor: Game) -> frozenset[str]:
    """The names of the rules that the game overrides or drops, and of the endings that it adds."""
    names = {ending.name for ending in game.table.endings} - {
        ending.name for ending in ancestor.table.endings
    }
    for layer in game.layers:
        if layer not in ancestor.layers:
            names.update(layer.dropped, (name for name, _replacement in layer.overrides))
            names.update(layer.functions.keys() & ancestor.table.functions.keys())
    if game.state.score is not ancestor.state.score:
        names.add("score")
    return frozenset(names)
