"""`tavoliere resume`."""

from pathlib import Path
from typing import Annotated

import typer

from tavoliere import TavoliereError
from tavoliere.files.folder import latest_unfinished
from tavoliere.session.start import open_session

from .. import completion
from ..arguments import NoAidsOption, PlainOption, ReportOption, WebOption
from ..language import N_, _
from ..launch import launch, refuse_with_web
from ..linemode.terminal import Terminal


def resume(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help=N_("A saved game. By default, the latest unfinished."),
            autocompletion=completion.saves,
        ),
    ] = None,
    plain: PlainOption = False,
    as_json: ReportOption = False,
    no_aids: NoAidsOption = False,
    web: WebOption = False,
) -> None:
    if web:
        refuse_with_web(plain=plain)
    if file is None:
        latest = latest_unfinished()
        if latest is None:
            raise TavoliereError(_("There is no unfinished game. To start one: tavoliere play"))
        file = latest.path
    launch(
        open_session(file),
        Terminal(stderr=as_json),
        plain=plain,
        as_json=as_json,
        aids=not no_aids,
        web=web,
    )
