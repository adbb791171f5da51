"""Where a session keeps its match."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from os import PathLike
from pathlib import Path

from ..data.folders import close_to_others
from ..data.limits import MEGABYTE
from ..data.writer import locked
from ..errors import BadFile, TavoliereError, warn
from ..files.folder import fresh_path, remember
from ..files.loader import load
from ..files.saves import LARGEST, SaveWriter
from ..language import _
from ..match import Match
from ..rules.options import as_data


class Storage:
    """Keeps nothing. A subclass overrides `write`, and `held` if other programs share it."""

    path: Path | None = None
    """The file, if it is one."""

    is_vital = False
    """If so, a failed write gets no warning: whoever hosts the game must hold it, and say why."""

    def write(self, match: Match) -> None:
        """Keep the match, or raise a `TavoliereError`. It is called inside `held`."""

    def held(self) -> AbstractContextManager[Match | None]:
        """Keep other programs away. It gives the stored match, if one of them has changed it."""
        return nullcontext()

    @property
    def changed(self) -> bool:
        """Has what is stored changed, or gone, since this program last read or wrote it?"""
        return False


class SaveFile(Storage):
    """An ordinary save, in which other programs may move too.

    If the file cannot be written, or has come to hold something else, it is left alone. There is a
    warning, and `path` moves to the user data folder.

    No other account can read a `private` save, or any save in the user data folder.
    """

    path: Path

    def __init__(self, path: str | PathLike[str], *, private: bool = False) -> None:
        self.path = Path(path)
        self._private = private
        self._writer = SaveWriter()
        self._known = self._contents()  # as this program last saw the file
        self._match: Match | None = None  # what it last read there, or wrote
        self._spoilt: TavoliereError | None = None

    def read(self) -> Match:
        """The match in the file."""
        # Noted first: a write in between then counts as a change, and is not missed.
        self._known = self._contents()
        self._match = load(self.path)
        if self._private:
            close_to_others(self.path.resolve())
        return self._match

    def write(self, match: Match) -> None:
        try:
            if self._spoilt:
                raise self._spoilt
            self._known = self._writer.write(match, self.path, private=self._private)
        except TavoliereError as error:
            elsewhere = fresh_path(match.game.id)
            try:
                self._known = self._writer.write(match, elsewhere)
            except TavoliereError:
                raise error from None
            self.path = elsewhere
            self._spoilt = None
            warn(
                _("{cause} From now on the game is saved in {path}.").format(
                    cause=error, path=elsewhere
                )
            )
        self._match = match
        remember(self.path)

    @property
    def changed(self) -> bool:
        return self._contents() != self._known

    @contextmanager
    def held(self) -> Iterator[Match | None]:
        with ExitStack() as stack:
            if self._match:  # or else nobody knows of this game yet
                with suppress(BadFile):  # where no lock can be made, the write fails and says why
                    stack.enter_context(locked(self.path))
            yield self._newer()

    def _newer(self) -> Match | None:
        self._spoilt = None
        contents = self._contents()
        if contents == self._known or not os.path.lexists(self.path):
            return None
        try:
            newer = load(self.path)
            if self._match is None or _identity(newer) != _identity(self._match):
                raise BadFile(self.path, _("It now holds another game."))
        except TavoliereError as error:
            self._spoilt = error
            return None
        self._known = contents
        self._match = newer
        return newer

    def _contents(self) -> bytes | None:
        with suppress(OSError, ValueError):
            if self.path.is_file():  # reading a pipe could wait for ever
                with self.path.open("rb") as file:
                    return file.read(LARGEST * MEGABYTE + 1)
        return None


def _identity(match: Match) -> object:
    """What no move changes."""
    seats = [(player.name, player.bot) for player in match.players]
    return match.game.id, as_data(match.options), seats, match.seed, match.state.referee
