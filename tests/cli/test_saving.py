"""Autosave, resume and undo."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tavoliere
from tavoliere.data.writer import locked
from tavoliere.session import Session, StaleChoice
from tavoliere.session.start import open_session

TAVOLIERE = [sys.executable, "-m", "tavoliere_cli"]
PLAY = ["play", "alligators", "--players", "Anna,@random", "--seed", "3"]


def chosen(path):
    return [str(it.value) for it in tavoliere.load(path).history if it.kind == "move" and it.given]


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_a_resumed_game_goes_on_as_an_unbroken_one(cli, game):
    table = ["--players", "Anna,@random,@smart", "--seed", 7]
    cli("play", game, *table, "--save", "whole.json", typed=["1"] * 15)
    cli("play", game, *table, "--save", "broken.json", typed=["1"] * 6)
    cli("resume", "broken.json", typed=["1", "undo", *["1"] * 9])
    assert len(chosen("whole.json")) > 15
    assert Path("broken.json").read_text() == Path("whole.json").read_text()


def test_resume_takes_the_latest_unfinished_game(cli, home):
    cli("play", "galaxy", "--players", "Old,@random")
    cli("play", "galaxy", "--players", "Recent,@random", "--save", "elsewhere.json")
    cli(*PLAY, "--set", "max_rounds=1", typed=["1"] * 9)
    (home / "saves" / "damaged.json").write_text("{")
    for age, path in enumerate([*home.glob("saves/galaxy*"), "elsewhere.json"]):
        os.utime(path, (age, age))

    listing = cli("saves", "--json")
    found = [(it["players"][0], it["finished"]) for it in listing.json]
    assert found == [("Anna", True), ("Recent", False), ("Old", False)]
    assert "damaged.json" in listing.err
    assert "Recent> " in cli("resume").out
    Path("elsewhere.json").unlink()
    assert "Old> " in cli("resume").out


@pytest.mark.parametrize("command", ["play", "new"])
def test_an_existing_file_needs_force(cli, command):
    (path := Path("g.json")).write_text("precious")
    line = [command, "galaxy", "--players", "2", "--save", path]
    refused = cli(*line)
    assert (refused.status, path.read_text()) == (2, "precious") and "--force" in refused.err
    assert cli(*line, "--force").status == 0
    assert tavoliere.load(path).game.id == "galaxy"


def test_an_unwritable_folder_gets_one_warning_and_the_game_is_kept(cli, home):
    Path("blocked").write_text("a file, where a folder should be")
    run = cli(*PLAY, "--save", "blocked/g.json", typed=["to 10", "to 9"])
    assert run.status == 0
    assert run.err.count("\n") == 1 and "blocked/g.json" in run.err
    (rescued,) = home.glob("saves/*.json")
    assert chosen(rescued) == ["to 10", "to 9"] and str(rescued) in run.out


def test_a_full_disk_keeps_the_old_save(cli, town, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = (path := town()).read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    run = cli("resume", path, typed=["to 13", "to 18"])
    assert run.status == 0 and "from 13 to 18" in run.text
    assert "No space left" in run.err and "tavoliere resume" not in run.out
    assert cli("move", path, "to 13").status == 2
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize(("fatal_sync", "moves"), [(1, []), (2, ["to 13"])])
def test_a_kill_during_a_save_leaves_the_old_game_or_the_new(cli, town, fatal_sync, moves):
    """The draft is synced before it takes the save's place, and the folder afterwards."""
    script = f"""
import itertools, os, signal, tavoliere_cli
calls = itertools.count(1)
os.fsync = lambda _: next(calls) == {fatal_sync} and os.kill(os.getpid(), signal.SIGKILL)
tavoliere_cli.main(["move", {str(path := town())!r}, "to 13"])
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert chosen(path) == moves
    assert cli("move", path, "to 18" if moves else "to 13").status == 0


def test_programs_that_move_at_once_lose_no_move(tmp_path):
    match = tavoliere.start("galaxy", players=4, seed=1)
    match.save(path := tmp_path / "g.json")
    moves = {seat: match.moves(seat)[0] for seat in match.to_move}
    lines = [["move", path, move, "--as", f"Player {seat + 1}"] for seat, move in moves.items()]
    movers = [subprocess.Popen([*TAVOLIERE, *line], stdout=subprocess.DEVNULL) for line in lines]
    assert [mover.wait() for mover in movers] == [0] * 4
    assert sorted(chosen(path)) == sorted(moves.values())


def test_a_lock_admits_one_at_a_time(tmp_path):
    (folder := tmp_path / "counting").mkdir()
    (path := folder / "count").write_text("0")

    def add_one(_turn):
        with locked(path):
            count = int(path.read_text())
            time.sleep(0.001)
            path.write_text(str(count + 1))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(add_one, range(120)))
    assert path.read_text() == "120"


def test_a_session_keeps_a_move_made_in_its_file_meanwhile(cli):
    match = tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=1)
    match.save(path := Path("g.json"))
    annas, ugos = match.moves(0)[0], match.moves(1)[0]
    session = open_session(path)
    cli("move", path, ugos, "--as", "Ugo")
    session.seat(0).play(annas)
    assert chosen(path) == [ugos, annas]


def test_a_session_does_not_act_on_a_position_that_has_gone(cli, town):
    session = open_session(path := town())
    revision = session.seat(0).revision
    cli("move", path, "to 13")
    with pytest.raises(StaleChoice):
        session.seat(0).play("to 18", revision=revision)
    session.save()
    assert chosen(path) == ["to 13"] and "to 18" in session.match.moves(0)


def test_undo_within_a_walk_needs_no_warning(cli, town):
    run = cli("resume", path := town(), typed=["undo", "to 13", "to 18", "undo"])
    assert "nothing to undo" in run.out and run.err == ""
    assert chosen(path) == ["to 13"]


def test_undo_goes_past_the_bots_and_meets_the_same_luck(cli, town):
    path = town(dice=[1], players=["Anna", "@random"])
    start = path.read_text()
    cli("resume", path, typed=["to 13"])
    after = path.read_text()
    assert "luck" in cli("resume", path, typed=["undo"]).err
    assert path.read_text() == start
    cli("resume", path, typed=["to 13"])
    assert path.read_text() == after


def test_undo_warns_of_a_secret_that_has_been_revealed():
    session = Session(tavoliere.start("galaxy", players=["Anna", "@random"], seed=1))
    while session.run_bots() or session.match.phase in ("setup", "assign"):
        session.seat(0).play(session.match.moves(0)[-1])
    assert "seen" in session.seat(0).undo_warning()


def test_undo_can_be_typed_in_place_of_passing_the_keyboard(cli, town):
    path = town(dice=[1, 1], anna={"hand": [41]})
    run = cli("resume", path, typed=["peek", "to 13", "undo"])
    assert chosen(path) == []
    assert "Hand" not in run.out.partition("Pass the keyboard to Ugo")[2]


def damaged(text):
    data = json.loads(text)
    impossible = json.loads(text)
    impossible["state"]["pieces"]["game"]["citizens"] = [999]
    return {
        "empty": ("", "empty"),
        "cut short": (text[:-200], "cut short"),
        "wrong shape": (json.dumps(data | {"players": 5}), "players"),
        "newer": (json.dumps(data | {"format": 3}), "format"),
        "no such game": (json.dumps(data | {"game": "chess"}), "chess"),
        "impossible": (json.dumps(impossible), "citizens"),
        "too deep": ("[" * 100_000, "nested"),
    }


@pytest.mark.parametrize("command", ["resume", "show", "move 13", "replay", "score"])
def test_a_bad_save_gets_one_message_and_is_left_alone(cli, town, command):
    path, (name, *rest) = town(), command.split()
    for text, cause in damaged(path.read_text()).values():
        path.write_text(text)
        run = cli(name, path, *rest)
        assert (run.status, run.out, path.read_text()) == (2, "", text)
        assert run.err.count("\n") == 1 and "town.json" in run.err and cause in run.err
    assert "no such file" in cli(name, "missing.json", *rest).err


def test_a_history_that_no_longer_replays_is_a_warning(cli, town):
    cli("move", path := town(), "to 13")
    path.write_text(path.read_text().replace('"to 13"', '"to 50"'))
    run = cli("resume", path, typed=["undo", "to 18"])
    assert "undo stops there" in run.err and "nothing to undo" in run.out
    assert tavoliere.load(path).view()["players"][0]["column"] == [18]
