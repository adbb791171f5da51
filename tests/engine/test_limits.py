"""A file within its size limit is cheap to read or refuse, and what we write can be read."""

import json
import tomllib
import tracemalloc

import attrs
import pytest
import tomli_w

import tavoliere as tv
from playing import played, standing
from tavoliere import BadData, BadFile, TavoliereError
from tavoliere.data.limits import check_json
from tavoliere.files import saves
from tavoliere.files.loader import from_data
from tavoliere.files.reading import read_toml
from tavoliere.files.scenarios import read_scenario, run_scenario, scenario_text
from tavoliere.lab.check.failures import _written
from tavoliere.lab.check.faults import Fault
from tavoliere.lab.check.script import Script
from tavoliere.rules.options import read_value
from tavoliere.session import SaveFile, Session
from tavoliere_damabianca.deck_file import read_deck
from tavoliere_galaxy.state.tiles.packs import BASE_FILE

MEGABYTE = 2**20
ALLIGATORS, GALAXY = 'game = "alligators"\n', 'game = "galaxy"\n'
HEADER = "number,colour,corner1,corner2,corner3,corner4"


@pytest.fixture
def file(tmp_path):
    def write(text, name="file.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def lines(template, count):
    return "".join(template.format(number) + "\n" for number in range(count))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines("k{}" + ".a" * 3100 + " = 1", 160), "nested more than 32"),
        ("[" + "\"a\" . 'b'." * 2000 + "c]", "nested more than 32"),
        ('a = """\n#"""\n' + "b." * 9000, "nested more than 32"),
        ('a = { b = "#", ' + "c." * 9000 + "d = 1 }", "nested more than 32"),
        (lines("[k{}" + ".a" * 20 + "]", 5001), "more than 100000 dots"),
        ("a = " + "1" * 5000, "absurdly long"),
        (GALAXY + "players = 2\n[position]\nplayers = [" + "{cup=1}," * 900 + "]", "describes 900"),
        (GALAXY + "[position]\nplayers = [{}, {cup = [" + '"home",' * 501 + "]}]", "500 dice"),
        (GALAXY + "[position]\nbag = [" + '"gem-world",' * 80_000 + "]", "named twice"),
        (ALLIGATORS + f"[position]\ncitizens = {[7, *range(90_000)]}", "Two pieces .* cell 7"),
        (ALLIGATORS + "[expect.refused]\n" + lines('k{} = ""', 2001), "more than 2000 moves"),
    ],
    ids=lambda text: text[:25],
)
def test_a_costly_scenario_is_refused(text, message, file):
    with pytest.raises(BadFile, match=message):
        run_scenario(file(text))


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_in_strings_and_comments_are_not_keys(quote, file):
    dots = "a." * 110_000 + " = 1"
    text = f'# {dots}\nfirst = "\\"\\\\"\nsecond = {quote}{dots}{quote}'
    assert read_toml(file(text)) == {"first": '"\\', "second": dots}


@pytest.mark.parametrize(
    "text", ["1\n" + "a." * 60_000 + "a = 1", "[0x" + "f" * 9000 + "]"], ids=len
)
def test_a_costly_setting_is_plain_text(text):
    assert read_value(text) == text


def test_only_the_first_hundred_failures_are_told(file):
    assert len(run_scenario(file(ALLIGATORS + "[expect]\n" + lines("k{}=1", 900))).failures) == 100


def test_a_chain_of_variants_shares_one_limit(file):
    file('extends = "alligators"\n#' + "." * 600_000, "parent.toml")
    assert tv.start(file('extends = "parent.toml"')).game.id == "file"
    with pytest.raises(BadFile, match="With the variants that it extends"):
        tv.start(file('extends = "parent.toml"\n#' + "." * 600_000))


@pytest.mark.parametrize("item", ["[]", "{}", '"ab"', "0"])
def test_a_save_of_tiny_values_is_refused_unparsed(item, file):
    text = "[" + f"{item}," * (15 * MEGABYTE // (len(item) + 1)) + "not JSON"
    with pytest.raises(BadFile, match="too many values"):
        tv.load(file(text, "save.json"))


@pytest.mark.parametrize("kind", [{"dice": [1]}, {"draw": 1}, {"move": "a"}, {"dice": ["H"] * 9}])
def test_the_densest_history_is_not_too_many_values(kind):
    entry = json.dumps({"seat": 0, **kind}) + ", "
    check_json(entry.encode() * (16 * MEGABYTE // len(entry)), 16)


@pytest.mark.parametrize(
    ("route", "value", "message"),
    [
        ("history", [{}, {"dice": [1.5]}], r"history\[1\].dice\[0\]: It must be a number or"),
        ("history", [{"seat": True}], r"history\[0\].seat: It must be a whole number"),
        ("players", [{}, {"name": 1}], r"players\[1\].name: It must be a text"),
        ("players", [None] * 900, "not 900"),
        ("state.pieces.game.players", [None] * 900, "describes 900"),
        ("state.pieces.game.selected", ["ship"] * 5001, "at most 5000 items"),
        ("state.steps", {"0": [["select"]] * 5001}, "More than 5000 steps"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_costly_or_malformed_save_is_refused(route, value, message):
    data = inner = saves.to_data(tv.start("galaxy"))
    data["start"]["seed"] = 1  # so that play has to go on from the stored state
    *keys, last = route.split(".")
    for key in keys:
        inner = inner[key]
    inner[last] = value
    with pytest.raises(BadData, match=message):
        from_data(data)


def test_a_huge_name_in_a_save_is_cut_short():
    data = saves.to_data(tv.start("alligators"))
    data["players"][0]["name"] = "a" * MEGABYTE
    assert len(from_data(data).names[0]) < 210


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ([{"kind": "gain_dice", "to": "cup", "dice": ["home"] * 99}] * 11, "at most 1000 dice"),
        ([{}] * 20_000, "at most 20000 values"),
    ],
    ids=["dice", "values"],
)
def test_a_huge_tile_set_is_refused(effects, message, file):
    tiles = tomllib.loads(BASE_FILE.read_text("utf-8"))
    tiles["faces"]["gem-world"]["effects"] = effects
    with pytest.raises(BadFile, match=message):
        tv.start("galaxy", options={"tiles": file(tomli_w.dumps(tiles))})


def test_a_header_is_sought_in_a_thousand_lines_of_text(file):
    deck = f"{HEADER}\n1,red,a,b,c,d"
    assert len(read_deck(file("title\n,,,\n" * 999 + deck))) == 1
    with pytest.raises(BadFile, match="No line is a header"):
        read_deck(file("title\n" * 1000 + deck))


# A game in which each turn rolls twenty dice, and chooses between two long words.
rules = tv.Rules(__name__)
SAY = rules.move("say {word}")
OVER = rules.ending("over", text="It is over.")


@attrs.define
class Talk(tv.State[tv.Options]):
    pips: int = 0

    def score(self):
        return tv.ScoreSheet(self.seats)


@rules.luck(tv.Dice.numbered(20, 6))
def roll(talk, seat, faces):
    talk.pips += sum(faces)
    return [speak()]


@rules.choice()
def speak(talk, seat):
    return [SAY["a" * 100], SAY["b" * 100]]


@rules.on(speak, SAY)
def say(talk, seat, word):
    return None


TALK = tv.Game(
    id="talk",
    title="Talk",
    rules=rules,
    state=Talk,
    players=(2, 2),
    defaults={"max_rounds": 100_000},
    flow=tv.rounds(tv.phase("turns", tv.together(roll)), until=lambda talk: None),
)


def test_scripted_luck_is_not_copied_as_it_is_used():
    match = tv.start(TALK, dice=[2] * 200_000)
    tracemalloc.start()
    try:
        for _move in range(998):
            match.play(match.to_move[0], "say " + "a" * 100)
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert match.state.pips == 1000 * 20 * 2
    assert peak < 8 * 200_000  # one copy of the script


def test_a_long_game_tells_its_latest_events_without_keeping_them_all():
    match = played(TALK, 6000)
    marks = range(match.length - 250, match.length + 1)
    latest = [match.events(0, since=mark) for mark in marks]
    assert match._machine.record is None
    match.events()
    assert latest == [match.events(0, since=mark) for mark in marks]


@pytest.mark.parametrize("arguments", [{}, {"dice": [6] * 30}])
def test_a_long_game_is_exported_without_the_luck_of_its_seed(arguments, file):
    match = played(TALK, 8000, seed=5, **arguments)  # 830 KB of moves, and 160,000 dice
    outcome = read_scenario(file(scenario_text(match)), TALK).run()
    assert outcome.failures == []
    assert outcome.match.history == match.history


def test_a_game_too_long_for_a_scenario_is_refused():
    with pytest.raises(TavoliereError, match="larger than the limit of 1 MB"):
        scenario_text(played(TALK, 11_000))


def test_a_failure_too_long_for_a_scenario_is_told_without_one():
    script = Script(TALK, 2, 0, ((None, "say " + "a" * 100),) * 11_000)
    found = _written("ends", script, Fault("It differs.", 11_000))
    assert found.scenario is None
    assert found.message.startswith("It differs. As a scenario, this game would be larger")


def test_a_save_that_outgrows_the_limit_says_so_and_keeps_the_last(tmp_path, monkeypatch, caplog):
    path, match = tmp_path / "game.json", tv.start("alligators")
    session, before = Session(match, SaveFile(path)), standing(match)
    session.save()
    monkeypatch.setattr(saves, "LARGEST", path.stat().st_size / MEGABYTE)
    session.seat(0).enter(match.moves(0)[0])
    assert not session.saved
    assert "not being saved" in caplog.text
    assert "larger than the limit" in caplog.text
    assert standing(tv.load(path)) == before
