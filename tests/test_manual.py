"""The Python in the README and the manual runs, and their example files work."""

import re
import tomllib
from pathlib import Path

import pytest

import tavoliere
from tavoliere.files.scenarios import run_scenario

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scope = {}
    for block in blocks(page, "python"):
        exec(block, scope)
    assert isinstance(scope["match"], tavoliere.Match)


def test_the_example_files_work(tmp_path):
    kinds = []
    for number, block in enumerate(blocks("docs/formats.md", "toml")):
        table, path = tomllib.loads(block), tmp_path / f"example{number}.toml"
        path.write_text(block, "utf-8")
        kinds.append("scenario" if "game" in table else "variant")
        if "game" in table:
            assert run_scenario(path).failures == []
        else:
            assert tavoliere.start(path).game.id == table["id"]
    assert set(kinds) == {"scenario", "variant"}
