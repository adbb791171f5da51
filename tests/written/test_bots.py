"""`@smart` plays for what a file's rules reward, by its heuristic alone."""

import pytest

from tavoliere.bots import advise
from written.files import town
from written.test_rules import rule

RESCUER = {"column": [65, 64], "character": 65}


@pytest.fixture(autouse=True)
def no_search(monkeypatch):
    monkeypatch.setattr("tavoliere.bots.built_in.search", lambda *args: pytest.fail("it searched"))


def choice(text, **position):
    return town(text, **position).suggest(0)


@pytest.mark.parametrize("cell", [3, 7, 9])
@pytest.mark.parametrize("moment", ["stepped", "turn_end"])
def test_it_goes_to_a_cell_that_pays(moment, cell):
    text = rule(when=f'"{moment}"', if_=f"{{ cell = {cell} }}", do="[{ points = 3 }]")
    assert choice(text, dice=[1]) == f"to {cell}"


def test_it_heads_for_a_cell_that_wins_and_keeps_off_terrain_that_costs():
    race = rule(when='"stepped"', if_="{ cell = 83 }", do='[{ end = "player" }]')
    assert choice(race, dice=[1]) == "to 3"
    bog = "[terrain.bog]\ncells = [3, 9, 12, 14, 18]\n"
    bog += rule(when='"stepped"', if_='{ on = "bog" }', do="[{ points = -2 }]")
    assert choice(bog, dice=[1]) == "to 7"


@pytest.mark.parametrize(("ring", "citizen"), [(2, 7), (4, 9)])
def test_it_collects_the_citizen_whose_ring_pays(ring, citizen):
    text = rule(when='"collected"', if_=f"{{ ring = {ring} }}", do="[{ points = 2 }]")
    assert choice(text, dice=[1], citizens=[7, 9]).args[0] == citizen


def test_it_collects_what_leads_to_a_win_by_a_counter():
    text = "[counters.gems]\neach = true\n"
    text += rule(when='"stepped"', if_="{ cell = 7 }", do='[{ add = "gems" }]')
    text += rule(when='"turn_end"', if_="{ gems = { min = 3 } }", do='[{ end = "player" }]')
    assert choice(text, dice=[1]) == "to 7"


def test_it_minds_what_a_wound_brings():
    players = [{"column": [42]}, {"column": [78]}]
    for points, is_bitten in ((5, True), (-5, False)):
        text = rule(when='"wounded"', do=f"[{{ points = {points} }}]")
        assert (choice(text, dice=[1], players=players) == "to 41") == is_bitten


@pytest.mark.parametrize(("partners_rescues", "ends_it"), [(4, True), (0, False)])
def test_it_ends_the_game_only_if_its_team_then_leads(partners_rescues, ends_it):
    players = [RESCUER, {"saved": 3}, {"saved": partners_rescues}]
    text = "teams = [[0, 2], [1]]\n"
    for ending, citizens in (("", []), (rule(when='"rescued"', do='[{ end = "points" }]'), [13])):
        move = choice(text + ending, dice=[1], players=players, citizens=citizens, names=3)
        assert (move == "rescue 64") == ends_it


@pytest.mark.parametrize(("roll", "answer"), [(1, "yes"), (3, "no"), (6, "no")])
def test_it_keeps_its_one_second_roll_for_a_bad_one(roll, answer):
    text = rule(when='"rolled"', ask="true", once="true", do="[{ reroll = true }]")
    assert choice(text, dice=[roll]) == answer


@pytest.mark.parametrize(
    ("do", "answer"),
    [
        ("[{ points = -1 }, { steps = 1 }]", "no"),
        ("[{ points = 2 }, { steps = -1 }]", "yes"),
        ('[{ end = "nobody" }]', "no"),
        ('[{ add = "breath", by = -1 }, { steps = 2 }]', "yes"),
    ],
)
def test_it_weighs_a_question(do, answer):
    text = "[counters.breath]\neach = true\nstart = 2\n"
    text += rule(when='"rolled"', ask="true", if_="{ breath = { min = 1 } }", do=do)
    assert advise(town(text, dice=[3]), 0).move == answer


@pytest.mark.parametrize(
    ("card", "citizens", "move"),
    [
        ("boots", [13], "use boots"),
        ("fine", [13], "no"),
        ("lullaby", [13], "no"),
        ("lullaby", [36, 41, 46], "use lullaby"),
    ],
)
def test_it_uses_a_card_when_that_helps(card, citizens, move):
    text = """
        [decks.tricks]
        use = "action"
        cards = [
            { title = "Boots", do = [{ steps = 2 }] },
            { title = "Fine", do = [{ points = -1 }] },
            { title = "Lullaby", rules = [{ change = "speed", to = 0 }] },
        ]
    """
    decks = {"players": [{"tricks_hand": [card]}, {}]}
    assert choice(text, citizens=citizens, decks=decks) == move
