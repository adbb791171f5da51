import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest

import tavoliere
from tavoliere_cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        """Standard output with its wrapping undone."""
        return " ".join(self.out.split())


@pytest.fixture
def cli(monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder, with some lines piped in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, typed=(), stdin=None):
        out, err = io.StringIO(), io.StringIO()
        monkeypatch.setattr(sys, "stdin", stdin or io.StringIO("".join(f"{t}\n" for t in typed)))
        with redirect_stdout(out), redirect_stderr(err):
            status = main([str(it) for it in arguments])
        return Run(status, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def town(tmp_path):
    """Saves a game of Alligators with no alligators, in which Anna on 8 is about to walk.

    Cell 8 is in the middle ring, between 7 and 9, and 3 and 13 are beside it in that ring.
    """

    def save(dice=(3,), players=("Anna", "Ugo"), anna=None, ugo=None, **position):
        rescuers = [{"column": [8], **(anna or {})}, {"column": [77], **(ugo or {})}]
        match = tavoliere.start(
            "alligators",
            players=players,
            dice=dice,
            options={"citizens": 2, **position.pop("options", {})},
            position={"citizens": [60, 70], "alligators": [], "players": rescuers, **position},
        )
        match.save(tmp_path / "town.json")
        return tmp_path / "town.json"

    return save
