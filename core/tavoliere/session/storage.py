"""Where a session keeps its match."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from os import PathLike
from pathlib import Path

from ..data.writer import locked
from ..errors import BadFile
from ..files import load
from ..files.folder import remember
from ..files.saves import LARGEST
from ..match import Match


class Storage:
    """Keeps nothing. A subclass overrides `write`, and `held` if other programs share it."""

    path: Path | None = None
    """The file, if it is one."""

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
    """An ordinary save, in which other programs may move too."""

    path: Path

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self._known: bytes | None = None

    def read(self) -> Match:
        """The match in the file."""
        # Noted first: a write in between then counts as a change, and is not missed.
        contents = self._contents()
        match = load(self.path)
        self._known = contents
        return match

    def write(self, match: Match) -> None:
        match.save(self.path)
        remember(self.path)
        self._known = self._contents()

    @property
    def changed(self) -> bool:
        return self._contents() != self._known

    @contextmanager
    def held(self) -> Iterator[Match | None]:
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
        try:
            with self.path.open("rb") as file:
                return file.read(LARGEST << 20)
        except (OSError, ValueError):
            return None
