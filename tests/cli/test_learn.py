import pytest

import tavoliere
from tavoliere.files.folder import unfinished_games


def real_game():
    (saved,) = unfinished_games()
    return tavoliere.load(saved.save.path)


@pytest.mark.parametrize(("game", "steps"), [("alligators", 15), ("galaxy", 19)])
def test_ones_lead_through_the_lesson_and_into_a_saved_game(cli, game, steps):
    run = cli("learn", game, "--seed", 1, typed=["1"] * 40)
    assert run.status == 0 and f"{steps}/{steps} " in run.out and "Now for a real game" in run.out
    match = real_game()
    assert match.names == ["Player 1", "@easy"] and match.seed == 1
    assert any(it.given and it.seat == 0 for it in match.history)


def test_wrong_moves_are_explained_and_leaving_saves_nothing(cli):
    run = cli("learn", "alligators", typed=["to 77", "to 26", "", "undo", "quit"])
    assert "(A8)" in run.out and "this lesson goes another way. Step to 76" in run.text
    assert run.status == 0 and "2/15" not in run.out and not unfinished_games()


def test_a_step_that_is_gone_back_to_has_its_news_again(cli):
    run = cli("learn", "alligators", typed=["", "undo", "quit"])
    before, _undo, after = run.text.partition("> undo")
    assert "Player 1 rolls 3." in before and "Player 1 rolls 3." in after


def test_a_lesson_can_be_skipped_in_italian(cli):
    run = cli("--lang", "it", "learn", "galaxy", typed=["partita"])
    assert "Costruisci il miglior impero" in run.text
    assert real_game().names == ["Giocatore 1", "@easy"]


@pytest.mark.parametrize("typed", [["learn 1"], ["1", "learn"]])
def test_play_offers_it_and_the_real_game_has_the_rules_that_were_taught(cli, typed):
    run = cli("play", "--set", "citizens=5", "--save", "first.json", typed=[*typed, "skip"])
    assert "For a guided first game, type: learn" in run.text and "1/15" in run.out
    assert tavoliere.load("first.json").options.citizens == 12


def test_a_game_with_no_lesson_says_so(cli):
    run = cli("learn", "village")
    assert run.status == 2 and "has no guided game" in run.err
