"""The first release, taken from the repository's history and run beside today's code."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import tavoliere

COMMIT = "2f6ffd3"
ROOT = Path(__file__).parent.parent

Environment = dict[str, str]


@contextmanager
def released_code() -> Iterator[Environment]:
    """The environment in which Python imports the release, and finds only its plugins."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
    with TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        folder = Path(name)
        files.extractall(folder, filter="data")
        _install(folder)
        paths = [folder, folder / "core", folder / "cli", folder / "plugins"]
        yield os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}


def with_bytecode(version: Environment, folder: str) -> Environment:
    """The same, but keeping its compiled modules in this folder, as an installed program has."""
    return version | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}


def _install(folder: Path) -> None:
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    points = [f"{name} = {it}" for name, it in project["entry-points"]["tavoliere"].items()]
    (info := folder / f"tavoliere-{project['version']}.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: tavoliere\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text("\n".join(["[tavoliere]", *points]))


class ReleasedBot:
    """The released `@smart`, in a process that plays along in a match with the same seed."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self._match: tavoliere.Match | None = None
        self._told = 0

    def suggest(self, match: tavoliere.Match, seat: int, seed: int) -> str:
        start = None
        if match is not self._match:
            self._match, self._told = match, 0
            start = match.game.id, len(match.players), match.seed
        moves = [(it.seat, it.value) for it in match.since(self._told) if it.given]
        self._told = match.length
        print(json.dumps([start, moves, seat, seed]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


@contextmanager
def released_bot(release: Environment) -> Iterator[ReleasedBot]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, __file__], env=release, text=True, **pipes) as process:
        yield ReleasedBot(process)


def _play_along() -> None:
    assert not Path(tavoliere.__file__).is_relative_to(ROOT / "core"), "this is today's code"
    for line in sys.stdin:
        start, moves, seat, seed = json.loads(line)
        if start:
            match = tavoliere.start(start[0], players=start[1], seed=start[2])
        for mover, move in moves:
            match.play(mover, move)
        print(json.dumps(match.suggest(seat, "smart", seed)), flush=True)


if __name__ == "__main__":
    _play_along()
