"""The application: it goes from the start screen to the table, and back."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from tavoliere import TavoliereError
from tavoliere.session import Session
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.start import saving_session
from tavoliere.session.table import Table

from ..language import _
from ..sessions import new_session, real_game
from ..signals import ENDING
from .dialogs import caution, complain
from .game import GameScreen
from .lesson import LessonScreen
from .pace import Pace
from .stage import WIDE
from .start import StartScreen
from .table import Leaving

_THEME = Theme(
    name="tavoliere",
    primary="#5fafff",
    accent="#ffd75f",
    foreground="#e4e4e4",
    background="#121212",
    surface="#1c1c1c",
    panel="#303030",
)
_USUAL_PACE_SECONDS = 0.6


class Tavoliere(App[None]):
    """`pace` is the pause, in seconds, for which a bot's move stays on the screen."""

    TITLE = "Tavoliere"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        session: Session | None = None,
        start: Callable[..., Session] = new_session,
        pace: float = _USUAL_PACE_SECONDS,
        *,
        aids: bool = True,
    ) -> None:
        super().__init__()
        self.pace = Pace(pace)
        self.ending_signal: int | None = None
        self._start = start
        self._first = session
        self._table: Table | None = None
        self.aids = session.aids if session else aids
        self.register_theme(_THEME)
        self.theme = _THEME.name
        self.animation_level = "none"

    @property
    def session(self) -> Session | None:
        """The game that is being played, or was last."""
        return self._table.session if self._table else None

    def on_mount(self) -> None:
        if not self.is_headless:
            self._handle_signals()
        self._warnings = _Toasts(self)
        logging.getLogger("tavoliere").addHandler(self._warnings)
        if self._first:
            self._play(self._first)
        else:
            self.welcome()

    def on_unmount(self) -> None:
        logging.getLogger("tavoliere").removeHandler(self._warnings)

    def _handle_signals(self) -> None:
        for number in ENDING:
            if signal.getsignal(number) != signal.SIG_IGN:
                with suppress(NotImplementedError):  # on Windows
                    asyncio.get_running_loop().add_signal_handler(number, self._end, number)

    def _end(self, signal_number: int) -> None:
        self.ending_signal = signal_number
        self.exit()

    def welcome(self) -> None:
        self.push_screen(StartScreen(self._start), self._play)

    def _play(self, session: Session | None) -> None:
        if session is None:
            self.exit()
            return
        if isinstance(session, GuidedSession):
            self.push_screen(LessonScreen(session, self.pace), partial(self._graduate, session))
            return
        session.aids = self.aids
        # What the command line asked for, such as its save file, was for the first game only.
        self._start = new_session
        sequel = saving_session if session.storage.path else Session
        self._table = Table(session, sequel, is_private=True)
        self.push_screen(GameScreen(self._table, self.pace), self._leave)

    def _graduate(self, lesson: GuidedSession, wish: Leaving | None) -> None:
        if wish != "play":
            self._leave(wish)
            return
        try:
            self._play(real_game(lesson, self._start))
            self.notify(_("Now for a real game. Press h whenever you want a hint."), markup=False)
        except TavoliereError as error:
            self.welcome()
            complain(self, str(error))

    def _leave(self, wish: Leaving | None) -> None:
        if self.session:
            self.session.save()
            self.aids = self.session.aids  # the setting lasts from game to game
        if wish == "start":
            self.welcome()
        else:
            self.exit()


class _Toasts(logging.Handler):
    """Shows the engine's warnings, which would be lost behind the full screen."""

    def __init__(self, app: App[None]) -> None:
        super().__init__()
        self.app = app

    def emit(self, record: logging.LogRecord) -> None:
        caution(self.app, record.getMessage())
