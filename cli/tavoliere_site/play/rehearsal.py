"""Trying the games in Pyodide during the build, which also gives the bytecode that pages load."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tavoliere.errors import warn

from ..language import _
from .pyodide import Files, stderr_lines

_TIMEOUT_SECONDS = 600


class Rehearsal(NamedTuple):
    """Why some `plugins` and `games` failed; and bytecode, for the packages and Python's own."""

    plugins: dict[str, str]
    games: dict[str, str]
    packages: Files
    library: Files


def rehearse(pyodide: Files, packages: Files) -> Rehearsal | None:
    """It takes Node.js. Without that there is a warning, and no rehearsal."""
    message = _("The games were not tried in Pyodide, and will be slow to start: {cause}")
    node = shutil.which("node")
    if node is None:
        warn(message.format(cause=_("Node.js is not installed.")))
        return None
    with TemporaryDirectory(prefix="tavoliere-") as scratch:
        stage = Path(scratch)
        _write(stage / "pyodide", pyodide)
        _write(stage / "packages", packages)
        script = shutil.copy(Path(__file__).with_name("rehearse.mjs"), stage)
        try:
            command = [node, script]
            subprocess.run(
                command, cwd=stage, capture_output=True, timeout=_TIMEOUT_SECONDS, check=True
            )
            faults = json.loads((stage / "faults.json").read_text("utf-8"))
        except (OSError, subprocess.SubprocessError) as error:
            errors = [line for line in stderr_lines(error) if "Error: " in line[:100]]
            warn(message.format(cause=errors[-1][:300] if errors else error))
            return None
        return Rehearsal(
            plugins=faults["plugins"],
            games=faults["games"],
            packages=_bytecode(stage / "packages"),
            library=_bytecode(stage / "library"),
        )


def _write(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)


def _bytecode(folder: Path) -> Files:
    paths = folder.rglob("*.pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
