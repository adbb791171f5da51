"""Finding Pyodide: in a folder that the user names, in the cache, or else through npm."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tavoliere import BadFile, TavoliereError

from ..language import _

VERSION = "314.0.8"
PYTHON = "3.14"
# Of npm's archive.
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
LIBRARY = "python_stdlib.zip"
_LOADER = "pyodide.mjs"
FILES = (_LOADER, "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", LIBRARY)
_TIMEOUT_SECONDS = 600

Files = dict[str, bytes]


def pyodide(folder: Path | None = None, *, report: Callable[[str], None] | None = None) -> Files:
    """The contents of each of its `FILES`. `report` is told when a download starts."""
    if folder is not None:
        return _from_folder(folder)
    cached = user_cache_path("tavoliere", appauthor=False) / f"pyodide-{VERSION}.tgz"
    with suppress(OSError):
        archive = cached.read_bytes()
        if _has_right_hash(archive):
            return _unpacked(archive)
    archive = _fetched(report)
    with suppress(OSError):  # a copy that is cut short fails its hash, and is fetched again
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(archive)
    return _unpacked(archive)


def _from_folder(folder: Path) -> Files:
    places = [folder, folder / "package", folder / "pyodide", folder / "node_modules/pyodide"]
    found = next((place for place in places if (place / _LOADER).is_file()), folder)
    for name in FILES:
        if not (found / name).is_file():
            cause = _("It has no {name}. Give the folder of Pyodide {version}, unpacked.")
            raise BadFile(folder, cause.format(name=name, version=VERSION))
    files = {name: (found / name).read_bytes() for name in FILES}
    if f'"{VERSION}"'.encode() not in files[_LOADER]:
        cause = _("It holds another version of Pyodide than {version}, which the site needs.")
        raise BadFile(folder, cause.format(version=VERSION))
    return files


def _fetched(report: Callable[[str], None] | None) -> bytes:
    otherwise = _("Or unpack Pyodide {version} in a folder, and give it with --pyodide DIR.")
    otherwise = otherwise.format(version=VERSION)
    npm = shutil.which("npm")
    if npm is None:
        message = _("A playable site needs Pyodide. Install Node.js with npm, which will fetch it.")
        raise TavoliereError(f"{message} {otherwise}")
    if report:
        report(_("Fetching Pyodide {version} with npm, this once…").format(version=VERSION))
    with TemporaryDirectory(prefix="tavoliere-") as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error"]
        try:
            subprocess.run(
                command, cwd=scratch, capture_output=True, timeout=_TIMEOUT_SECONDS, check=True
            )
            archive = Path(scratch, f"pyodide-{VERSION}.tgz").read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            message = _("npm could not fetch Pyodide ({cause}). Check the network, and try again.")
            cause = next(filter(None, stderr_lines(error)), str(error))
            raise TavoliereError(f"{message.format(cause=cause)} {otherwise}") from None
    if not _has_right_hash(archive):
        message = _("What npm fetched is not Pyodide {version}: its hash differs.")
        raise TavoliereError(f"{message.format(version=VERSION)} {otherwise}")
    return archive


def stderr_lines(error: Exception) -> list[str]:
    """What a program that failed had written to its standard error, if it ran at all."""
    if (
        isinstance(error, subprocess.CalledProcessError | subprocess.TimeoutExpired)
        and error.stderr
    ):
        return error.stderr.decode(errors="replace").splitlines()
    return []


def _has_right_hash(archive: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(archive).digest()).decode() == _SHA512


def _unpacked(archive: bytes) -> Files:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            name = Path(member.name).name
            file = tar.extractfile(member)
            if file and name in FILES:
                files[name] = file.read()
    return files
