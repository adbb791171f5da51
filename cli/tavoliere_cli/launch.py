"""A sitting at a game: the choice of front end, and what is said on leaving."""

import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress

from .language import _
from .linemode.terminal import Terminal
from .output import caution, say_json
from .session import Session


def has_full_screen(plain: bool, as_json: bool) -> bool:
    """Should the game take over the terminal?"""
    capable = os.environ.get("TERM") != "dumb" and bool(sys.stdin) and sys.stdin.isatty()
    return capable and sys.stdout.isatty() and not plain and not as_json


def sit(
    session: Session | None,
    terminal: Terminal,
    *,
    plain: bool,
    as_json: bool,
    start: Callable[..., Session] = Session.new,
) -> None:
    """Play until the game ends or the people leave. With no session, the full screen starts one."""
    if has_full_screen(plain, as_json):
        from .fullscreen import run

        session = run(session, start)
        if session and session.match.result:
            from .views.scores import score_table, verdict

            terminal.show(score_table(session.match))
            terminal.say(verdict(session.match, session.words), "bold")
    elif session and as_json and not session.people and not session.match.state.referee:
        session.run_bots()
    elif session:
        from .linemode.game import LineGame

        with suppress(EOFError, KeyboardInterrupt):
            LineGame(session, terminal).run()
    if session:
        _leave(session, terminal)
    if session and as_json:
        from tavoliere.match.report import report

        say_json(report(session.match, session.anybody))


def _leave(session: Session, terminal: Terminal) -> None:
    if session.file is None:
        return
    session.save()
    if not session.saved:
        session.save_elsewhere()
    path = shlex.quote(str(session.path)) if os.name == "posix" else f'"{session.path}"'
    if not session.saved:
        caution(_("The game could not be saved."))
    elif session.match.result:
        terminal.say_whole(_("To see it again: tavoliere replay {file}").format(file=path))
    else:
        terminal.say_whole(
            _("The game is saved. To go on: tavoliere resume {file}").format(file=path)
        )
