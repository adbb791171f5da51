"""Launching a game: the choice of front end, and what is said on leaving."""

import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress

from tavoliere import PUBLIC, TavoliereError
from tavoliere.session import Session
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.keyboard import Keyboard

from .language import _
from .linemode.frame import show_result
from .linemode.game import play_at_prompt
from .linemode.lesson import learn_at_prompt
from .linemode.terminal import Terminal
from .output import caution, say_json
from .sessions import new_session, real_game


def has_full_screen(plain: bool, as_json: bool) -> bool:
    """Should the game take over the terminal?"""
    capable = os.environ.get("TERM") != "dumb" and sys.stdin.isatty()
    return capable and sys.stdout.isatty() and not plain and not as_json


def refuse_with_web(**flags: bool) -> None:
    """Raise an error if any of these flags, which need a terminal, was given."""
    for flag in (name for name, given in flags.items() if given):
        text = _("--{flag} is for the terminal, so it does not go with --web.")
        raise TavoliereError(text.format(flag=flag))


def launch(
    session: Session | None,
    terminal: Terminal,
    *,
    plain: bool,
    as_json: bool,
    aids: bool = True,
    web: bool = False,
    start: Callable[..., Session] = new_session,
) -> None:
    """Play until the game ends or the people leave. With no session, the full screen starts one."""
    if isinstance(session, GuidedSession) and (web or not has_full_screen(plain, as_json)):
        try:
            learn_at_prompt(session, terminal)
        except (EOFError, KeyboardInterrupt):
            return
        session = real_game(session, start)
    if session:
        session.aids = aids
    if web:
        from .hosting import play_in_browser

        session = play_in_browser(session, aids=aids, as_json=as_json)
    elif has_full_screen(plain, as_json):
        from .fullscreen import run

        session = run(session, start, aids=aids)
        if session and session.result:
            show_result(terminal, session.seat(PUBLIC), session.words)
    elif session and as_json and not session.people and not session.refereed:
        session.run_bots()
    elif session:
        with suppress(EOFError, KeyboardInterrupt):
            play_at_prompt(session, terminal)
    if session:
        _leave(session, terminal)
    if session and as_json:
        say_json(Keyboard(session).anybody.report())


def _leave(session: Session, terminal: Terminal) -> None:
    if session.storage.path is None:
        return
    session.save()
    path = (
        shlex.quote(str(session.storage.path))
        if os.name == "posix"
        else f'"{session.storage.path}"'
    )
    if not session.saved:
        caution(_("The game could not be saved."))
    elif session.result:
        terminal.say_whole(_("To see it again: tavoliere replay {file}").format(file=path))
    else:
        terminal.say_whole(
            _("The game is saved. To go on: tavoliere resume {file}").format(file=path)
        )
