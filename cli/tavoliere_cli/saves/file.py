"""The file of a game in progress, in which other programs may move too."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import tavoliere
from tavoliere import BadFile, Match
from tavoliere.data.writer import locked

from .folder import remember


class SaveFile:
    """Remembers what this program last read or wrote, so as to notice another's move."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None

    def read(self) -> Match:
        """The match in the file."""
        # Noted first: a write in between then counts as a change, and is not missed.
        contents = self._contents()
        match = tavoliere.load(self.path)
        self._known = contents
        return match

    def write(self, match: Match) -> None:
        """Replace the file. Call it inside `held`."""
        match.save(self.path)
        remember(self.path)
        self._known = self._contents()

    @property
    def changed(self) -> bool:
        """Has the file changed, or gone, since this program last read or wrote it?"""
        return self._contents() != self._known

    @contextmanager
    def held(self) -> Iterator[Match | None]:
        """Keep other programs away. It gives the file's match, if one of them has changed it."""
        with ExitStack() as stack:
            if self._known is None:  # nobody else knows of this game yet
                yield None
                return
            with suppress(BadFile):  # where no lock can be made, the write fails and says why
                stack.enter_context(locked(self.path))
            newer = None
            if self._contents() not in (self._known, None):
                with suppress(BadFile):  # a damaged file holds no move that could be lost
                    newer = self.read()
            yield newer

    def _contents(self) -> bytes | None:
        from tavoliere.files.saves import LARGEST

        try:
            with self.path.open("rb") as file:
                return file.read(LARGEST << 20)
        except (OSError, ValueError):
            return None
