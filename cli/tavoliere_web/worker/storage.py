"""`PageStorage`: a game that the page keeps for its reader, as the text of an ordinary save."""

import os
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tavoliere import Match
from tavoliere.files.saves import SaveWriter
from tavoliere.language import Phrase
from tavoliere.session.start import open_session
from tavoliere.session.storage import Storage

from ..table.messages import Json


class PageStorage(Storage):
    """The page files each game under its `key`."""

    def __init__(self, send: Callable[[Json], None], key: str = "", aids: bool = True) -> None:
        self._send = send
        self._aids = aids
        self._key = key or os.urandom(4).hex()
        self._writer = SaveWriter()

    def write(self, match: Match) -> None:
        self._send(
            {
                "kind": "kept",
                "key": self._key,
                "id": match.game.id,
                "title": match.game.name,
                "titles": Phrase(lambda: match.game.name).in_every_language(),
                "names": match.names,
                "round": match.round,
                "over": bool(match.result),
                "aids": self._aids,
                "people_moves": _people_moves(match),
                "text": self._writer.text(match),
            }
        )


def _people_moves(match: Match) -> int:
    """By this the page tells a person's move or undo from what the bots have done."""
    people = [seat for seat, player in enumerate(match.players) if not player.bot]
    return len([entry for entry in match.history if entry.given and entry.seat in people])


@contextmanager
def as_file(name: str, contents: bytes) -> Iterator[Path]:
    """A file that the page has sent, so that it is read and refused as any other is."""
    with TemporaryDirectory() as folder, chdir(folder):
        path = Path(Path(name).name.strip(".")[:100] or "file")
        path.write_bytes(contents)
        yield path


def saved_match(name: str, base64: str) -> Match:
    with as_file(name, b64decode(base64)) as path:
        return open_session(path).match
