"""`tavoliere simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from tavoliere import TavoliereError

from .. import completion
from ..arguments import (
    JsonOption,
    PlayableArgument,
    SeedOption,
    SetOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
)
from ..language import N_, _
from ..output import complain, console, say_json

INTERRUPTED = 130

_PLAYERS = N_("Bots, as in @smart,@random, or a number of @smart. They take the seats in turn.")
_GAMES = N_("How many games to play, for each combination of options.")
_SWEEP = N_("Try each of these values of an option, or of players. It may be repeated.")
_AGAINST = N_("Compare with this game as it stands, on the same seeds.")
_JOBS = N_("How many processes play. By default, one for each core.")
_CLUSTER = N_("Play on the workers of this Dask scheduler.")
_CSV = N_("Print CSV, with a row for each game.")
_REPORT = N_("Write a page with charts.")
_SAVE_GAME = N_("Save the game with this number, for replay. It may be repeated.")
_SAVES = N_("The folder for saved games. By default, one in the user data folder.")
_FORCE = N_("Let the report and the saved games overwrite files of any kind.")
_PATIENCE = N_("Give a game up if one move takes longer than this.")


def simulate(
    game: PlayableArgument,
    players: Annotated[
        str | None,
        typer.Option("--players", metavar="LIST", help=_PLAYERS, autocompletion=completion.players),
    ] = None,
    games: Annotated[int, typer.Option("--games", metavar="N", min=1, help=_GAMES)] = 1000,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            "--sweep", metavar="KEY=A,B,…", help=_SWEEP, autocompletion=completion.settings
        ),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option("--against", metavar="GAME", help=_AGAINST, autocompletion=completion.games),
    ] = None,
    jobs: Annotated[int | None, typer.Option("--jobs", metavar="N", min=1, help=_JOBS)] = None,
    cluster: Annotated[
        str | None, typer.Option("--cluster", metavar="ADDRESS", help=_CLUSTER)
    ] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help=_CSV)] = False,
    page: Annotated[
        Path | None, typer.Option("--report", metavar="FILE.html", help=_REPORT)
    ] = None,
    save_game: Annotated[
        list[int] | None, typer.Option("--save-game", metavar="N", min=1, help=_SAVE_GAME)
    ] = None,
    saves: Annotated[Path | None, typer.Option("--saves", metavar="DIR", help=_SAVES)] = None,
    force: Annotated[bool, typer.Option("--force", help=_FORCE)] = False,
    patience: Annotated[
        int, typer.Option("--patience", metavar="SECONDS", min=1, help=_PATIENCE)
    ] = 60,
) -> None:
    from tavoliere.lab import Simulation
    from tavoliere.lab.numbers import whole

    from ..simulation import report
    from ..simulation.progress import progress_bar
    from ..simulation.saves import SavesFolder
    from ..simulation.spreadsheet import row_writer
    from ..simulation.sweeps import read_sweep
    from ..simulation.terminal import show

    if as_json and as_csv:
        raise TavoliereError(_("Choose one of --json and --csv."))
    simulation = Simulation(
        read_playable(game, extras, settings or sweep),
        players=None if players is None else read_players(players),
        games=games,
        seed=seed or 0,
        options=read_settings(settings),
        sweep=read_sweep(sweep or ()),
        against=against,
        patience=patience,
    )
    # Report bad arguments before the long run, not after it.
    if page is not None:
        report.check(page, force=force)
    saves_folder = SavesFolder(simulation, saves, force=force)
    saves_folder.check()
    saves_folder.save_games(save_game or ())

    with progress_bar(simulation, beside_output=as_csv) as advance:
        writer = row_writer(simulation.columns) if as_csv else None
        summary = simulation.run(jobs=jobs, cluster=cluster, on_record=writer, on_progress=advance)

    try:
        if as_json:
            say_json(summary.as_data())
        elif not as_csv and summary.rows[0].games:
            show(console(), simulation, summary)
    finally:  # a closed pipe, as with `| head`, must not lose the files of a long run
        saves_folder.save_failures(summary)
        if page is not None and summary.rows[0].games:
            report.write(page, simulation, summary, force=force)
            complain(_("The report is in {path}.").format(path=page))
    if summary.interrupted:
        message = _("Interrupted. Games finished: {done} of {games}.")
        complain(message.format(done=whole(summary.rows[0].games), games=whole(games)))
        raise typer.Exit(INTERRUPTED)
