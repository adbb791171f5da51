"""`Record`: a table's links, kept apart from its save so that the save can be passed round."""

import hashlib
import json
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import attrs

from tavoliere import TavoliereError
from tavoliere.data.folders import data_folder, make_subfolder
from tavoliere.data.writer import write_text
from tavoliere.errors import warn
from tavoliere.files.reading import read_json, read_text
from tavoliere.files.shapes import structure
from tavoliere.session import Session

from ..language import _

WATCH, SHARED = "watch", "shared"
_ID = 8  # a token starts with so many characters of its table's id


@attrs.define
class Record:
    """`tokens` has one for each person's seat, one to `WATCH`, and one for a `SHARED` device."""

    id: str
    port: int
    saves: list[str] = attrs.Factory(list)  # the last is the game being played
    game: str = ""
    tokens: dict[str, str] = attrs.Factory(dict)
    stand_ins: dict[int, str] = attrs.Factory(dict)
    aids: bool = True
    closed: bool = False

    @classmethod
    def new(cls, session: Session, port: int) -> Self:
        record = cls(secrets.token_hex(_ID // 2), port)
        for door in (*map(str, session.people), WATCH, SHARED):
            record.replace(door)
        return record

    def replace(self, door: str) -> None:
        self.tokens[door] = self.id + secrets.token_urlsafe(16)

    def door(self, token: str) -> str | None:
        """What a token opens."""
        matches = [door for door, known in self.tokens.items() if is_same(token, known)]
        return matches[0] if matches else None

    def is_for(self, session: Session) -> bool:
        """Is that the game which these links were made for? Its file may have been replaced."""
        return self.saves[-1:] == [_path(session)] and self.game == _fingerprint(session)

    def note(self, session: Session) -> bool:
        """Take in what has changed at the table, and say whether anything has."""
        now = _path(session), dict(session.stand_ins), session.aids
        if now == (self.saves[-1] if self.saves else None, self.stand_ins, self.aids):
            return False
        path, self.stand_ins, self.aids = now
        self.saves, self.game = [*dict.fromkeys([*self.saves[:1], path])], _fingerprint(session)
        return True

    def write(self) -> None:
        _keep(f"{self.id}.json", json.dumps(attrs.asdict(self)))


def is_same(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode())


def table_id(token: str) -> str:
    return token[:_ID]


def find_record(id: str) -> Record | None:
    if re.fullmatch(f"[0-9a-f]{{{_ID}}}", id):
        with suppress(TavoliereError):
            record = structure(read_json(_folder() / f"{id}.json", 1), Record)
            return record if record.saves and record.id == id else None
    return None


def records_of(save: Path) -> Iterator[Record]:
    """The tables at which this save has been played."""
    records = (find_record(path.stem) for path in _folder().glob("*.json"))
    return (it for it in records if it and str(save.resolve()) in it.saves)


def host_token(port: int) -> str:
    """The same at every start, like the seats' links. The page knows it by its first word."""
    with suppress(TavoliereError):
        if len(token := read_text(_folder() / f"host-{port}").strip()) > 20:
            return token
    _keep(f"host-{port}", token := f"host-{secrets.token_urlsafe(16)}")
    return token


def _folder() -> Path:
    return data_folder() / "tables"


def _keep(name: str, text: str) -> None:
    try:
        write_text(make_subfolder("tables") / name, text)
    except TavoliereError as error:
        warn(_("The links will not work after a restart. {cause}").format(cause=error))


def _path(session: Session) -> str:
    return str(session.storage.path and session.storage.path.resolve())


def _fingerprint(session: Session) -> str:
    seats = [(player.name, player.bot) for player in session.players]
    return hashlib.sha256(ascii((session.game.id, seats, session.match.seed)).encode()).hexdigest()
