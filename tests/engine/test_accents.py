"""An accent means the same joined to its letter or apart from it, and in any encoding."""

import subprocess
import sys
import tomllib
from typing import Literal

import attrs
import pytest

import tavoliere as tv
from tavoliere import BadData, BadFile
from tavoliere.display import Words
from tavoliere.files.loader import from_data
from tavoliere.files.reading import read_text
from tavoliere.files.saves import to_data
from tavoliere.files.scenarios import read_scenario, run_scenario, scenario_text
from tavoliere.session import Session
from tavoliere.session.start import rematch
from tavoliere_damabianca.cards import Card, Cards
from tavoliere_damabianca.words import shared_trait
from tavoliere_galaxy.state.tiles.packs import BASE_FILE

JOINED, APART = "Jos\u00e9", "Jose\u0301"
both_ways = pytest.mark.parametrize(("given", "typed"), [(JOINED, APART), (APART, JOINED)])


@both_ways
def test_two_spellings_are_one_person(given, typed):
    assert tv.start("galaxy", players=["Anna", given]).seat_of(typed.upper()) == 1
    with pytest.raises(BadData, match="Two players are called"):
        tv.start("galaxy", players=[given, typed])
    assert tv.start("galaxy", players=["Jose", given]).seat_of(typed) == 1


def test_an_old_game_with_both_spellings_opens_exports_and_is_played_again(tmp_path, caplog):
    data = to_data(tv.start("galaxy"))
    data["players"] = [{"name": JOINED}, {"name": APART}]
    match = from_data(data)
    assert (match.seat_of(JOINED), match.seat_of(APART)) == (0, 1)
    (tmp_path / "old.toml").write_text(scenario_text(match), "utf-8")
    outcome = run_scenario(tmp_path / "old.toml")
    assert (outcome.failures, outcome.match.names) == ([], [JOINED, APART])
    assert "the same name, typed in two ways" in caplog.text
    assert rematch(Session(match)).names == [f"{APART} 2", JOINED]


def game_with(word):
    """A game whose die, deck, move and option all have this word."""
    rules = tv.Rules(__name__)
    call = rules.move("call {name}")

    @attrs.frozen(slots=False, kw_only=True)
    class Options(tv.Options):
        host: Literal["Anna", word] = tv.option("Anna", "")

    @attrs.define
    class Party(tv.State[Options]):
        guests: list[str] = attrs.Factory(list)

        def score(self):
            return tv.ScoreSheet(self.seats)

    @rules.luck(tv.Dice([tv.Die("names", ("Anna", word))]))
    def roll(party, seat, faces):
        party.guests += faces

    @rules.luck(lambda party, seat: tv.Deck(["Anna", word]))
    def draw(party, seat, name):
        party.guests.append(name)

    @rules.choice()
    def invite(party, seat):
        return [call["Anna"], call[word]]

    @rules.on(invite, call)
    def come(party, seat, name):
        party.guests.append(name)

    flow = tv.rounds(tv.phase("turns", tv.in_turn(roll, draw, invite)), until=lambda party: None)
    return tv.Game(
        id="party", title="", rules=rules, state=Party, options=Options, players=(1, 1), flow=flow
    )


@both_ways
def test_luck_moves_options_and_expectations_match_either_spelling(given, typed, tmp_path):
    text = """game = "party"
        dice = ["NAME"]
        draws = ["NAME"]
        moves = ["call  NAME"]
        options = { host = "NAME", max_rounds = 1 }
        expect.position.guests = ["NAME", "NAME", "NAME"]"""
    (tmp_path / "party.toml").write_text(text.replace("NAME", typed), "utf-8")
    outcome = read_scenario(tmp_path / "party.toml", game_with(given)).run()
    assert outcome.failures == []
    assert (outcome.match.options.host, outcome.match.state.guests) == (given, [given] * 3)


@both_ways
def test_a_file_is_found_by_either_spelling(given, typed, tmp_path):
    (tmp_path / given).write_text("here")
    assert read_text(tmp_path / typed) == "here"


@both_ways
def test_a_tile_is_found_by_either_spelling(given, typed):
    tiles = tomllib.loads(BASE_FILE.read_text("utf-8"))
    tiles["faces"]["gem-world"]["name"] = f"San {given}"
    match = tv.start("galaxy", options={"tiles": tiles}, referee=True)
    while "gem-world" not in match.luck.names or "conscription" not in match.luck.source:
        match.supply(match.luck.source[0])
    match.supply(f"San {typed}")
    assert "conscription" not in match.state.bag  # its other side
    assert Words.of(match.game, match.options).look_up(typed).startswith(f"San {JOINED} (")


def test_cards_that_make_a_set_have_a_shared_trait():
    signs = ["l'\u00e9t\u00e9", "L’E\u0301te\u0301", "l'\u00e9t\u00e9."]
    cards = Cards(Card(n, f"c{n}", (it, f"{n}", f"{n}", f"{n}")) for n, it in enumerate(signs))
    assert cards.sets([0, 1, 2], 3) == [(0, 1, 2)]
    assert shared_trait(cards, [0, 1, 2]) == signs[0]


@pytest.mark.parametrize(
    "encoding", ["mac_roman", "cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("word", ["Niccolò", "José", "caffè", "città", "più", "così", "l’età"])
def test_each_encoding_is_told_from_the_others(word, end, encoding, tmp_path):
    (tmp_path / "deck.csv").write_bytes(f"1,{word}{end}2,red{end}".encode(encoding))
    assert read_text(tmp_path / "deck.csv") == f"1,{word}\n2,red\n"


def test_our_own_files_need_no_detector(tmp_path):
    program = """
import sys, tavoliere
from tavoliere.files.lessons import read_lesson
from tavoliere_cli import main
assert main(["games"]) == 0
for game in ("village", "galaxy"):
    tavoliere.start(game).save("game.json")
    tavoliere.load("game.json")
read_lesson(tavoliere.games()["alligators"])
assert "chardet" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)


def test_broken_utf_8_is_not_taken_for_mac_roman(tmp_path):
    (tmp_path / "deck.csv").write_bytes("“città”".encode() + b"\xc3")
    with pytest.raises(BadFile, match=r"encoding is unknown.*Save it as UTF-8"):
        read_text(tmp_path / "deck.csv")
