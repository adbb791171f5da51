"""Playing at the prompt."""

import io
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import tavoliere
from tavoliere.display import Scene, Screen, Words
from tavoliere_cli.linemode.frame import show_choice
from tavoliere_cli.linemode.menu import menu
from tavoliere_cli.linemode.terminal import Terminal
from tavoliere_cli.views.pictures import picture

PLAYTHROUGHS = Path(__file__).parents[1] / "playthroughs"
HOSTILE = "[bold red]A[/]\x1b[31m\x07:smile:"


def column(path, seat=0):
    return tavoliere.load(path).view()["players"][seat]["column"]


def test_with_no_arguments_it_asks_which_game_and_who_plays(cli, home):
    run = cli("play", typed=["chess", "galaxy", "9", "Anna,@random", "quit"])
    assert run.status == 0
    assert 'No game called "chess"' in run.out and "2 to 5 players, not 9" in run.out
    (save,) = home.glob("saves/*.json")
    assert tavoliere.load(save).names == ["Anna", "@random"]
    assert f"tavoliere resume {save}" in run.out


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_a_whole_game_by_numbers_ends_with_the_score_sheet(cli, game):
    options = ["--players", "Anna,@random", "--seed", 4, "--save", "g.json"]
    run = cli("play", game, *options, "--set", "max_rounds=4", typed=["1"] * 200)
    scores = tavoliere.load("g.json").result.scores
    assert run.status == 0
    assert re.search(rf"Total +{scores[0]} +{scores[1]}\n", run.out)
    assert "last round unfinished. Nobody wins." in run.out


def test_a_playthrough_can_be_typed_and_json_prints_only_the_report(cli):
    script = tomllib.loads((PLAYTHROUGHS / "alligators-2-cleared.toml").read_text())
    match = tavoliere.start("alligators", players=2, dice=script["dice"], draws=script["draws"])
    match.save("g.json")
    run = cli("resume", "g.json", "--json", typed=script["moves"])
    assert run.json["result"] == script["expect"]["result"]
    assert "Player 2 wins." in run.err


def test_bots_alone_need_no_input_and_leave_no_save(cli, home):
    run = cli("play", "alligators", "--players", "@random,@random", "--seed", 1, "--json")
    assert run.json["result"] and run.err == ""
    assert cli("play", "alligators", "--players", "@random,@random", "--seed", 1, "--json") == run
    assert list(home.rglob("*")) == []


def test_numbers_are_places_in_the_list_of_moves(cli, town):
    path = town()
    second = tavoliere.load(path).moves(0)[1]
    run = cli("resume", path, typed=["0", "5", "2"])
    assert run.out.count("choose from 1 to 4") == 2
    assert [f"to {cell}" for cell in column(path)] == [second]


@pytest.mark.parametrize("walk", ["to 13, to 18, to 23", "13 18 23", "TO 13; to 18 to 23"])
def test_a_whole_walk_in_one_line(cli, town, walk):
    cli("resume", path := town(), typed=[walk])
    assert column(path) == [23]


@pytest.mark.parametrize(
    ("walk", "complaint"),
    [
        ("to 13, to 18, to 50", "(A8)"),
        ("to 13, to 8", "(A10)"),
        ("to 13, to 18, to 23, to 28", '"to 28": The turn ends before it'),
        ("to 13, to 18, to 23, to 78", '"to 78": The turn ends before it'),  # a move of Ugo's
        ("to 13, skip", "is not a move"),
    ],
)
def test_a_faulty_walk_changes_nothing(cli, town, walk, complaint):
    before = (path := town()).read_bytes()
    run = cli("resume", path, typed=[walk, "look"])
    assert complaint in run.text
    assert path.read_bytes() == before


def test_a_walk_stops_at_the_end_of_the_turn_when_the_same_player_goes_next(cli, town):
    path = town(dice=[1, 1], ugo={"column": [], "wounded": 1})
    assert "The turn ends" in cli("resume", path, typed=["to 13, to 18"]).text
    assert column(path) == [8]


# With 12 and 14 blocked, 18 is the only way on from 13. With 3, 7 and 9, 13 is the only start.
@pytest.mark.parametrize(
    ("blocked", "steps", "walk", "end"),
    [
        ([12, 14], 3, "to 13, to 18, to 23", 23),
        ([12, 14], 3, "to 13, to 23", 23),
        ([12, 14], 2, "to 13, to 18", 18),
        ([3, 7, 9], 3, "to 13, to 18, to 23", 23),
        ([3, 7, 9], 3, "to 18, to 23", 23),
    ],
)
def test_forced_steps_may_be_typed_or_left_out(cli, town, blocked, steps, walk, end):
    path = town(dice=[steps], options={"blocked": blocked, "manholes": []})
    cli("resume", path, typed=[walk])
    assert column(path) == [end]
    assert tavoliere.load(path).to_move == [1]


def test_a_walk_is_drafted_with_go_and_played_once_it_is_confirmed(cli, town):
    typed = ["go 40", "go 18", "go 13", "back", "go 7 12", "hm", "go x", "go 17"]
    run = cli("resume", path := town(dice=[3]), typed=typed)
    assert "You cannot get to 40 with the 3 steps that are left. (A7)" in run.text
    assert "You rolled [3]. 1 step is left." in run.text and "nothing was played" in run.text
    assert "1) Confirm: go to 17" in run.text and '"x" is not the number of a cell' in run.text
    assert column(path) == [8]
    cli("resume", path, typed=["go 7 12 17", "1"])
    assert column(path) == [17]


def test_the_commands_at_the_prompt(cli, town):
    typed = ["help", "rules A12", "rules", "moves", "hint", "name Zed", "hnt", "quit", "to 13"]
    run = cli("resume", path := town(), typed=typed)
    assert "Go back to your last choice." in run.out
    assert "A12 Picking up a citizen" in run.out and "type: rules A7" in run.out
    assert re.search(r"Hint: Go to (\d+) \[to \d+, to \d+, to \1\]\. \w", run.out)
    assert 'Did you mean "hint"?' in run.out
    assert tavoliere.load(path).players[0].persona == "Zed"
    assert column(path) == [8]


@pytest.mark.parametrize(("game", "signs"), [("alligators", "☺►≈!×*‡"), ("galaxy", "[★◆○→•«")])
def test_help_fits_the_screen_and_explains_the_picture(cli, game, signs):
    out = cli("play", game, "--players", "Anna,@random", "--seed", 1, typed=["help"]).out
    shown = out.split("Anna> ")[1]
    assert all(sign in shown for sign in signs)
    assert len(shown.splitlines()) <= 24


def test_a_rule_is_found_by_its_digits(cli):
    assert cli("rules", "alligators", "12").out.startswith("A12 ")
    assert cli("rules", "alligators", "card", "12").out.startswith("Card 12")


def test_an_ascii_locale_keeps_names_and_a_readable_picture(town):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    path = town(players=["Niccolò", "Ugo"])
    line = [sys.executable, "-m", "tavoliere_cli", "show", path, "--as", "Niccolò".encode()]
    shown = subprocess.check_output(line, env=ascii_only).decode("ascii")
    assert "@60" in shown and "Niccolo" in shown and "?" not in shown


def test_a_tile_is_explained_by_its_name(cli):
    run = cli("play", "galaxy", "--players", "A,@random", typed=["gem world", "gem wrld", "name X"])
    assert "Its other side is Conscription." in run.out
    assert 'Did you mean "Gem World"?' in run.out
    assert "no character to name" in run.out


def test_it_tells_what_happened_since_the_last_move(cli, town):
    path = town(dice=[1, 2, 5], players=["Anna", "@random"])
    after = cli("resume", path, typed=["to 13"]).text.partition("Anna> to 13")[2]
    assert "@random rolls 2" in after and "Anna rolls 5" in after and "rolls 1" not in after
    assert "@random rolls 2" in cli("resume", path).text


def test_ctrl_c_leaves_like_quit(cli, town):
    class Interrupting(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    run = cli("resume", town(), stdin=Interrupting())
    assert (run.status, run.err) == (0, "")
    assert "tavoliere resume" in run.out


def test_a_secret_is_shown_only_after_the_keyboard_is_passed(cli):
    match = tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=1)
    match.save("g.json")
    hands = [
        [match.options.tile_set.faces[move.split()[1]].name for move in match.moves(seat)]
        for seat in (0, 1)
    ]
    assert "Place" not in cli("resume", "g.json").out

    out = cli("resume", "g.json", typed=["", "moves", "1", "", "moves", "news", "hint"]).text
    before, annas, ugos = re.split("Pass the keyboard to (?:Anna|Ugo)", out)
    assert all(tile in annas for tile in hands[0]) and all(tile in ugos for tile in hands[1])
    assert not any(tile in before + annas for tile in hands[1])
    # Two of Anna's faces are now on top of her stacks, for all to see.
    anna = tavoliere.load("g.json").view(1)["players"][0]
    public = [match.options.tile_set.faces[it].name for it in anna["developments"] + anna["worlds"]]
    assert not any(tile in ugos for tile in set(hands[0]) - set(public))


def test_the_keyboard_is_passed_only_when_there_is_a_secret(cli, town):
    assert "Pass" not in cli("resume", town(dice=[1, 1]), typed=["to 13", "to 78"]).out
    path = town(dice=[1, 1], ugo={"hand": [41]})
    out = cli("resume", path, typed=["to 13", "to 78"]).out
    assert "Pass" not in out and "Hand" not in out
    path = town(dice=[1, 1], players=["Anna", "@random"], anna={"hand": [41]})
    assert "Pass" not in cli("resume", path, typed=["to 13"]).out


@pytest.mark.parametrize(("game", "players"), [("alligators", 6), ("galaxy", 5)])
def test_the_picture_the_question_and_every_move_fit_80_by_24(cli, capsys, game, players):
    match = tavoliere.start(game, players=players, seed=2)
    words = Words.of(match.game)
    for step in range(240):
        seat = match.to_move[0]
        if step % 10 == 0:
            scene = Scene.of(match, seat)
            show_choice(Terminal(), scene, words, words.question(scene.prompt, scene))
            shown = capsys.readouterr().out.lstrip("\n")
            # The prompt takes the last row. Only a long list may push the picture up.
            asked = shown[shown.rindex("Round ") if len(scene.moves) > 6 else 0 :]
            assert len(asked.splitlines()) < 24, shown
            assert max(map(cell_len, shown.splitlines())) <= 80, shown
            assert all(f"{n + 1}) " in shown for n in range(len(scene.moves))), shown
        match.play(seat, match.suggest(seat, "smart", step))
        if match.result:
            break


def test_a_very_long_list_is_cut_but_keeps_its_last_resort():
    anna = {"column": [8], "hand": list(range(20, 32))}
    position = {"citizens": [70], "players": [anna, {"column": [77]}]}
    # A referee offers any three of the 12 cards: 220 sets.
    match = tavoliere.start(
        "alligators", dice=[1], position=position, options={"citizens": 1}, referee=True
    )
    match.play(0, "to 13")
    scene = Scene.of(match, 0)
    rows = [row.plain for row in menu(scene, Words.of(match.game), 80, 3, 20)]
    assert len(scene.moves) == 221 and len(rows) <= 10
    assert f"{scene.moves.index('done') + 1})" in rows[-2]
    assert f"{len(scene.moves) - ''.join(rows[:-1]).count(')')} more" in rows[-1]


def test_a_game_that_draws_nothing_gets_labelled_facts():
    bare = tavoliere.games()["alligators"].extend(id="bare", title="Bare", screen=None, words=None)
    position = {"citizens": [60, 70], "players": [{"column": [8], "saved": 2}, {"column": [77]}]}
    match = tavoliere.start(bare, players=["Anna", "Ugo"], position=position, draws=[1])
    listing = picture(Screen.of(match.game), Scene.of(match, 0), 80, 17).plain
    assert "Citizens: 60 70" in listing
    assert "Anna — Column: 8 · Character: 8 · Saved: 2" in listing


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_markup_and_control_characters_stay_text(cli, game):
    title = json.dumps(HOSTILE)
    Path("v.toml").write_text(f'title = {title}\nextends = "{game}"\n[options]\nmax_rounds = 1\n')
    typed = [f"name {HOSTILE}", HOSTILE, f"rules {HOSTILE}", *["1"] * 40]
    runs = [
        cli("play", "v.toml", "--players", f"{HOSTILE},@random", "--save", "g.json", typed=typed),
        cli("show", "g.json"),
        cli("score", "g.json"),
        cli("saves"),
        cli("games", "v.toml"),
        cli("rules", "v.toml"),
        cli("replay", "g.json", typed=["end"]),
    ]
    for run in runs:
        assert run.status == 0 and "[bold red]A[/]" in run.out and ":smile:" in run.out
        assert not re.search("[\x00-\x09\x0b-\x1f]", run.out + run.err)


WORDS = "to jump rescue play done place select undo hint rules name moves look news help ? ,"
PIECES = st.sampled_from([*WORDS.split(), "1", "2", "8", "13", "-1", "²", "٣", "9" * 5000, "[/]"])
LINES = st.lists(st.lists(PIECES | st.text(max_size=5), max_size=3).map(" ".join), max_size=8)


@pytest.mark.parametrize("flags", ["", "--referee"])
@pytest.mark.parametrize("game", ["alligators", "galaxy"])
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(typed=LINES)
def test_nothing_typed_can_crash_the_prompt(cli, game, flags, typed):
    table = ["--players", "2", "--seed", 1, "--save", "g.json", "--force"]
    assert cli("play", game, *table, *flags.split(), typed=typed).status == 0
    assert cli("replay", "g.json", typed=typed).status == 0
    assert cli("move", "g.json", "--", " ".join(typed)).status in (0, 1)


def test_a_hinted_walk_is_played_by_0_unless_the_aids_are_off(cli, town):
    out = cli("resume", path := town(), "--no-aids", typed=["hint", "0"]).out
    assert "aids are off" in out and column(path) == [8]
    cli("resume", path, "--no-aids", typed=["aids", "hint", "0"])
    assert tavoliere.load(path).to_move == [1]


def test_peek_shows_a_hand_and_then_the_keyboard_is_passed(cli, town):
    out = cli("resume", town(dice=[1, 1], anna={"hand": [41]}), typed=["peek", "to 13"]).out
    before, after = out.split("> peek")
    assert "Hand" not in before and "Hand" in after and "Pass the keyboard to Ugo" in after


def test_mute_answers_the_recall(cli):
    player = {"cup": ["home"], "worlds": ["gem-world"], "settlers": ["home"]}
    position = {"phase": "manage", "players": [player, {"cup": ["home"]}]}
    tavoliere.start("galaxy", players=["Anna", "@random"], position=position).save("g.json")
    assert "Turned off" in cli("resume", "g.json", typed=["mute"]).out
    assert tavoliere.load("g.json").round == 2


def test_headlines_stand_by_the_question_when_the_news_scrolls_away(cli, capsys):
    match, terminal = tavoliere.start("galaxy", players=4), Terminal()
    terminal.has_person = True
    news, scene = ["Something happens."] * 30, Scene.of(match, 0)
    words = Words.of(match.game)
    show_choice(terminal, scene, words, "Well?", news=news, headlines=["Selected: Ship."])
    assert "Selected: Ship." in capsys.readouterr().out.splitlines()[-23:]
