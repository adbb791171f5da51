"""`tavoliere new`."""

from pathlib import Path
from typing import Annotated

import typer

from tavoliere.data.writer import locked
from tavoliere.files.folder import remember

from ..arguments import (
    AllOption,
    AsOption,
    ForceOption,
    GameArgument,
    JsonOption,
    PlayersOption,
    RefereeOption,
    SeedOption,
    SetOption,
    WithOption,
    read_game,
    read_players,
    read_settings,
)
from ..exports import refuse_to_overwrite
from ..language import N_
from ..linemode.audience import Audience, show_game
from ..sessions import new_session


def new(
    game: GameArgument,
    players: PlayersOption,
    save: Annotated[Path, typer.Option("--save", metavar="FILE", help=N_("The file to create."))],
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    force: ForceOption = False,
    referee: RefereeOption = False,
    name: AsOption = None,
    everything: AllOption = False,
    as_json: JsonOption = False,
) -> None:
    table = read_players(players)
    options = read_settings(settings)
    session = new_session(
        read_game(game, extras, settings),
        table,
        seed=seed,
        options=options,
        referee=referee,
        save=save,
        force=force,
    )
    session.run_bots()
    audience = Audience.of(session.match, name, everything)
    with locked(save):
        refuse_to_overwrite(save, force)  # again: another program may have got there meanwhile
        session.match.save(save)
    remember(save)
    show_game(session, audience, as_json)
