"""Writing files so that a crash or a second program loses nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..errors import BadFile
from ..language import _
from ..text import cause_of

__all__ = ["locked", "write_text"]

_PATIENCE = 60  # seconds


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
    from filelock import FileLock

    with ExitStack() as stack:
        try:
            target = path.resolve()
            target.parent.stat()  # or the lock could create a folder that was only mistyped
            lock = target.with_name(f".{target.name[:100]}.lock")
            # The file stays after its release, so everybody who shares the folder must open it.
            stack.enter_context(FileLock(lock, timeout=_PATIENCE, mode=0o666))
        except TimeoutError:
            raise BadFile(path, _("Another program is keeping it locked.")) from None
        except (OSError, ValueError, RuntimeError) as error:
            raise _unwritable(path, error) from None
        yield


def _unwritable(path: Path, error: Exception) -> BadFile:
    cause = cause_of(error)
    return BadFile(path, _("It cannot be written: {cause}.").format(cause=cause))
