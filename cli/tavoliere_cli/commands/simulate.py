"""`tavoliere simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from tavoliere import TavoliereError

from .. import completion
from ..arguments import (
    BotsOption,
    ClusterOption,
    JobsOption,
    JsonOption,
    PlayableArgument,
    SeedOption,
    SetOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
    split_list,
)
from ..language import N_, _
from ..output import complain, console, say_json

INTERRUPTED = 130
_USUAL_GAMES = 1000
# A whole ranking plays each seed a hundred times over, and `@search` takes seconds for a game.
_GAMES_IN_A_SLOW_RUN = 60

_GAMES = N_(
    "How many games to play, for each combination: 1,000, or 60 with --skill or --give all."
)
_SWEEP = N_("Try each of these values, or a range such as 4..10. It may be repeated.")
_AGAINST = N_("Compare with this game as it stands, on the same seeds.")
_GIVE = N_("Measure what it is worth to hold this tile, role or card from the start, or all.")
_SKILL = N_("Play each bot against the next weaker one, to see how much skill tells.")
_CSV = N_("Print CSV, with a row for each game.")
_REPORT = N_("Write a page with charts.")
_SAVE_GAME = N_("Save the game with this number, for replay. It may be repeated.")
_SAVES = N_("The folder for saved games. By default, one in the user data folder.")
_FORCE = N_("Let the report and the saved games overwrite files of any kind.")
_PATIENCE = N_("Give a game up if one move takes longer than this.")


def simulate(
    game: PlayableArgument,
    players: BotsOption = None,
    games: Annotated[int | None, typer.Option("--games", metavar="N", min=1, help=_GAMES)] = None,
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
    give: Annotated[list[str] | None, typer.Option("--give", metavar="THING", help=_GIVE)] = None,
    skill: Annotated[bool, typer.Option("--skill", help=_SKILL)] = False,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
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
    if as_csv and (give or skill):
        raise TavoliereError(_("Gifts and skill have no CSV. Use --json."))
    gifts = split_list(give)
    games = games or (_GAMES_IN_A_SLOW_RUN if skill or "all" in gifts else _USUAL_GAMES)
    simulation = Simulation(
        read_playable(game, extras, settings or sweep),
        players=None if players is None else read_players(players),
        games=games,
        seed=seed or 0,
        options=read_settings(settings),
        sweep=read_sweep(sweep or ()),
        against=against,
        give=gifts,
        skill=skill,
        patience=patience,
    )
    # Report bad arguments before the long run, not after it.
    if page is not None:
        report.check(page, force=force)
    saves_folder = SavesFolder(simulation, saves, force=force)
    saves_folder.check()
    saves_folder.save_games(save_game or ())

    tables = simulation.tables
    title = simulation.setups[0].game.name
    with progress_bar(title, games * tables, beside_output=as_csv) as advance:
        writer = row_writer(simulation.columns) if as_csv else None
        summary = simulation.run(
            jobs=jobs,
            cluster=cluster,
            on_record=writer,
            on_progress=lambda done: advance(done * tables),
        )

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
