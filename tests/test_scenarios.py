"""Whole recorded games, and the scenarios that each plugin keeps for its rules."""

from pathlib import Path

import pytest

from tavoliere.files.scenarios import run_scenario

ROOT = Path(__file__).parent.parent
FILES = sorted(
    [*ROOT.glob("tests/playthroughs/*.toml"), *ROOT.glob("plugins/**/scenarios/**/*.toml")]
)


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_scenario_passes(path):
    assert run_scenario(path).failures == []
