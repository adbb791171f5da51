"""Writing files so that a crash or a second program loses nothing."""

import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..errors import BadFile
from ..language import _
from ..text import cause_of

_PATIENCE, _PAUSE = 60, 0.05  # seconds
_ATTEMPTS = 10


def write_text(path: Path, text: str) -> None:
    """Replace a file in one move: whenever the program dies, the old text or the new is whole."""
    try:
        target = path.resolve()
        old = target.stat() if target.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            raise BadFile(path, _("It is not an ordinary file, so it is not written over."))
        # Replacing a file needs only its folder's permission, and root needs none.
        if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise BadFile(path, _("It is write-protected."))
        remove_drafts(target.parent, target.name)
        for attempt in reversed(range(_ATTEMPTS)):
            if _replaced(target, text, old, last_attempt=not attempt):
                break
            time.sleep(_PAUSE)
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(path, error) from None
    _sync(target.parent)


def _replaced(target: Path, text: str, old: os.stat_result | None, last_attempt: bool) -> bool:
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            if old:
                _copy_permissions(old, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(target)
        except (PermissionError, FileNotFoundError):
            # On Windows a reader holds the file for a moment; or another writer removed the draft.
            if last_attempt:
                raise
            return False
        return True
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    """Keep the group and the mode. Only root can keep another user as the owner."""
    for owner in (-1, old.st_uid) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(draft, owner, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def remove_drafts(folder: Path, name: str | None = None) -> None:
    """Remove what killed writes have left of one file, or of any file in a folder of our own."""
    stem = ".+" if name is None else re.escape(name[:100])
    pattern = re.compile(rf"\.{stem}\.[0-9a-f]{{8}}\.tmp")
    with suppress(OSError):
        for draft in [it for it in folder.iterdir() if pattern.fullmatch(it.name)]:
            with suppress(OSError):
                draft.unlink()


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other programs away while this one reads a file, changes it and writes it back."""
    from filelock import FileLock

    with ExitStack() as stack:
        try:
            target = path.resolve()
            target.parent.stat()  # or the lock could create a folder that was only mistyped
            lock = target.with_name(f".{target.name[:100]}.lock")
            # The file stays after its release, so everybody who shares the folder must open it.
            if lock.exists() and not os.access(lock, os.R_OK | os.W_OK):
                lock.unlink(missing_ok=True)
            stack.enter_context(FileLock(lock, timeout=_PATIENCE, mode=0o666))
        except TimeoutError:
            raise BadFile(path, _("Another program is keeping it locked.")) from None
        except (OSError, ValueError, RuntimeError) as error:
            raise _unwritable(path, error) from None
        yield


def _unwritable(path: Path, error: Exception) -> BadFile:
    cause = cause_of(error)
    return BadFile(path, _("It cannot be written: {cause}.").format(cause=cause))
