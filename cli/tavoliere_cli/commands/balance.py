"""`tavoliere balance`."""

from pathlib import Path
from typing import Annotated

import typer

from tavoliere import TavoliereError

from .. import completion
from ..arguments import (
    BotsOption,
    ClusterOption,
    ForceOption,
    JobsOption,
    JsonOption,
    PlayableArgument,
    SeedOption,
    SetOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
)
from ..exports import export, refuse_to_overwrite
from ..language import N_, _
from ..output import console, say_json

_TARGET = N_(
    "A figure that you want: rounds=10, rounds=8..12, nobody_wins=10%. It may be repeated."
)
_VARY = N_("Values of an option, or of a number in a rule: V2.by=1..3. It may be repeated.")
_GAMES = N_("How many fresh games confirm the best values.")
_OUT = N_("Write the best values as a variant file.")


def balance(
    game: PlayableArgument,
    target: Annotated[list[str], typer.Option("--target", metavar="FIGURE=VALUE", help=_TARGET)],
    vary: Annotated[
        list[str],
        typer.Option("--vary", metavar="KEY=A,B,…", help=_VARY, autocompletion=completion.settings),
    ],
    players: BotsOption = None,
    games: Annotated[int, typer.Option("--games", metavar="N", min=10, help=_GAMES)] = 400,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help=_OUT)] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    from tavoliere.lab import Balance
    from tavoliere.lab.plan import label
    from tavoliere.lab.variant_file import variant_file_text

    from ..simulation.progress import progress_bar
    from ..simulation.sweeps import read_sweep, read_targets
    from ..simulation.terminal import show_verdict

    search = Balance(
        read_playable(game, extras, vary),
        targets=read_targets(target),
        vary=read_sweep(vary),
        players=None if players is None else read_players(players),
        games=games,
        seed=seed or 0,
        options=read_settings(settings),
    )
    if out is not None:  # before the long run, not after it
        refuse_to_overwrite(out, force)
        if search.setups[0].scenario:
            raise TavoliereError(_("A scenario is no variant. Copy the best values into it."))
    with progress_bar(search.setups[0].game.name, search.most_games) as advance:
        verdict = search.run(jobs=jobs, cluster=cluster, on_progress=advance)
    try:
        if as_json:
            say_json(verdict.as_data())
        else:
            show_verdict(console(), search, verdict)
    finally:  # a closed pipe must not lose the file of a long run
        if out is not None:
            description = _("Balanced with {values}.").format(values=label(verdict.options))
            export(variant_file_text(verdict.setup, description), out, force=force)
