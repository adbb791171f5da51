"""The first prompts of line mode."""

import pytest

import tavoliere


@pytest.fixture(autouse=True)
def _no_saves_yet(monkeypatch, tmp_path):
    monkeypatch.setenv("TAVOLIERE_HOME", str(tmp_path / "home"))


def test_unfinished_games_are_listed_and_a_number_is_still_a_new_game(cli):
    for name in ("Anna", "Eva"):
        cli("play", "galaxy", "--players", f"{name},Ugo")
    run = cli("play", "--json", typed=["resume 3", "resume 2"])
    assert "1) Roll for the Galaxy, round 1  Eva, Ugo" in run.err and "from 1 to 2" in run.err
    assert "keyboard to Anna" in run.err and run.json["game"] == "galaxy"
    assert cli("play", "--json", typed=["1", "2"]).json["game"] == "alligators"


def test_the_rules_can_be_read_at_either_prompt(cli):
    text = cli("play", typed=["rules galaxy", "1", "rules"]).text
    assert text.index("G32") < text.index("Who plays Alligators") < text.index("A24")


def test_options_are_changed_by_their_meaning(cli):
    jump, citizens, blocked = ["3", "2"], ["2", "900", "89", "5"], ["more", "13", "20 40"]
    run = cli(
        "play",
        "alligators",
        "--save",
        "g.json",
        typed=["options", *jump, *citizens, *blocked, "", "2"],
    )
    usual, _more, rare = run.text.partition("> more")
    assert "A jump lands: straight beyond" in usual and "Blocked cells" not in usual
    assert "not 900" in usual and "too small" in usual and "Blocked cells: 20, 40" in rare
    options = tavoliere.load("g.json").options
    assert (options.jump, options.citizens, options.blocked) == ("straight", 5, (20, 40))
