"""Trying the games in Pyodide during the build, which also gives the bytecode that pages load."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tavoliere.errors import warn

from ..language import _
from .pyodide import Files

_PATIENCE = 600  # seconds


class Rehearsal(NamedTuple):
    """Why some `plugins` and `games` failed; and bytecode, for the packages and Python's own."""

    plugins: dict[str, str]
    games: dict[str, str]
    packages: Files
    library: Files


def rehearse(pyodide: Files, packages: Files) -> Rehearsal | None:
    """It takes Node.js. Without that there is a warning, and no rehearsal."""
    message = _("The games were not tried in Pyodide, and will be slow to start: {cause}")
    if not (node := shutil.which("node")):
        warn(message.format(cause=_("Node.js is not installed.")))
        return None
    with TemporaryDirectory(prefix="tavoliere-") as scratch:
        stage = Path(scratch)
        for folder, files in (("pyodide", pyodide), ("packages", packages)):
            for name, contents in files.items():
                (path := stage / folder / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(contents)
        script = shutil.copy(Path(__file__).with_name("rehearse.mjs"), stage)
        try:
            command = [node, script]
            subprocess.run(command, cwd=stage, capture_output=True, timeout=_PATIENCE, check=True)
            faults = json.loads((stage / "faults.json").read_text("utf-8"))
        except (OSError, subprocess.SubprocessError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").splitlines()
            errors = [line for line in said if "Error: " in line[:100]]
            warn(message.format(cause=errors[-1][:300] if errors else error))
            return None
        bytecode = (_bytecode(stage / folder) for folder in ("packages", "library"))
        return Rehearsal(faults["plugins"], faults["games"], *bytecode)


def _bytecode(folder: Path) -> Files:
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in folder.rglob("*.pyc")}
