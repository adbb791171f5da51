"""`tavoliere serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import tavoliere
from tavoliere import TavoliereError
from tavoliere.files.reading import read_text
from tavoliere.files.saves import LARGEST
from tavoliere.session import Session
from tavoliere.session.start import new_match, saving_session

from .. import completion
from ..arguments import (
    ForceOption,
    LinksOption,
    NoAidsOption,
    NoOpenOption,
    OptionalPlayers,
    PortOption,
    SaveOption,
    SeedOption,
    SetOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
)
from ..exports import refuse_to_overwrite
from ..language import N_, _


def serve(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=N_("A game's id, a variant, a scenario or a save. With none, choose in the page."),
            autocompletion=completion.games_and_saves,
        ),
    ] = None,
    players: OptionalPlayers = None,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    save: SaveOption = None,
    force: ForceOption = False,
    no_aids: NoAidsOption = False,
    lan: Annotated[
        bool, typer.Option("--lan", help=N_("Let in other devices on your network."))
    ] = False,
    port: PortOption = None,
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="ADDRESS", help=N_("The public address, behind a proxy or tunnel.")
        ),
    ] = None,
    no_open: NoOpenOption = False,
    as_json: LinksOption = False,
) -> None:
    from .. import hosting

    given = {
        "--players": players,
        "--seed": seed,
        "--set": settings,
        "--with": extras,
        "--save": save,
    }
    flags = [flag for flag, value in given.items() if value not in (None, [])]
    # The save is private: it holds every secret, and a player may have an account here.
    session: Session | None = None
    if game is not None and _is_save(game):
        if flags:
            raise TavoliereError(
                _("A saved game is already set up, so leave out {flag}.").format(flag=flags[0])
            )
        session = hosting.open_hosted_save(Path(game))
    elif game is not None or extras:
        table = None if players is None else read_players(players)
        chosen = read_playable(game, extras, settings)
        options = read_settings(settings)
        if save is not None:
            refuse_to_overwrite(save, force)
        match = new_match(chosen, table, seed=seed, options=options)
        session = saving_session(match, save, private=True)
    elif flags:
        raise TavoliereError(_("Name the game that {flag} is for.").format(flag=flags[0]))
    hosting.serve(
        session,
        port=port,
        lan=lan,
        url=url,
        aids=not no_aids,
        opens_browser=not no_open,
        as_json=as_json,
    )


def _is_save(name: str) -> bool:
    """A save may have any name, but it is JSON, which no variant is."""
    if name in tavoliere.games():
        return False
    with suppress(TavoliereError):
        return read_text(Path(name), LARGEST).lstrip().startswith("{")
    return name.lower().endswith(".json")
