"""`tavoliere rules`."""

from typing import Annotated

import typer

from tavoliere.plugins import find_game

from ..arguments import GameArgument, SetOption, read_settings
from ..language import N_
from ..linemode.terminal import Terminal
from ..views.rules import all_rules, rule_or_tile


def rules(
    game: GameArgument,
    rule: Annotated[
        list[str] | None,
        typer.Argument(metavar="RULE", help=N_("A rule's number, such as A12, or a tile's name.")),
    ] = None,
    settings: SetOption = None,
) -> None:
    found = find_game(game)
    options = found.configure(read_settings(settings))
    Terminal().show(
        rule_or_tile(found, options, " ".join(rule)) if rule else all_rules(found, options)
    )
