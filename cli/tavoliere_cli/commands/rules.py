"""`tavoliere rules`."""

from typing import Annotated

import typer

from ..arguments import GameArgument, SetOption, WithOption, read_game, read_settings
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
    extras: WithOption = None,
) -> None:
    found = read_game(game, extras, settings)
    options = found.configure(read_settings(settings))
    Terminal().show(
        rule_or_tile(found, options, " ".join(rule)) if rule else all_rules(found, options)
    )
