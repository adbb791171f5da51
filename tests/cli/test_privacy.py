"""No other account can read what is in the data folder, or a hosted save."""

import os
import stat
from pathlib import Path

import pytest

import tavoliere
from hosts import Host

pytestmark = pytest.mark.skipif(os.name != "posix", reason="only POSIX files have modes")


@pytest.fixture(autouse=True)
def open_umask():
    usual = os.umask(0o022)
    yield
    os.umask(usual)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(folder):
    return [path for path in [folder, *folder.rglob("*")] if mode(path) & 0o077]


def test_a_new_data_folder_is_private(cli, tmp_path, monkeypatch):
    home = tmp_path / "data"
    monkeypatch.setenv("TAVOLIERE_HOME", str(home))
    cli("play", "alligators", "--players", "Anna,Ugo", "--plain", typed=["quit"])
    cli("new", "alligators", "--players", "Anna,Ugo", "--save", "g.json")
    cli("simulate", "village", "--players", "@random,@random", "--games", 1, "--save-game", 1)
    Host("village", "--players", "Anna,Ugo").kill()
    assert {path.name for path in home.iterdir()} == {"saves", "simulations", "tables"}
    assert open_to_others(home) == []


def test_what_an_earlier_release_left_open_is_closed(cli, home):
    tavoliere.start("village", players=["Anna", "Ugo"]).save("old.json")
    (home / "saves").mkdir()
    Path("old.json").rename(home / "saves/old.json")
    home.chmod(0o755)
    assert "Anna" in cli("saves").out
    assert open_to_others(home) == []


def test_a_data_folder_with_other_uses_keeps_its_own_mode(cli, home):
    (home / "holiday.jpg").touch()
    home.chmod(0o755)
    cli("play", "alligators", "--players", "Anna,Ugo", "--plain", typed=["quit"])
    assert open_to_others(home) == [home, home / "holiday.jpg"]


def test_a_save_that_is_played_by_file_can_still_be_shared(cli):
    cli("new", "alligators", "--players", "Anna,Ugo", "--save", "g.json")
    assert mode(Path("g.json")) == 0o644


def test_a_new_hosted_save_is_private(tmp_path):
    with Host("village", "--players", "Anna,Ugo", "--save", tmp_path / "g.json"):
        assert mode(tmp_path / "g.json") == 0o600


def test_a_save_becomes_private_once_it_is_hosted(tmp_path):
    tavoliere.start("village", players=["Anna", "Ugo"]).save(tmp_path / "g.json")
    with Host(tmp_path / "g.json"):
        assert mode(tmp_path / "g.json") == 0o600
