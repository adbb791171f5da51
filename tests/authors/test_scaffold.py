"""`tavoliere scaffold`. Its plugins are installed and played in test_packages.py."""

import re
import sys
import tomllib
from pathlib import Path

import pytest

import tavoliere
from tavoliere.rules.options import as_data
from tavoliere_cli import main


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("parent", ["alligators", "galaxy", "village"])
def test_a_variant_explains_every_option_and_changes_none(parent, language):
    assert main(["--lang", language, "scaffold", "my-town", "--extends", parent]) == 0
    text, game = Path("my-town.toml").read_text("utf-8"), tavoliere.games()[parent]
    assert tomllib.loads(text) == {
        "id": "my-town",
        "title": "My Town",
        "extends": parent,
        "description": "",
        "options": {},
    }
    assert re.findall(r"(?m)^# .+\n# (\w+) = ", text) == list(game.declared_options)

    usual = {key: value for key, value in as_data(game.configure()).items() if value is not None}
    Path("my-town.toml").write_text(re.sub(rf"# ({'|'.join(usual)}) =", r"\1 =", text), "utf-8")
    assert tomllib.loads(Path("my-town.toml").read_text("utf-8"))["options"] == usual
    assert tavoliere.start("my-town.toml").options == game.configure()


def test_a_variant_extends_alligators_or_another_file():
    assert main(["scaffold", "first.toml"]) == 0
    assert main(["scaffold", "second", "--extends", "first.toml"]) == 0
    game = tavoliere.start("second.toml").game
    assert (game.parent.id, game.parent.parent.id) == ("first", "alligators")


@pytest.mark.parametrize(("game", "size"), [("alligators", 90), ("village", 36)])
def test_a_deck_has_a_row_for_each_cell_and_is_ready_to_play(game, size):
    assert main(["scaffold", "mine", "--kind", "deck", "--extends", game]) == 0
    lines = Path("mine.csv").read_text("utf-8").splitlines()
    assert lines[0] == "number,colour,corner1,corner2,corner3,corner4,subject"
    assert [int(line.split(",")[0]) for line in lines[1:]] == list(range(1, size + 1))
    deck = tavoliere.start(game, options={"cards": "mine.csv"}).options.deck
    assert deck.sets([1, 2, 6, 11], 3) == [(1, 6, 11)]


def test_a_plugin_says_how_to_install_it_and_needs_no_index(capsys):
    assert main(["scaffold", "mine", "--kind", "plugin"]) == 0
    command = next(line for line in capsys.readouterr().out.splitlines() if "pip" in line)
    assert sys.executable in command
    assert str(Path("mine").resolve()) in command
    assert "dependencies" not in tomllib.loads(Path("mine/pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(
    ("kind", "name"), [("variant", "mine.toml"), ("deck", "mine.csv"), ("plugin", "mine")]
)
def test_nothing_is_overwritten(kind, name, capsys):
    Path(name).write_text("precious")
    assert main(["scaffold", "mine", "--kind", kind]) == 2
    assert "already exists" in capsys.readouterr().err
    assert Path(name).read_text() == "precious"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Città Mia"], 'Try "citta-mia"'),
        (["../up"], "lower-case letters"),
        (["end-", "--kind", "plugin"], 'Try "end"'),
        ([""], "lower-case letters"),
        (["x" * 51], "up to 50"),
        (["nul"], "Windows"),
        (["village"], "already a game"),
        (["cli", "--kind", "plugin"], "tavoliere_cli is already installed"),
        (["mine", "--kind", "plugin", "--extends", "aligators"], 'Did you mean "alligators"'),
        (["mine", "--kind", "card-game", "--extends", "galaxy"], "use --kind plugin"),
        (["mine", "--kind", "deck", "--extends", "galaxy"], "has no deck"),
    ],
)
def test_a_bad_request_writes_nothing(arguments, words, capsys):
    assert main(["scaffold", *arguments]) == 2
    assert words in capsys.readouterr().err
    assert list(Path().iterdir()) == []
