"""Writing files so that a crash or a second program loses nothing."""

import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from ..errors import BadFile
from ..language import _
from ..text import cause_of
from .folders import is_in_data_folder, make_data_folder_private

_LOCK_TIMEOUT_SECONDS = 60
_RETRY_PAUSE_SECONDS = 0.05
_ATTEMPTS = 10
_PRIVATE_MODE = 0o600
_SHARED_MODE = 0o666
_WRITE_PERMISSIONS = 0o222
# A hidden file takes only so much of a name, to stay within the system's limit.
_LONGEST_STEM = 100


def write_text(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file in one move: whenever the program dies, the old text or the new is whole.

    No other account can read a `private` file, or one in the user data folder. Any other file
    keeps its mode and its group.
    """
    try:
        target = path.resolve()
        old = target.stat() if target.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            raise BadFile(path, _("It is not an ordinary file, so it is not written over."))
        # Replacing a file needs only its folder's permission, and root needs none.
        if old and not (old.st_mode & _WRITE_PERMISSIONS and os.access(target, os.W_OK)):
            raise BadFile(path, _("It is write-protected."))
        if is_in_data_folder(target):
            make_data_folder_private()
            private = True
        remove_temporary_files(target.parent, target.name)
        for attempt in range(1, _ATTEMPTS + 1):
            with _temporary_file(target, text, old, private) as temporary:
                try:
                    temporary.replace(target)
                    break
                except (PermissionError, FileNotFoundError):
                    # On Windows a reader holds the target for a moment.
                    # Or another writer has taken the temporary file for a leftover.
                    if attempt == _ATTEMPTS:
                        raise
            time.sleep(_RETRY_PAUSE_SECONDS)
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(path, error) from None
    _sync(target.parent)


@contextmanager
def _temporary_file(
    target: Path, text: str, old: os.stat_result | None, private: bool
) -> Iterator[Path]:
    """A hidden file beside the target, with the whole text on disk."""
    temporary = target.with_name(f".{target.name[:_LONGEST_STEM]}.{os.urandom(4).hex()}.tmp")
    # Somebody who opened it before it had the old file's mode could go on reading it.
    opener = partial(os.open, mode=_PRIVATE_MODE if private or old else _SHARED_MODE)
    try:
        with open(
            temporary, "x", encoding="utf-8", errors="backslashreplace", newline="\n", opener=opener
        ) as file:
            if old:
                _copy_permissions(old, temporary, private)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


def _copy_permissions(old: os.stat_result, file: Path, private: bool) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(file, -1, old.st_gid)
        with suppress(OSError):  # only root can keep another user as the owner
            os.chown(file, old.st_uid, -1)
    if not private:
        with suppress(OSError):
            file.chmod(stat.S_IMODE(old.st_mode))


def remove_temporary_files(folder: Path, name: str | None = None) -> None:
    """Remove what killed writes have left of one file, or of any file in a folder of our own."""
    stem = ".+" if name is None else re.escape(name[:_LONGEST_STEM])
    pattern = re.compile(rf"\.{stem}\.[0-9a-f]{{8}}\.tmp")
    with suppress(OSError):
        leftovers = [file for file in folder.iterdir() if pattern.fullmatch(file.name)]
        for file in leftovers:
            with suppress(OSError):
                file.unlink()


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
            lock = target.with_name(f".{target.name[:_LONGEST_STEM]}.lock")
            # The file stays after its release, so everybody who shares the folder must open it.
            if lock.exists() and not os.access(lock, os.R_OK | os.W_OK):
                lock.unlink(missing_ok=True)
            mode = _PRIVATE_MODE if is_in_data_folder(target) else _SHARED_MODE
            stack.enter_context(FileLock(lock, timeout=_LOCK_TIMEOUT_SECONDS, mode=mode))
        except TimeoutError:
            raise BadFile(path, _("Another program is keeping it locked.")) from None
        except (OSError, ValueError, RuntimeError) as error:
            raise _unwritable(path, error) from None
        yield


def _unwritable(path: Path, error: Exception) -> BadFile:
    cause = cause_of(error)
    return BadFile(path, _("It cannot be written: {cause}.").format(cause=cause))
