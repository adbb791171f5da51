"""The forecast and the danger marks, where rules act before the hunt or after it."""

import pytest

import tavoliere
from written.files import QUIET_TOWN, town, variant
from written.test_rules import rule

# The alligator on 31 takes as many steps as the counter says, 5 cells on with each.
FURY = "[counters.fury]\n" + rule(change='"speed"', to='"fury"')


def foreseen(match):
    view = match.view()
    return view["alligators_next"], view["threatened"]


def test_it_counts_the_turns_that_are_still_to_start_and_end():
    text = FURY + rule(when='"turn_start"', do='[{ add = "fury" }]')
    text += rule(when='"turn_end"', do='[{ add = "fury" }]')
    match = town(text, dice=[1, 1])
    for move in ("to 7", "to 77"):
        assert foreseen(match) == ([[51]], [36, 41, 46, 51])
        match.play(match.to_move[0], move)
    assert match.view()["alligators"] == [[51]]


def test_a_turn_that_will_be_missed_does_not_count():
    text = FURY + rule(when='"turn_end"', do='[{ add = "fury" }]')
    assert foreseen(town(text, players=[{"column": [8]}, {"wounded": 1}])) == ([[36]], [36])


def test_where_a_roll_will_decide_any_cell_that_it_could_reach_is_in_danger():
    text = FURY + rule(when='"turn_end"', if_="{ seat = 1 }", do='[{ set = "fury", to = "d3" }]')
    assert foreseen(town(text)) == ([], [36, 41, 46])
    by_last_roll = FURY + rule(when='"rolled"', do='[{ set = "fury", to = "roll" }]')
    assert foreseen(town(by_last_roll, dice=[1])) == ([], [36, 41, 46, 51, 56, 61])
    assert foreseen(town(by_last_roll, "to 7", dice=[1, 2])) == ([[41]], [36, 41])


def test_so_it_is_while_the_deciding_question_is_open():
    text = FURY + rule(when='"turn_end"', if_="{ seat = 1 }", ask="true", do='[{ add = "fury" }]')
    match = town(text, "to 7", "to 77", dice=[1, 1])
    assert (match.moves(1), foreseen(match)) == (["yes", "no"], ([], [36]))


@pytest.mark.parametrize(
    "keys", [{"do": '[{ points = "d6" }]'}, {"do": "[{ points = 1 }]", "ask": "true"}]
)
def test_a_roll_or_a_question_after_a_bite_hides_nothing(keys):
    match = town(rule(when='"wounded"', **keys), players=[{"column": [8]}, {"column": [41]}])
    assert foreseen(match) == ([[56]], [36, 41, 46, 51, 56])


def test_nothing_is_promised_for_a_round_whose_card_is_not_yet_drawn():
    text = rule(change='"speed"', by='"round"')
    text += rule(when='"wounded"', ask="true", do="[{ points = 1 }]")
    match = town(text, "to 7", "to 41", dice=[1, 1], players=[{"column": [8]}, {"column": [42]}])
    assert (match.moves(1), foreseen(match)) == (["yes", "no"], ([], []))


def test_an_alligator_with_no_cell_to_go_to_stays():
    match = town(rule(change='"safe"', to="true"), "to 7", "to 77", dice=[1, 1, 1])
    assert (match.view()["alligators"], foreseen(match)) == ([[31]], ([[31]], []))


def test_an_alligator_lies_in_order_even_round_safe_cells():
    game = variant(rule(change='"safe"', to="true", if_="{ cell = 36 }"))
    assert tavoliere.start(game, position=QUIET_TOWN | {"alligators": [[41, 31, 26]]}).to_move
    with pytest.raises(tavoliere.BadData, match="unbroken"):
        tavoliere.start(game, position=QUIET_TOWN | {"alligators": [[31, 41, 26]]})
