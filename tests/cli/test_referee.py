"""The referee of a real table."""

from pathlib import Path

import pytest

import tavoliere
from tavoliere import Dice, Die, ImpossibleLuck
from tavoliere.display import Words
from tavoliere.files.scenarios import read_scenario
from tavoliere.language import speaking
from tavoliere.session import Session
from tavoliere.session.referee import read_luck

PLAYTHROUGHS = Path(__file__).parents[1] / "playthroughs"
SET_UP = ["play", "alligators", "--referee", "--players", "Anna,Ugo", "--set", "citizens=2"]


def typed(entry):
    if entry.kind == "dice":
        return " ".join(str(face)[:3] for face in entry.value)
    return str(entry.value)


def enter(session, entry):
    seat = session.seat(tavoliere.PUBLIC if entry.seat is None else entry.seat)
    if entry.given or entry.kind != "move":
        seat.enter(typed(entry))


def test_a_whole_game_of_alligators_is_typed_in(cli):
    scenario = read_scenario(PLAYTHROUGHS / "alligators-2-cleared.toml")
    table, lines = Session(tavoliere.start("alligators", players=2, referee=True)), []
    for entry in scenario.run().match.history:
        # A referee trusts any set of cards, and so asks about them more often.
        if "done" in table.match.moves(seat := (table.to_move or [0])[0]) and entry.kind != "move":
            table.seat(seat).play("done")
            lines.append("done")
        if entry.given or entry.kind != "move":
            enter(table, entry)
            lines.append(typed(entry))
    run = cli("play", "alligators", "--referee", "--players", 2, "--json", typed=lines)
    assert run.json["result"] == scenario.expect["result"]


def test_a_whole_game_of_galaxy_is_typed_in():
    scenario = read_scenario(PLAYTHROUGHS / "galaxy-2-tableau.toml")
    session = Session(tavoliere.start("galaxy", players=2, referee=True))
    for entry in scenario.run().match.history:
        enter(session, entry)
    assert session.match.result._asdict() == scenario.expect["result"]


def test_impossible_luck_is_refused_and_asked_again(cli):
    lines = ["60", "60", "91", "x", "70", "8", "77", "7", "3 3", "3", "to 13"]
    run = cli(*SET_UP, "--json", "--set", "manholes=[]", typed=lines)
    assert run.err.count("cannot be drawn") == 3
    assert 'cannot show "7"' in run.err and "1 die is rolled here, not 2" in run.err
    assert run.json["position"]["citizens"] == [60, 70]
    assert run.json["position"]["players"][0]["column"] == [13]


def test_a_slip_is_undone_and_a_wait_for_a_die_is_resumed(cli):
    run = cli(*SET_UP, "--save", "g.json", typed=["60", "71", "undo", "70", "8", "77", "6", "undo"])
    assert run.err == ""
    assert "Roll" in cli("show", "g.json").out
    assert cli("move", "g.json", "9").status == 1
    position = cli("resume", "g.json", "--json", typed=["2"]).json["position"]
    assert (position["citizens"], position["steps"]) == ([60, 70], 2)


def test_several_cards_go_on_one_line(cli):
    run = cli(*SET_UP, "--json", "--set", "manholes=[]", typed=["60 70, 8 77", "3"])
    position = run.json["position"]
    assert position["citizens"] == [60, 70]
    assert [player["column"] for player in position["players"]] == [[8], [77]]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("60 70 60", "60 cannot"), ("60 7o 8", '"7o" cannot'), ("60 70 8 77 3", 'end before "3"')],
)
def test_a_line_of_cards_is_taken_whole_or_not_at_all(line, complaint):
    options = {"citizens": 2, "manholes": []}
    match = tavoliere.start("alligators", players=2, referee=True, options=options)
    before = match.view()
    with pytest.raises(ImpossibleLuck, match=f"{complaint}.* Nothing was drawn"):
        Session(match).seat(0).enter(line)
    assert (match.view(), match.length) == (before, 0)


def test_a_walk_cannot_run_past_a_draw():
    position = {"citizens": [70], "players": [{"column": [9, 10], "character": 10}, {}]}
    match = tavoliere.start(
        "alligators", position=position, dice=[3], referee=True, options={"citizens": 2}
    )
    with pytest.raises(tavoliere.IllegalMove, match="a draw comes before"):
        Session(match).seat(0).play("rescue 9", "to 15")
    assert match.view()["players"][0]["saved"] == 0


@pytest.fixture
def galaxy():
    match = tavoliere.start("galaxy", players=2, referee=True)
    return match, Words.of(match.game)


def test_a_tile_goes_by_any_unambiguous_part_of_either_name(galaxy):
    match, words = galaxy
    # Galactic Religion and Pilgrimage World are the halves of one faction.
    assert read_luck("pilgrim", match.luck, words) == read_luck("RELIGION", match.luck, words)
    for text in ("pilgrim", "old earth"):
        match.supply(read_luck(text, match.luck, words))
    tile = read_luck("gem wor", match.luck, words)
    assert tile == read_luck("scription", match.luck, words)
    with pytest.raises(ImpossibleLuck, match="Blaster Gem Mines, Gem World"):
        read_luck("gem", match.luck, words)
    with pytest.raises(ImpossibleLuck, match='Did you mean "Gem World"'):
        read_luck("gem wrold", match.luck, words)
    match.supply(tile)
    with pytest.raises(ImpossibleLuck, match="cannot be drawn"):
        read_luck("conscription", match.luck, words)


def test_a_players_first_tiles_go_on_one_line(galaxy):
    match, _words = galaxy
    Session(match).seat(0).enter("pilgrim, old earth; gem, world, comet")
    anna = match.view()["players"][0]
    assert set(anna["tableau"]) == {"galactic-religion", "pilgrimage-world", "old-earth"}
    assert len(anna["hand"]) == 2 and "conscription" in anna["hand"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("old earth", "that is a home world, not a faction"),
        ("gem world", "that is a tile from the bag, not a faction"),
        ("pilgrim, religion", "that is a faction, not a home world"),
        ("pilgrim, old earth, old earth", "that is a home world, not a tile from the bag"),
    ],
)
def test_a_wrong_kind_of_tile_is_called_what_it_is(galaxy, line, complaint):
    with pytest.raises(ImpossibleLuck, match=complaint):
        Session(galaxy[0]).seat(0).enter(line)


class Bilingual(Words):
    def term(self, word):
        italian = {"explore": "Esplorare", "settle": "Colonizzare", "ship": "Spedire"}
        return italian.get(word, word) if tavoliere.language.current_language() == "it" else word


def test_a_cup_is_one_line_of_prefixes_in_either_language(galaxy):
    match, _words = galaxy
    cup = match.luck._replace(source=Dice([Die("home", ("explore", "settle", "ship"))] * 3))
    words = Bilingual(match.game, match.options)
    assert read_luck("E, col SH", cup, words) == ["explore", "settle", "ship"]
    with speaking("it"):
        assert read_luck("ex se s", cup, words) == ["explore", "settle", "ship"]
    for text, complaint in [("e e s", "settle, ship"), ("e e", "3 dice"), ("e e w", "cannot show")]:
        with pytest.raises(ImpossibleLuck, match=complaint):
            read_luck(text, cup, words)
