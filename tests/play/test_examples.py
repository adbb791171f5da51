"""Every worked example can be taken over."""

from pathlib import Path

import pytest

from tavoliere.files.scenarios import read_scenario
from tavoliere.session import Session
from tavoliere_web.worker.play import described, taken_over

PLUGINS = Path(__file__).parents[2] / "plugins"


@pytest.mark.parametrize("plugin", ["alligators", "galaxy", "houserules"])
def test_the_reader_can_make_the_examples_moves_and_play_on(plugin):
    paths = sorted((PLUGINS / f"tavoliere_{plugin}").glob("**/scenarios/*.toml"))
    assert paths
    for scenario in map(read_scenario, paths):
        match = taken_over(scenario)
        people = Session(match).people
        assert people and all(seat in people for seat, _move in scenario.play(match)), scenario.path
        assert match.result or match.to_move or match.luck, scenario.path
        assert len(described(scenario, "")["moves"]) == len(scenario.moves)
