import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tavoliere.plugins.registry import registry
from tavoliere_cli import main


@pytest.fixture(scope="session")
def toy_folder(tmp_path_factory):
    """A folder that installs Toy in any process that has it on its path."""
    folder = tmp_path_factory.mktemp("toy")
    shutil.copy(Path(__file__).with_name("tavoliere_toy.py"), folder)
    record = folder / "toy-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[tavoliere]\ntoy = tavoliere_toy\n")
    return folder


@pytest.fixture
def toy(toy_folder, monkeypatch):
    monkeypatch.syspath_prepend(toy_folder)
    monkeypatch.setenv("PYTHONPATH", str(toy_folder))
    registry.cache_clear()
    yield
    registry.cache_clear()


@pytest.fixture
def simulate(toy, capsys, monkeypatch):
    """Run the command here, and give its status, its output and its complaints."""
    monkeypatch.setattr("tavoliere_cli.simulation.progress._SECONDS_BETWEEN_LINES", float("inf"))

    def run(line, *more):
        status = main(["simulate", *line.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def as_json(simulate):
    def run(line, *more):
        status, out, err = simulate(line, *more, "--json")
        assert status == 0, err
        return json.loads(out)

    return run


@pytest.fixture(scope="module")
def launch():
    """Start Python with some arguments. Whatever is still running afterwards is ended."""
    started = []

    def run(*arguments, path=None, **how):
        environment = os.environ | ({} if path is None else {"PYTHONPATH": str(path)})
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)], env=environment, text=True, **how
        )
        started.append(process)
        return process

    yield run
    for process in started:
        if process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            process.kill()
        process.wait()


@pytest.fixture(scope="session")
def until():
    def wait(condition, seconds=90):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
        return found

    return wait
