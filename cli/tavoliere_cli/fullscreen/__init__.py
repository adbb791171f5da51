"""The full-screen game, a Textual application. It knows no game: see `tavoliere.display.Screen`."""

from collections.abc import Callable

from tavoliere.session import Session

from ..sessions import new_session
from ..signals import Terminated, exit_with_the_terminal
from .app import Tavoliere


def run(
    session: Session | None = None,
    start: Callable[..., Session] = new_session,
    *,
    aids: bool = True,
) -> Session | None:
    """Play a session, or one that `start` makes at the start screen. Return the last one played."""
    app = Tavoliere(session, start, aids=aids)
    take_over(app)
    return app.session


def take_over(app: Tavoliere) -> None:
    """Give an application the terminal until it ends."""
    exit_with_the_terminal()
    app.run()
    if app.ending_signal:
        raise Terminated(app.ending_signal)
    if app.return_code:
        raise SystemExit(app.return_code)
