"""A scenario as the `GAME` of `play`, `new` and `simulate`."""

import csv
import io
import json
import pickle
from pathlib import Path

import pytest

import tavoliere
from tavoliere import TavoliereError
from tavoliere.files.scenarios import read_scenario
from tavoliere.lab import Simulation
from tavoliere.session.start import new_match, open_session, rematch

# Anna jumps over the citizen on 28, and has one of her two steps left.
JUMP = """
game = "alligators"
title = "The ferryman"
description = "Bring her home."
players = ["Anna", "Ugo"]
dice = [2]
draws = [50]
moves = ["jump 28 29"]
until = "alligators"

[options]
max_length = 5

[position]
citizens = [28]
players = [{ column = [27] }, { column = [66] }]

[expect]
round = 99
"""
HANDICAP = """
game = "alligators"

[position]
citizens = [10, 20, 30]
players = [{ saved = 500 }, {}]
"""


@pytest.fixture
def written(tmp_path):
    def write(text, name="puzzle.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def luck_of_a_game(match):
    while not match.result and match.round < 6:
        seat = match.to_move[0]
        match.play(seat, match.moves(seat)[0])
    return [entry.value for entry in match.history if entry.kind != "move"]


def test_new_starts_where_the_moves_end_in_a_save_that_needs_no_other_file(cli, written, caplog):
    path = written(JUMP)
    run = cli("new", path, "--save", "game.json", "--all", "--json")
    assert run.json["position"]["players"][0]["column"] == [29, 28]
    assert run.json["position"]["citizens"] == [50]
    path.unlink()
    assert json.loads(Path("game.json").read_text("utf-8"))["format"] == 1
    match = tavoliere.load("game.json")
    assert not caplog.records
    assert (match.names, match.game.name) == (["Anna", "Ugo"], "The ferryman")
    assert match.options.max_length == 5
    with pytest.raises(TavoliereError, match="nothing to undo"):
        match.undo()
    luck_of_a_game(match)
    assert match.round > 1  # `until` would have halted it


def test_play_asks_for_nobody_and_says_what_to_aim_for(cli, written):
    run = cli("play", written(JUMP), "--plain", typed=["undo"])
    assert run.status == 0
    assert "The ferryman Bring her home." in run.text
    assert "nothing to undo" in run.text + run.err
    assert "Who plays" not in run.text


def test_bots_may_take_the_seats_and_play_to_the_end(cli, written):
    run = cli("play", written(HANDICAP), "--players", "@random,@random", "--json")
    assert run.json["result"]["scores"][0] >= 500


def test_the_command_line_lies_over_the_file(cli, written):
    flags = ["--players", "Pia,@smart", "--set", "max_length=4", "--with", "sanctuaries"]
    assert cli("new", written(JUMP), "--save", "game.json", *flags).status == 0
    match = tavoliere.load("game.json")
    assert (match.names, match.options.max_length) == (["Pia", "@smart"], 4)
    assert match.game.base.id == "sanctuaries"


def test_luck_differs_unless_the_file_or_the_caller_gives_a_seed(written):
    path = written(JUMP)
    seeded = written("seed = 4" + JUMP, "seeded.toml")
    assert len({str(luck_of_a_game(new_match(path))) for _game in range(4)}) > 1
    assert luck_of_a_game(new_match(path, seed=4)) == luck_of_a_game(new_match(seeded))
    assert luck_of_a_game(new_match(seeded, seed=5)) != luck_of_a_game(new_match(seeded))


def test_a_seed_in_the_file_goes_on_as_the_same_game_would(written):
    path = written('game = "galaxy"\nseed = 7\n')
    usual = tavoliere.start("galaxy", seed=7)
    set_up = len([entry for entry in usual.history if entry.kind != "move"])
    assert new_match(path, seed=1).view() == usual.view()
    assert luck_of_a_game(new_match(path)) == luck_of_a_game(usual)[set_up:]


def test_with_no_moves_and_no_seed_even_the_first_roll_differs(written):
    path = written(HANDICAP)
    assert len({new_match(path, seed=seed).view()["steps"] for seed in range(20)}) > 1


def test_luck_that_is_left_comes_first_and_is_passed_over_if_it_cannot_happen(written, caplog):
    match = new_match(written("dice = [1, 6, 99, 5]" + HANDICAP), seed=0)
    luck_of_a_game(match)
    rolls = [entry.value[0] for entry in match.history if entry.kind == "dice"]
    assert (rolls[0], rolls[2]) == (6, 5)
    assert 1 <= rolls[1] <= 6
    assert pickle.loads(pickle.dumps(match)).history == match.history
    assert not caplog.records


def test_a_rematch_starts_from_the_same_place_even_after_resuming(written, tmp_path):
    match = new_match(written(JUMP), ["Pia", "@smart"])
    opening = match.view()
    luck_of_a_game(match)
    match.save(tmp_path / "game.json")
    again = rematch(open_session(tmp_path / "game.json"))
    assert (again.view(), again.names, again.length) == (opening, ["Pia", "@smart"], 0)
    assert again.seed != match.seed


def test_a_referee_takes_over_after_the_moves(cli, written):
    cli("new", written(JUMP), "--save", "game.json", "--referee")
    match = tavoliere.load("game.json")
    match.play(0, "to 30")
    assert match.luck.seat == 1


def test_bots_need_no_referee(written):
    path = written("referee = true\nseed = 1" + HANDICAP)
    assert Simulation(path, players=["@random"] * 2, games=2).run(jobs=1).rows[0].crashed == 0


@pytest.mark.parametrize("command", [["new", "--save", "game.json"], ["play"], ["simulate"]])
@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        (JUMP, ["--players", "3"], ["puzzle.toml is for 2 players, not 3"]),
        (JUMP.replace("jump 28 29", "to 28"), [], ["puzzle.toml: moves[0]", "A9"]),
        (JUMP.replace("max_length", "max_len"), [], ["puzzle.toml: options.max_len", "max_length"]),
        (JUMP.replace('game = "alligators"', ""), [], ["puzzle.toml: game", "missing"]),
        (JUMP.replace("dice = [2]", "dice = [9]"), [], ["puzzle.toml: dice", "cannot show 9"]),
    ],
)
def test_a_mistake_is_named(cli, written, command, text, flags, words):
    written(text)
    run = cli(*command, "puzzle.toml", *flags)
    assert run.status == 2
    assert all(word in " ".join(run.err.split()) for word in words), run.err


def test_a_finished_game_is_refused(cli):
    path = Path(__file__).parents[1] / "playthroughs" / "alligators-2-beasts.toml"
    run = cli("simulate", path)
    assert run.status == 2
    assert "nothing to play" in " ".join(run.err.split())


def test_a_command_that_needs_a_game_says_that_it_got_a_scenario(cli, written):
    assert "This is a scenario" in " ".join(cli("rules", written(JUMP)).err.split())


def test_simulated_games_differ_and_do_not_depend_on_the_processes(cli, written):
    path = written("seed = 3" + HANDICAP)
    flags = ["--players", "@random,@smart", "--games", "6", "--csv"]
    alone = cli("simulate", path, *flags, "--jobs", "1").out
    assert cli("simulate", path, *flags, "--jobs", "2").out == alone
    games = list(csv.DictReader(io.StringIO(alone)))
    assert len({game["choices"] for game in games}) > 1
    assert {game["bot_0"] for game in games} == {"random"}
    assert all(int(game["score_0"]) >= 500 for game in games)


def test_a_scenario_is_compared_and_saved_under_its_own_name(written):
    simulation = Simulation(written(HANDICAP), against="alligators")
    assert [setup.label for setup in simulation.setups] == ["puzzle", "alligators"]
    assert len({setup.digest(0) for setup in simulation.setups}) == 2


@pytest.mark.parametrize("name", ["learn-assign", "g14-scout", "g2-starting-tiles", "g24-recruit"])
def test_a_start_within_any_phase_is_saved_faithfully(name, caplog):
    folder = tavoliere.games()["galaxy"].rules.folder / "scenarios"
    match = new_match(read_scenario(folder / f"{name}.toml"))
    luck_of_a_game(match)
    assert pickle.loads(pickle.dumps(match)).view() == match.view()
    assert not caplog.records
