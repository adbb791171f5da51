"""`Record`: a table's links, kept apart from its save so that the save can be passed round."""

import hashlib
import json
import re
import secrets
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import attrs
from filelock import BaseFileLock, FileLock, Timeout

from tavoliere import TavoliereError
from tavoliere.data.folders import data_folder, make_subfolder
from tavoliere.data.writer import write_text
from tavoliere.errors import BadFile, warn
from tavoliere.files.loader import load
from tavoliere.files.reading import read_json, read_text
from tavoliere.files.shapes import structure
from tavoliere.match import Match
from tavoliere.session import Session
from tavoliere.session.table import Table

from ..language import _

# A link's role is one of these, or else the number of its person's seat in the first game.
WATCH = "watch"
SHARED = "shared"  # every seat, on one device

_ID_LENGTH = 8  # a token starts with its table's id
_SECRET_BYTES = 16
_LARGEST_RECORD_MEGABYTES = 1

# The host can change a record while its table's thread does.
_updating = threading.RLock()


@attrs.define
class Record:
    """It changes only through `update`, so a restart cannot bring back an older one.

    Attributes:
        saves: The files in which the table has been played. The last is the present one.
        digests: Of each earlier save, as the table left it.
        game: A fingerprint of the present game.
        tokens: One for each link role.
        shift: That of the `Table`.
    """

    id: str
    port: int
    saves: list[str] = attrs.Factory(list)
    digests: dict[str, str] = attrs.Factory(dict)
    game: str = ""
    tokens: dict[str, str] = attrs.Factory(dict)
    stand_ins: dict[int, str] = attrs.Factory(dict)
    shift: int = 0
    aids: bool = True
    closed: bool = False

    @classmethod
    def new(cls, session: Session, port: int) -> Self:
        id = secrets.token_hex(_ID_LENGTH // 2)
        roles = [*map(str, session.people), WATCH, SHARED]
        return cls(
            id=id,
            port=port,
            saves=[str(save_path(session))],
            game=_fingerprint(session.match),
            tokens={role: _new_token(id) for role in roles},
            aids=session.aids,
        )

    @property
    def save(self) -> Path:
        return Path(self.saves[-1])

    @property
    def is_on_disk(self) -> bool:
        return _modified(_folder() / f"{self.id}.json") > 0

    def link_role(self, token: str) -> str | None:
        """What a token opens, if anything."""
        roles = [role for role, known in self.tokens.items() if is_same_token(token, known)]
        return roles[0] if roles else None

    def role_at(self, seat: int, seats: int) -> str:
        """The link role of whoever has this seat now, at a table of so many."""
        return str((seat + self.shift) % seats)

    def is_for(self, session: Session) -> bool:
        """Is that the game which these links were made for? Its file may have been replaced."""
        return self.save == save_path(session) and self.game == _fingerprint(session.match)

    def has_left(self, path: Path) -> bool:
        """Did the table move on from this save, and has nobody played in the file since?"""
        digest = self.digests.get(str(path))
        return digest is not None and _digest(path) in (digest, "")

    def replace_link(self, link_role: str) -> None:
        with _updating:
            self.update(tokens=self.tokens | {link_role: _new_token(self.id)})

    def follow(self, table: Table) -> None:
        """Take in what has changed at the table."""
        session = table.session
        changes: dict[str, Any] = {}
        if (self.stand_ins, self.aids) != (session.stand_ins, session.aids):
            changes.update(stand_ins=dict(session.stand_ins), aids=session.aids)
        if self.save != save_path(session):
            changes.update(
                saves=[*self.saves, str(save_path(session))],
                digests=self.digests | self._parting_digest(),
                game=_fingerprint(session.match),
                shift=table.shift,
            )
        if changes:
            self.update(**changes)

    def _parting_digest(self) -> dict[str, str]:
        """A file that has come to hold another game does not lead to this table."""
        with suppress(TavoliereError):
            if _fingerprint(load(self.save)) != self.game:
                return {}
        return {str(self.save): _digest(self.save)}

    def update(self, **changes: Any) -> None:
        """Write these changes, and then make them. If they cannot be written, it raises an error.

        A record that has never been on disk only gets a warning, since nothing can come back.
        """
        with _updating:
            try:
                _write(f"{self.id}.json", json.dumps(attrs.asdict(attrs.evolve(self, **changes))))
            except TavoliereError as error:
                if self.is_on_disk:
                    raise
                _warn_of_restart(error)
            for name, value in changes.items():
                setattr(self, name, value)


def is_same_token(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode())


def table_id(token: str) -> str:
    return token[:_ID_LENGTH]


def save_path(session: Session) -> Path:
    assert session.storage.path is not None
    return session.storage.path.resolve()


def find_record(id: str) -> Record | None:
    if not re.fullmatch(f"[0-9a-f]{{{_ID_LENGTH}}}", id):
        return None
    try:
        record = structure(read_json(_folder() / f"{id}.json", _LARGEST_RECORD_MEGABYTES), Record)
    except TavoliereError:
        return None
    return record if record.saves and record.id == id else None


def all_records() -> list[Record]:
    """The latest first."""
    paths = sorted(_folder().glob("*.json"), key=_modified, reverse=True)
    return [record for path in paths if (record := find_record(path.stem))]


def record_for(session: Session) -> Record | None:
    """The table at which a saved game was last hosted."""
    if not session.saved:
        return None
    return next((record for record in all_records() if record.is_for(session)), None)


def present_save(path: Path, records: list[Record]) -> Path:
    """Where the table that was saved in this file is saved now.

    It moves after a rematch, and when its file cannot be written.
    """
    resolved = path.resolve()
    for record in records:
        if record.save == resolved:
            break
        if record.has_left(resolved) and record.save.exists():
            return record.save
    return path


def claim(save: Path) -> BaseFileLock:
    """Keep other servers off a save, until the lock is released or this program ends."""
    name = hashlib.sha256(bytes(save)).hexdigest()[:16]
    path = make_subfolder("tables") / f"{name}.lock"
    lock = FileLock(path, timeout=0, mode=0o600, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise BadFile(save, _hosted_elsewhere(save)) from None
    except OSError:  # where no lock can be made, there are no links on disk to protect
        pass
    return lock


def _hosted_elsewhere(save: Path) -> str:
    for record in all_records():
        if record.save == save:
            text = _(
                "The server at {address} is hosting this game already. Use it, or stop it first."
            )
            return text.format(address=f"http://127.0.0.1:{record.port}/")
    return _("Another server is opening this game.")


def host_token(port: int) -> str:
    """The same at every start, like the seats' links. The page knows it by its first word."""
    token = recall(f"host-{port}")
    if len(token) <= len("host-") + _SECRET_BYTES:
        token = _new_token("host-")
        remember(f"host-{port}", token)
    return token


def recall(name: str) -> str:
    """What `remember` was given, in this run of the server or an earlier one."""
    try:
        return read_text(_folder() / name).strip()
    except TavoliereError:
        return ""


def remember(name: str, text: str) -> None:
    try:
        _write(name, text)
    except TavoliereError as error:
        _warn_of_restart(error)


def _new_token(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(_SECRET_BYTES)


def _folder() -> Path:
    return data_folder() / "tables"


def _write(name: str, text: str) -> None:
    write_text(make_subfolder("tables") / name, text)


def _warn_of_restart(error: TavoliereError) -> None:
    warn(_("The links will not work after a restart. {cause}").format(cause=error))


def _modified(path: Path) -> float:
    """When a file was last written, or 0 if it is not there."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _digest(path: Path) -> str:
    """It is empty for a file that cannot be read."""
    with suppress(OSError):
        if path.is_file():
            return hashlib.sha256(path.read_bytes()).hexdigest()
    return ""


def _fingerprint(match: Match) -> str:
    seats = [(player.name, player.bot) for player in match.players]
    return hashlib.sha256(ascii((match.game.id, seats, match.seed)).encode()).hexdigest()
