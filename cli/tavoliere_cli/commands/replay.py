"""`tavoliere replay`."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

import tavoliere
from tavoliere import TavoliereError
from tavoliere.match.report import report
from tavoliere.session.timeline import Timeline

from ..arguments import AllOption, AsOption, ForceOption, SaveArgument
from ..exports import export, export_scenario
from ..language import N_, _
from ..linemode.audience import Audience
from ..linemode.replay import Stepper
from ..linemode.terminal import Terminal
from ..output import say_json


def replay(
    file: SaveArgument,
    round: Annotated[
        int | None, typer.Option("--round", metavar="N", help=N_("Go to the start of this round."))
    ] = None,
    move: Annotated[
        int | None, typer.Option("--move", metavar="N", help=N_("Go to just after this move."))
    ] = None,
    scenario: Annotated[
        Path | None,
        typer.Option(
            "--export",
            metavar="FILE",
            help=N_("Write that moment, or else the last, as a scenario file, and stop."),
        ),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(
            "--html", metavar="FILE", help=N_("Write the whole game as one web page, and stop.")
        ),
    ] = None,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json", help=N_("Print the report of that moment, or else the last, and stop.")
        ),
    ] = False,
    force: ForceOption = False,
    # Replay is always line by line, but a script that gives this to `play` may give it here too.
    plain: Annotated[bool, typer.Option("--plain", hidden=True)] = False,
    name: AsOption = None,
    everything: AllOption = False,
) -> None:
    if round is not None and move is not None:
        raise TavoliereError(_("Choose either --round or --move."))
    match = tavoliere.load(file)
    onlooker, seat = Audience.of(match, name, everything)
    timeline = cache(partial(Timeline, match))  # it plays the game again, so only if it is needed
    moment = move if round is None else timeline().start_of(round)
    chosen = match if moment is None else timeline().at(moment)
    write = partial(export_scenario, finished=match.result is not None, player=name is not None)
    if scenario:
        write(chosen, scenario, force=force)
    if html:
        from tavoliere_site.replay import replay_page

        export(replay_page(match, onlooker), html, force=force)
    if as_json:
        say_json(report(chosen, onlooker, moves_of=seat))
    if not (scenario or html or as_json):
        terminal = Terminal()
        stepper = Stepper(timeline(), onlooker, terminal, partial(write, force=False))
        stepper.start(moment or 0)
        with suppress(EOFError, KeyboardInterrupt):
            while not stepper.obey(terminal.read(stepper.prompt)):
                pass
