"""A setup's game as a variant file, which needs no other file."""

from ..files.variant_text import variant_text
from ..plugins.combining.combination import Combination
from ..plugins.registry import games
from ..rules.game import Game
from ..rules.options import as_data
from ..rules.written import merged
from .setups import Setup


def variant_file_text(setup: Setup, description: str) -> str:
    game = setup.game
    parent = _named_ancestor(setup)
    usual = as_data(parent.configure())
    options = {key: value for key, value in as_data(setup.options).items() if value != usual[key]}
    heading = {"title": game.name, "description": description, "extends": parent.id}
    return variant_text(heading, options, merged(game.written[len(parent.written) :]))


def _named_ancestor(setup: Setup) -> Game:
    """The nearest that has an id, and whose rules have kept their numbers."""
    written = setup.game.written
    ancestor: Game | None = setup.game
    while ancestor and not isinstance(ancestor, Combination):
        has_same_rules = ancestor.written == written[: len(ancestor.written)]
        if games().get(ancestor.id) is ancestor and has_same_rules:
            return ancestor
        ancestor = ancestor.beneath
    return setup.installed or setup.game.root
