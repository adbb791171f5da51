"""Mudflats beyond its scenarios, which test_packages.py runs: secrets, prompts and agents."""

import io
from importlib import import_module
from pathlib import Path

import pytest
from pettingzoo.test import api_test

import tavoliere as tv
from tavoliere.rl import env
from tavoliere.session import Session
from tavoliere_cli.linemode.game import play_at_prompt
from tavoliere_cli.linemode.terminal import Terminal
from tavoliere_damabianca import groups

every_count = pytest.mark.parametrize("players", [2, 3, 4])


@pytest.fixture
def mudflats(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples/mudflats")
    return import_module("tavoliere_mudflats").MUDFLATS


@every_count
def test_the_land_is_in_one_piece_and_missions_name_the_rivals_banks(mudflats, players):
    flats = tv.start(mudflats, players=players, seed=players).state
    assert [len(it) for it in groups(flats.options.board, flats.owners)] == [24]
    for seat, player in enumerate(flats.players):
        assert len(flats.held(seat)) == 24 // players
        assert len(set(player.mission).difference(flats.held(seat))) == 7 - players


def test_only_its_owner_sees_a_mission(mudflats):
    match = tv.start(mudflats, players=3, seed=1)
    for onlooker, mission in ((1, match.state.players[1].mission), (tv.PUBLIC, [])):
        view = match.view(onlooker)
        assert [cell for it in view["players"] for cell in it.get("mission", ())] == mission
        assert [it["cell"] for it in view["marks"] if it["symbol"] == "*"] == mission


def test_a_battle_at_the_prompt(mudflats, monkeypatch):
    position = {
        "seat": 0,
        "owners": {"13": 0, "18": 1, "23": 1},
        "armies": {"13": 2, "18": 2, "23": 1},
        "players": [{"mission": [23]}, {"mission": [13]}],
    }
    monkeypatch.setattr("sys.stdin", io.StringIO("muster\n3\n13\n18\n4\nwithdraw 23\n"))
    session = Session(tv.start(mudflats, players=["Anna", "Ugo"], position=position))
    with pytest.raises(EOFError):
        play_at_prompt(session, Terminal())
    assert session.match.state.armies == {13: 1, 18: 4, 23: 3}


@pytest.mark.filterwarnings("ignore::UserWarning")
@every_count
def test_agents_can_play(mudflats, players):
    api_test(env(mudflats, players=players), num_cycles=200)
