"""`tavoliere new`."""

from pathlib import Path
from typing import Annotated

import typer

from tavoliere import TavoliereError
from tavoliere.data.writer import locked
from tavoliere.files.folder import remember
from tavoliere.files.scenarios import Scenario

from ..arguments import (
    AllOption,
    AsOption,
    ForceOption,
    JsonOption,
    OptionalPlayers,
    PlayableArgument,
    RefereeOption,
    SeedOption,
    SetOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
)
from ..exports import refuse_to_overwrite
from ..language import N_, _
from ..linemode.audience import Audience, show_game
from ..sessions import new_session


def new(
    game: PlayableArgument,
    save: Annotated[Path, typer.Option("--save", metavar="FILE", help=N_("The file to create."))],
    players: OptionalPlayers = None,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    force: ForceOption = False,
    referee: RefereeOption = False,
    name: AsOption = None,
    everything: AllOption = False,
    as_json: JsonOption = False,
) -> None:
    table = None if players is None else read_players(players)
    chosen = read_playable(game, extras, settings)
    if isinstance(chosen, Scenario):
        referee = referee or chosen.contents.referee
    elif table is None:
        raise TavoliereError(_("Say who plays, as in --players Anna,@smart."))
    options = read_settings(settings)
    session = new_session(
        chosen,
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
