"""Variant files: where they are found, what they change, and what is said when they are wrong."""

import re

import pytest

import tavoliere
from tavoliere import BadFile, IllegalMove
from tavoliere.rules.rulebook import rulebook
from tavoliere_cli import main

TEXT = 'title = "Città"\nextends = "alligators"\n\n[options]\ncitizens = 7\nset_size = 2\n'


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_variant_and_a_scenario_are_read_however_they_are_saved(write, encoding, line_end):
    def encoded(text):
        return text.replace("\n", line_end).encode(encoding)

    match = tavoliere.start(write(encoded(TEXT)))
    assert (match.game.id, match.game.title, match.options.citizens) == ("mine", "Città", 7)
    scenario = 'game = "mine.toml"\ntitle = "Già"\n[expect]\ngame = "mine"\n'
    assert main(["scenario", str(write(encoded(scenario), "scenario.toml"))]) == 0


def test_options_come_from_each_variant_in_turn_and_the_last_wins(write):
    write(TEXT.replace("alligators", "quiet-streets"))
    child = write(
        'extends = "../mine.toml"\noptions = { citizens = 5, dice = 3 }', "sub/child.toml"
    )
    options = tavoliere.start(child, options={"dice": 2}).options
    assert (options.max_length, options.set_size, options.citizens, options.dice) == (6, 2, 5, 2)


def test_rules_and_refusals_use_the_variants_own_numbers(write):
    position = {"players": [{"column": [13], "hand": [1, 6, 11]}, {}], "citizens": [70]}
    match = tavoliere.start(write(TEXT), position=position, dice=[1], draws=[60])
    assert "7 cards" in rulebook(match.game).rules["A2"].text
    match.play(0, "to 14")
    with pytest.raises(IllegalMove, match="2 different cards"):
        match.play(0, "play 1 6 11")


@pytest.mark.parametrize("by", ["path", "id"])
def test_every_command_takes_a_variant(by, home, tmp_path, capsys):
    (home / "variants").mkdir()
    path, save = home / "variants/mine.toml", str(tmp_path / "game.json")
    path.write_text(TEXT.replace("alligators", "village"), "utf-8")
    game = str(path) if by == "path" else "mine"
    for command in (
        ["rules", game, "A2"],
        ["play", game, "--players", "@random,@random", "--json"],
        ["new", game, "--players", "2", "--save", save],
        ["simulate", game, "--players", "@random,@random", "--games", "2", "--jobs", "1"],
    ):
        assert main(command) == 0, capsys.readouterr().err
    path.unlink()
    assert tavoliere.load(save).options.citizens == 7


def test_a_broken_file_hides_no_other_game(home, capsys):
    (home / "broken.toml").write_text("extends = ")
    (home / "orphan.toml").write_text('extends = "broken"')
    (home / "mine.toml").write_text(TEXT, "utf-8")
    assert main(["games"]) == 0
    said = capsys.readouterr()
    assert all(name in said.out for name in ("mine", "alligators", "galaxy", "village"))
    assert str(home) in said.out.replace("\n", "")
    assert "broken.toml" in said.err


OPTIONS = 'extends = "alligators"\n[options]\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (OPTIONS + "citzens = 5", ["options.citzens", 'Did you mean "citizens"']),
        ('extend = "alligators"', ["extend:", 'Did you mean "extends"']),
        ('extends = "aligators"', ["extends:", 'Did you mean "alligators"']),
        ('extends = "alligators"\ncitizens = 5', ["citizens:", "under a line [options]"]),
        (OPTIONS + 'title = "x"', ["options.title", "above the line [options]"]),
        (OPTIONS + 'rays = "many"', ["options.rays", "from 6 to 72", '"many"']),
        (OPTIONS + "rings = 13", ["options.rings", "from 2 to 12", "13"]),
        (OPTIONS + "clockwise = 1", ["options.clockwise", "true or false"]),
        (OPTIONS + 'bite = "nibble"', ["options.bite", '"leap"', '"step"']),
        (OPTIONS + "speeds = 3", ["options.speeds", "a list"]),
        (OPTIONS + "rays = 6\nrings = 2", ["citizens", "rays", "rings", "too small"]),
        (OPTIONS + "rays = 8\nmax_length = 8", ["max_length", "rays", "1 to 7"]),
        (OPTIONS + "rays = 7\nopposites = true", ["opposites", "rays", "even"]),
        (OPTIONS + "speeds = [1, 2]", ["speeds", "rings"]),
        (OPTIONS + "bite = “step”", ["Line 3", "curly quotes"]),
        (OPTIONS + "rays = 8\nrays = 9", ["Line 4"]),
        (OPTIONS + 'cards = "absent.csv"', ["absent.csv", "no such file"]),
        ('extends = "mine"', ["extends itself"]),
        ('extends = "mine.toml"', ["extends itself"]),
        ('extends = "other.toml"', ["extends itself", "mine.toml → other.toml → mine.toml"]),
    ],
)
def test_a_fault_is_named_with_its_file_and_key(write, text, words):
    write('extends = "mine.toml"', "other.toml")
    path = write(text)
    with pytest.raises(BadFile, match="^" + re.escape(str(path))) as raised:
        tavoliere.start(path)
    assert [word for word in words if word not in str(raised.value)] == []
