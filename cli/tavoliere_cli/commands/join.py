"""`tavoliere join`."""

from contextlib import closing, suppress
from typing import Annotated

import typer

from ..arguments import NoAidsOption, PlainOption, ReportOption
from ..language import N_
from ..launch import has_full_screen
from ..linemode.frame import show_result
from ..linemode.terminal import Terminal
from ..output import say_json


def join(
    # Several words, so that a link with a stray space is not echoed in a complaint about them.
    link: Annotated[
        list[str],
        typer.Argument(
            metavar="LINK", help=N_("A seat's link from the host, or the link for watching.")
        ),
    ],
    plain: PlainOption = False,
    as_json: ReportOption = False,
    no_aids: NoAidsOption = False,
) -> None:
    from tavoliere_web.client.link import Link
    from tavoliere_web.client.session import RemoteSession

    terminal = Terminal(stderr=as_json)
    with closing(RemoteSession(Link.read(" ".join(link)), aids=not no_aids)) as session:
        if has_full_screen(plain, as_json):
            from ..fullscreen import take_over
            from ..fullscreen.joined import JoinedApp

            take_over(JoinedApp(session))
            if session.result:
                show_result(terminal, session.seat, session.words)
        else:
            from ..linemode.joined import JoinedGame

            with suppress(EOFError, KeyboardInterrupt):
                JoinedGame(session, terminal).run(linger=terminal.has_person and not as_json)
        if not session.result:
            session.catch_up()  # if the seat was lost, this says why
        if as_json:
            say_json(session.seat.report())
