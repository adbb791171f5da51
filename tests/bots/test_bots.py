"""What holds for every bot, in both games."""

import os
import runpy
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import tavoliere
from playing import pauses, played, standing
from tavoliere.bots import Search, advise, find_bot
from tavoliere_galaxy.heuristic import GalaxyHeuristic

ROOT = Path(__file__).parents[2]
GAMES = ["alligators", "galaxy"]
BOTS = ["random", "easy", "smart", "search:8"]


def some_pauses(game, every=13):
    return islice(pauses(tavoliere.start(game, players=3, seed=4)), 0, 260, every)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("bot", BOTS)
def test_the_move_is_the_same_when_only_secrets_differ(game, bot):
    differing = 0
    for match in some_pauses(game):
        seat = match.to_move[-1]
        twin = match.imagine(seat, seed=99)
        assert twin.view(seat) == match.view(seat)
        differing += twin.view() != match.view()
        assert twin.suggest(seat, bot, seed=5) == match.suggest(seat, bot, seed=5)
    assert differing >= 3


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("bot", BOTS)
def test_a_suggestion_is_legal_and_changes_nothing(game, bot):
    for match in some_pauses(game, every=31):
        seat, before = match.to_move[0], standing(match)
        assert match.suggest(seat, bot) in match.moves(seat)
        assert standing(match) == before


def test_a_seed_repeats_in_another_process():
    program = f"""
import tavoliere
for game in {GAMES}:
    match = tavoliere.start(game, players=4, seed=2)
    for number in range(45):
        seat = match.to_move[0]
        match.play(seat, move := match.suggest(seat, {BOTS}[seat], seed=number))
        print(move)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": hashing}
        )
        for hashing in "12"
    )
    assert first == second
    assert len(first.splitlines()) == 90


def test_easy_keeps_to_sensible_moves_in_galaxy():
    heuristic, mistakes = GalaxyHeuristic(), 0
    match = tavoliere.start("galaxy", players=2, seed=3)
    for number in range(120):
        seat = match.to_move[0]
        move = match.suggest(seat, "easy", number)
        assert move in heuristic.beginner_moves(match, seat)
        mistakes += move != match.suggest(seat)
        match.play(seat, move)
    assert 0 < mistakes < 60


def test_the_seed_matters():
    match = tavoliere.start("alligators", players=2, seed=1)
    assert {match.suggest(0, "random", seed) for seed in range(60)} == set(match.moves(0))


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_move_of_smart_with_a_sentence(game):
    for match in some_pauses(game, every=3):
        seat = match.to_move[0]
        move, reason = advise(match, seat)
        assert move == match.suggest(seat)
        assert reason.endswith(".")
        assert "{" not in reason


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(tavoliere.IllegalMove, match="Player 2 has no move"):
        advise(tavoliere.start("alligators", players=2, seed=1), 1)
    with pytest.raises(tavoliere.IllegalMove, match="over"):
        advise(played("alligators", players=2), 0)


@pytest.mark.parametrize("bot", BOTS)
def test_bots_advise_in_a_match_that_will_halt_or_has_a_referee(bot):
    halting = tavoliere.start("alligators", players=2, seed=1, until="alligators")
    position = {"citizens": [13, 70], "players": [{"column": [8]}, {"column": [77]}]}
    refereed = tavoliere.start(
        "alligators", players=2, position=position, draws=[60], dice=[4], referee=True
    )
    for match in (halting, refereed):
        assert match.suggest(0, bot) in match.moves(0)


def test_a_name_may_carry_a_budget():
    bot = find_bot("@search:200")
    assert (type(bot), bot.budget) == (Search, 200)
    assert find_bot(bot) is bot


@pytest.mark.parametrize(
    ("name", "cause"),
    [("smrat", "@smart"), ("search:0", "budget"), ("search:x", "budget"), ("search:", "budget")],
)
def test_a_bad_name_is_explained(name, cause):
    with pytest.raises(tavoliere.TavoliereError, match=cause):
        find_bot(name)


def test_the_guides_bot_takes_a_rescue():
    example = runpy.run_path(str(ROOT / "examples/greedy/tavoliere_greedy.py"))
    (greedy,) = example["tavoliere_bots"]()
    position = {"citizens": [2], "players": [{"column": [65, 64]}, {}]}
    match = tavoliere.start("alligators", players=2, position=position, dice=[1])
    assert match.suggest(0, greedy()) == "rescue 64"


def test_the_benchmark_runs():
    rows = ["alligators-smart", "galaxy-length", "mudflats", "--games", "2", "--budget", "2"]
    command = [sys.executable, ROOT / "benchmarks/bots.py", *rows]
    report = subprocess.check_output(command, text=True)
    assert "sole top score in 2 of 2" in report
    assert report.count("target:") == 3
