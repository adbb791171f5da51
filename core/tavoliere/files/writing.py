"""Writing files so that a crash or a second program loses nothing."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..errors import BadFile
from ..language import _
from ..text import cause_of

__all__ = ["locked", "write_text"]

_PATIENCE, _PAUSE = 60, 0.02  # seconds


def write_text(path: Path, text: str) -> None:
    """Replace a file in one move: whenever the program dies, the old text or the new is whole."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise BadFile(path, _("It is not an ordinary file, so it is not written over."))
        draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                with suppress(OSError):
                    shutil.copymode(target, draft)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(path, error) from None
    _sync(target.parent)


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
    with ExitStack() as stack:
        try:
            target = path.resolve()
            target.parent.stat()  # or the lock could create a folder that was only mistyped
            stack.enter_context(_holding(target.with_name(f".{target.name[:100]}.lock")))
        except TimeoutError:
            raise BadFile(path, _("Another program is keeping it locked.")) from None
        except (OSError, ValueError, RuntimeError) as error:
            raise _unwritable(path, error) from None
        yield


if sys.platform == "win32":

    @contextmanager
    def _holding(lock: Path) -> Iterator[None]:
        from filelock import FileLock

        with FileLock(lock, timeout=_PATIENCE):
            yield

else:

    @contextmanager
    def _holding(lock: Path) -> Iterator[None]:
        """Hold a lock file and then remove it, which `filelock` does not do on these systems."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            handle = os.open(lock, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
            try:
                if _seize(handle, lock):
                    try:
                        yield
                    finally:
                        with suppress(OSError):
                            lock.unlink()  # while it is still held
                    return
            finally:
                os.close(handle)
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(_PAUSE)

    def _seize(handle: int, lock: Path) -> bool:
        """Lock an open file. That counts only if its last holder has not just removed it."""
        import fcntl

        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return os.path.samestat(os.fstat(handle), lock.stat())
        except (BlockingIOError, FileNotFoundError):
            return False


def _unwritable(path: Path, error: Exception) -> BadFile:
    cause = cause_of(error)
    return BadFile(path, _("It cannot be written: {cause}.").format(cause=cause))
