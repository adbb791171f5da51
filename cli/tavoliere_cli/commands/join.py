"""`tavoliere join`."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from tavoliere import TavoliereError

from ..arguments import NoAidsOption, PlainOption, ReportOption
from ..language import N_, _
from ..launch import has_full_screen
from ..linemode.terminal import Terminal
from ..output import say_json


def join(
    # Several words, so that a link with a stray space is not echoed in a complaint about them.
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LINK]",
            help=N_(
                "A seat's link from the host, or the link for watching. Leave it out to be asked "
                "for it, where other accounts on this computer cannot see it."
            ),
        ),
    ] = None,
    plain: PlainOption = False,
    as_json: ReportOption = False,
    no_aids: NoAidsOption = False,
) -> None:
    from tavoliere_web.client.line import Line
    from tavoliere_web.client.link import Link

    terminal = Terminal(stderr=as_json)
    link = Link.read(" ".join(words) if words else _ask_for_link(terminal))
    if has_full_screen(plain, as_json):
        from ..fullscreen.guest import join_on_full_screen

        with closing(Line(link, "screen")) as line:
            join_on_full_screen(line, terminal, aids=not no_aids)
        return
    from ..linemode.guest import PromptGuest

    with closing(Line(link, "prompt")) as line:
        guest = PromptGuest(line, terminal, aids=not no_aids, wants_report=as_json)
        guest.run(linger=terminal.has_person and not as_json)
    if as_json:
        say_json(guest.report)


def _ask_for_link(terminal: Terminal) -> str:
    """A script's link is its first line. It is not echoed, since the output may go to a log."""
    try:
        text = terminal.read(_("Paste the link: ")) if terminal.has_person else sys.stdin.readline()
    except EOFError:
        text = ""
    if not text.strip():
        raise TavoliereError(_("No link was given. Ask the host for your seat's."))
    return text
