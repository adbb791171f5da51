"""`new`, `show`, `move`, `replay` and `score`."""

import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tavoliere
from tavoliere.files.scenarios import run_scenario
from tavoliere.session.timeline import Timeline

PLAYTHROUGH = Path(__file__).parents[1] / "playthroughs" / "alligators-2-cleared.toml"
REPORT_KEYS = {"game", "round", "phase", "to_move", "moves", "position", "result"}


@pytest.fixture
def finished(tmp_path):
    run_scenario(PLAYTHROUGH).match.save(tmp_path / "end.json")
    return tmp_path / "end.json"


def test_a_game_by_commands_in_which_the_bots_answer(cli):
    table = ["--players", "@random,Anna,@smart", "--set", "max_rounds=2", "--seed", 1]
    report = cli("new", "galaxy", *table, "--save", "g.json", "--json", "--as", "Anna").json
    while report["result"] is None:
        assert set(report) == REPORT_KEYS and report["to_move"] == [1]
        report = cli("move", "g.json", report["moves"][0], "--as", "Anna", "--json").json
    assert report["round"] == 2 and "bag" in report["position"]
    assert cli("move", "g.json", "done") == (1, "", "The game is over.\n")


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["to 50"], 1, "(A8)"),
        (["fly"], 1, "is not a move"),
        (["to 78", "--as", "Ugo"], 1, "waiting for Anna"),
        (["to 13", "--as", "Ann"], 2, "Nobody here is called"),
    ],
)
def test_a_refused_move_leaves_the_file_alone(cli, town, arguments, status, complaint):
    before = (path := town()).read_bytes()
    run = cli("move", path, *arguments)
    assert (run.status, run.out, path.read_bytes()) == (status, "", before)
    assert complaint in run.err


def test_a_move_needs_no_quotes_and_tells_what_followed(cli, town):
    run = cli("move", town(dice=[1, 2]), "to", "13")
    assert "from 8 to 13" in run.text and "Ugo rolls 2" in run.text and "to 78" in run.text


@pytest.mark.parametrize(
    ("flags", "hands"),
    [([], [None, None]), (["--as", "ugo"], [None, [52]]), (["--all"], [[41], [52]])],
)
def test_show_and_move_give_only_what_may_be_known(cli, town, flags, hands):
    path = town(dice=[1], anna={"hand": [41]}, ugo={"hand": [52]})
    cli("move", path, "to 13")
    for report in (
        cli("show", path, "--json", *flags).json,
        cli("replay", path, "--json", "--move", 0, *flags).json,
        cli("move", path, "to 78", "--json", *flags).json,
    ):
        assert [player.get("hand") for player in report["position"]["players"]] == hands
        assert ("deck" in report["position"]) == ("--all" in flags)


@pytest.mark.parametrize("form", [[], ["--json"], ["--svg"]])
def test_no_form_of_show_has_another_players_tiles(cli, form):
    cli("new", "galaxy", "--players", "Anna,Ugo", "--seed", 1, "--save", "g.json")
    match = tavoliere.load("g.json")
    keys = [move.split()[1] for move in match.moves(0)]
    secrets = [*keys, *(match.options.tile_set.faces[key].name for key in keys)]
    for flags, knows in (([], False), (["--as", "Ugo"], False), (["--as", "Anna"], True)):
        shown = cli("show", "g.json", *form, *flags).text
        assert any(secret in shown for secret in secrets) == knows


def test_show_svg_is_a_document(cli, town):
    path = town(players=["<Niccolò>", "Ugo"])
    picture = ElementTree.fromstring(cli("show", path, "--svg").out)
    assert picture.tag.endswith("svg") and "<Niccolò>" in "".join(picture.itertext())


def test_replay_steps_forward_and_back_and_jumps(cli, finished):
    moves = len(tomllib.loads(PLAYTHROUGH.read_text())["moves"])
    run = cli("replay", finished, typed=["", "next 4", "b", "round 99", "round 3", "end", "", "0"])
    assert f"Move 1 of {moves}> next 4" in run.out and f"Move 5 of {moves}> b" in run.out
    assert f"Move 4 of {moves}> round 99" in run.out and "no round 99" in run.out
    assert "Round 3" in run.out.partition("> round 3")[2].partition("> end")[0]
    assert "Player 2 wins." in run.out and "no further" in run.out
    assert run.out.endswith(f"Move 0 of {moves}> \n")


def test_a_timeline_has_every_moment(finished):
    script = tomllib.loads(PLAYTHROUGH.read_text())
    match = tavoliere.start("alligators", players=2, dice=script["dice"], draws=script["draws"])
    timeline = Timeline(tavoliere.load(finished))
    for moment, move in enumerate(script["moves"]):
        assert timeline.at(moment).view() == match.view()
        assert timeline.start_of(match.round) <= moment
        match.play(match.to_move[0], move)
    assert [it for moment in range(len(timeline)) for it in timeline.leading_to(moment)] == (
        match.events()
    )


def test_any_moment_is_exported_as_a_scenario_that_passes(cli, finished):
    cli("replay", finished, "--round", 3, "--export", "flag.toml")
    cli("replay", finished, typed=["7", "export typed.toml"])
    cli("replay", finished, "--export", "last.toml")
    reports = [cli("scenario", f"{it}.toml", "--json").json for it in ("flag", "typed", "last")]
    assert all(report["passed"] for report in reports)
    assert reports[0]["round"] == 3 and reports[2]["result"]["scores"] == [1, 5]
    assert len(tomllib.loads(Path("typed.toml").read_text())["moves"]) == 7
    assert cli("replay", finished, "--export", finished).status == 2


def test_replay_writes_one_web_page(cli, town):
    cli("move", path := town(), "to 13")
    assert cli("replay", path, "--html", "game.html").status == 0
    page = Path("game.html").read_text("utf-8")
    assert page.startswith("<!doctype html>") and "from 8 to 13" in page


POSITION = """
game = "galaxy"
players = ["Anna", "Ugo"]
[position]
players = [
    { chips = 10, tableau = ["comet-zone", "gem-world", "mining-league"], cup = ["home"] },
    { chips = 20, tableau = ["old-earth"], cup = ["home", "home"], credits = 4 },
]
"""


def test_score_itemises_a_position_and_breaks_its_tie(cli):
    """Anna has 10 chips, tiles that cost 3, 2 and 6, and 2 for a rare world. Ugo has 20 and 3."""
    Path("end.toml").write_text(POSITION)
    text = cli("score", "end.toml").text
    assert "Mining League (G32) 2 Total 23 23" in text
    assert "(G29) 2 6 Ugo comes first." in text


def test_score_of_a_finished_game(cli, finished):
    for file in (finished, PLAYTHROUGH):
        assert "Total 1 5 The last citizen has been rescued." in cli("score", file).text


def test_score_galaxy_asks_for_the_tiles_chips_and_dice(cli):
    anna = ["comet, gem world, mining league", "10", "1 home", "", "", "1"]
    ugo = ["gem world", "old earth", "twenty", "20", "2 home", "", "", "4"]
    run = cli("score", "galaxy", "--json", typed=["Anna,Ugo", *anna, *ugo])
    assert (run.json["scores"], run.json["leaders"]) == ([23, 23], [1])
    assert "named already" in run.err
    assert cli("score", "galaxy", typed=["Anna,Ugo", *anna]).status == 2


@pytest.mark.parametrize("tile", ["gem-world", "spice-world"])
@pytest.mark.parametrize("command", ["move", "resume"])
def test_a_scout_stands_when_the_rest_of_its_line_is_refused(cli, tmp_path, command, tile):
    explorer = {"tableau": ["old-earth"], "workers": {"explore": ["home", "home"]}}
    position = {"phase": "explore", "players": [explorer, {"tableau": ["new-sparta"]}]}
    path, line = tmp_path / "game.json", "scout home, place gem-world, oops"
    tavoliere.start("galaxy", players=["Anna", "Ugo"], position=position, draws=[tile]).save(path)
    run = cli("move", path, line) if command == "move" else cli("resume", path, typed=[line])
    assert run.status == (1 if command == "move" else 0)
    assert "was played, but not the rest" in run.text + run.err
    assert next(it.value for it in tavoliere.load(path).history if it.given) == "scout home"
