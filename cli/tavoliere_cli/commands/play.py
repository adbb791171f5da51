"""`tavoliere play`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..arguments import (
    ForceOption,
    NoAidsOption,
    OptionalGame,
    OptionalPlayers,
    PlainOption,
    RefereeOption,
    ReportOption,
    SeedOption,
    SetOption,
    WithOption,
    read_game,
    read_players,
    read_settings,
)
from ..exports import refuse_to_overwrite
from ..language import N_
from ..launch import has_full_screen, launch
from ..linemode.setup import ask_game, ask_players
from ..linemode.terminal import Terminal
from ..sessions import new_session


def play(
    game: OptionalGame = None,
    players: OptionalPlayers = None,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    save: Annotated[
        Path | None,
        typer.Option("--save", metavar="FILE", help=N_("Save here, not in the user data folder.")),
    ] = None,
    force: ForceOption = False,
    referee: RefereeOption = False,
    plain: PlainOption = False,
    as_json: ReportOption = False,
    no_aids: NoAidsOption = False,
) -> None:
    terminal, options = Terminal(stderr=as_json), read_settings(settings)
    table = None if players is None else read_players(players)
    if save is not None:
        refuse_to_overwrite(save, force)  # before anybody has answered a question in vain
    start = partial(
        new_session, seed=seed, options=options, referee=referee, save=save, force=force
    )
    session = None
    is_named = game is not None or bool(extras)
    if is_named or table is not None or not has_full_screen(plain, as_json):
        try:
            chosen = read_game(game, extras, settings) if is_named else ask_game(terminal)
            if table is None:
                session = ask_players(terminal, chosen, options, partial(start, chosen))
            else:
                session = start(chosen, table)
        except (EOFError, KeyboardInterrupt):
            return
    launch(session, terminal, plain=plain, as_json=as_json, aids=not no_aids, start=start)
