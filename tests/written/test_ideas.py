"""Each file in examples/ideas does what it says, and so does each shipped variant with rules."""

from pathlib import Path

import pytest

import tavoliere
from tavoliere.files.scenarios import read_scenario
from tavoliere.language import speaking
from tavoliere.plugins.registry import find_game
from written.files import QUIET_TOWN, told

IDEAS = Path(__file__).parents[2] / "examples/ideas"
# On 42, Ugo's one step to 41 puts him in the path of the alligator on 31.
IN_HARMS_WAY = [{"column": [8]}, {"column": [42]}]
# Anna has the citizen on 5 in her convoy, on the inner ring.
RESCUER = {"column": [10, 5], "character": 10}


def played(game, *moves, dice=(), draws=(), **position):
    """The quiet town, to which no newcomer is drawn."""
    path = IDEAS / f"{game}.toml"
    match = tavoliere.start(
        path if path.exists() else game,
        position=QUIET_TOWN | position,
        options={"citizens": 1},
        dice=dice,
        draws=draws,
    )
    for move in moves:
        match.play(match.to_move[0], move)
    return match


def scores(match):
    return match.score_sheet().scores


def at_round(game, number):
    """That round of a game in which the alligators cannot reach the only citizen."""
    options = {"manholes": [1], "citizens": 1, "start_citizens": [33], "sides": 1}
    match = tavoliere.start(game, options=options | {"start_cells": [10, 20]})
    while match.round < number and match.to_move:
        seat = match.to_move[0]
        ring = match.options.board.inner_ring
        moves = [move for move in match.moves(seat) if move.args and move.args[-1] in ring]
        match.play(seat, moves[-1])
    return match


@pytest.mark.parametrize(
    ("card", "head"), [("a-quiet-night", 56), ("blackout", 31), ("frenzy", 66)]
)
def test_an_event_rests_or_hurries_the_beasts(card, head):
    match = played("events", "to 7", "to 77", dice=[1, 1], draws=[card])
    assert match.view()["alligators"] == [[head]]


def test_the_runner_takes_a_step_more_and_the_nurse_misses_no_turn():
    decks = {"players": [{"powers_in_play": ["runner"]}, {"powers_in_play": ["nurse"]}]}
    moves = "to 7", "to 2", "to 41"
    match = played("powers", *moves, dice=[1, 1], decks=decks, players=IN_HARMS_WAY)
    anna, ugo = match.view()["players"]
    assert (anna["column"], ugo["column"], ugo["wounded"]) == ([2], [], 0)


def test_the_flood_closes_cells_and_moves_on():
    players = [{"column": [2]}, {"column": [78]}]
    match = played("moving-flood", dice=[1, 1, 1], players=players)
    assert "to 7" not in match.moves(0)
    match.play(0, "to 3")
    match.play(1, "to 77")
    assert match.view()["terrain"] == {"flood": [11, 12, 13, 14]} and "to 8" in match.moves(0)


def test_the_outer_ring_pays_and_a_wound_costs():
    players = [{"column": [6]}, {"column": [42]}]
    match = played(
        "danger-money", "jump 11 12", "to 41", dice=[1, 1], citizens=[11], players=players
    )
    assert scores(match) == [1, -1]
    assert scores(played("danger-money", "jump 13 14", dice=[1])) == [0, 0]


def test_the_child_has_a_bigger_die_and_a_head_start():
    assert scores(tavoliere.start(IDEAS / "handicap.toml", players=3)) == [3, 0, 0]
    assert played("handicap", dice=[8]).view()["steps"] == 8


@pytest.mark.parametrize(("number", "goal", "rounds"), [(1, 3, 5), (2, 5, 6), (3, 8, 6)])
def test_a_chapter_has_its_start_its_goal_and_its_deadline(number, goal, rounds):
    scenario = read_scenario(IDEAS / f"campaign/chapter-{number}.toml")
    position = scenario.contents.position
    match = tavoliere.start(scenario.game, position=position, seed=1)
    assert match.view()["counters"] == {"missing": goal, "time": rounds}
    while match.to_move:
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    is_reached = sum(match.result.scores) == goal
    assert match.result.winners == ([0, 1] if is_reached else []) and match.round <= rounds


def test_fifteen_rescues_win_for_all_and_ten_rounds_or_the_last_card_lose():
    players = [RESCUER | {"saved": 6}, {"column": [78], "saved": 8}]
    assert played("together", "rescue 5", dice=[1], players=players).result.winners == [0, 1]
    late = at_round(IDEAS / "together.toml", 11)
    assert (late.round, late.result.winners, late.result.reason) == (10, [], "v2")
    assert played("together", "to 7", dice=[1], deck=[]).result[1:] == ([], "v3")


def test_a_player_rolls_again_once():
    match = played("second-chance", "yes", "to 7", "no", "to 77", dice=[4, 1, 1, 1])
    assert match.prompt(0).name == "walk"


def test_two_children_add_up_against_a_parent():
    players = [{"column": [8], "saved": 2}, {"saved": 2}, {"saved": 3}]
    assert played("two-against-one", "to 7", dice=[1], deck=[], players=players).result.winners == [
        0,
        1,
    ]


def test_the_beasts_speed_up_by_a_roll_and_with_time():
    assert played("hungrier", dice=[4, 1]).view()["alligators_next"] == [[56]]
    assert played("hungrier", dice=[5, 1]).view()["alligators_next"] == [[61]]
    view = at_round(IDEAS / "hungrier.toml", 8).view()
    assert len(view["threatened"]) == 6 + (view["counters"]["hunger"] >= 5)


def test_the_gentle_game_is_small_and_has_no_cards_or_lost_turns():
    position = {
        "citizens": [35],
        "alligators": [[1]],
        "players": [{"column": [5]}, {"column": [21, 24]}],
    }
    match = tavoliere.start(
        IDEAS / "gentle.toml", position=position, dice=[1, 1], options={"citizens": 1}
    )
    match.play(0, "to 4")
    match.play(1, "rescue 24")
    bitten, rescuer = match.view()["players"]
    assert (bitten["column"], bitten["wounded"], rescuer["saved"], rescuer["hand"]) == (
        [],
        0,
        1,
        [],
    )


def test_our_town_has_walls_tunnels_and_safe_houses():
    players = [{"column": [21]}, {"column": [33]}]
    match = played("our-town", "to 70", "to 32", dice=[1, 1, 1], alligators=[[22]], players=players)
    assert match.view()["alligators"] == [[47]]  # by 27, 37 and 42
    assert match.view()["players"][1]["column"] == [32]
    assert "to 8" not in played("our-town", dice=[1], players=[{"column": [3]}, {}]).moves(0)


def test_treasure_pays_and_turns_up_elsewhere():
    match = played("more/treasure", "to 16", dice=[1], draws=[2], players=[{"column": [17]}, {}])
    assert (scores(match), match.view()["terrain"]) == ([2, 0], {"treasure": [2, 31, 46, 61, 76]})


def test_a_six_gives_another_turn():
    walk = [f"to {cell}" for cell in (7, 2, 87, 82, 77, 72)]
    assert played("more/lucky-six", *walk, dice=[6, 1]).to_move == [0]


def test_a_trapdoor_ends_the_walk_and_leaves_the_convoy_behind():
    players = [{"column": [8, 9], "character": 9}, {"column": [78]}]
    match = played("more/trapdoors", "to 7", dice=[3, 1], players=players)
    view = match.view()
    assert (view["players"][0]["column"], view["citizens"], match.to_move) == ([], [8, 13, 60], [1])


def test_a_rescue_earns_a_spell():
    moves = "rescue 5", "to 77", "use winged-boots"
    players = [RESCUER, {"column": [78]}]
    match = played("more/spells", *moves, dice=[1, 1, 2], draws=["winged-boots"], players=players)
    assert match.view()["steps"] == 5
    assert "Player 1 rolls 2, and has 5 steps." in told(match)


def test_a_multiple_of_seven_pays():
    assert scores(played("more/times-table", "to 7", "to 79", dice=[1, 1])) == [1, 0]


def test_the_last_player_catches_up():
    players = [{"column": [8]}, {"column": [78], "saved": 1}]
    assert played("more/catching-up", dice=[1], players=players).view()["steps"] == 3


def test_the_class_loses_with_its_twelfth_citizen():
    position = {"citizens": [36, 60], "counters": {"lost": 11}}
    assert played("more/class", "to 7", "to 77", dice=[1, 1], **position).result[1:] == ([], "v2")


def test_cards_in_hand_score_as_the_game_ends():
    players = [{"column": [8], "saved": 1}, {"column": [78], "hand": [1, 2]}]
    match = played("more/keepsakes", "to 7", dice=[1], deck=[], players=players)
    assert match.result == ([1, 2], [1], "deck")


def test_a_convoy_slows_a_high_roll():
    assert played("more/heavy-convoys", dice=[4], players=[RESCUER, {}]).view()["steps"] == 3


@pytest.mark.parametrize(("players", "goal"), [(2, 14), (3, 19), (4, 24)])
def test_the_goal_before_dawn_grows_with_the_team(players, goal):
    assert tavoliere.start("before-dawn", players=players).view()["counters"] == {"missing": goal}


@pytest.mark.parametrize("name", ["wild-weather", "heroes", "before-dawn", "old-town"])
def test_a_shipped_variant_has_every_title_in_italian(name):
    writing = find_game(name).written_rules.writing
    named = [*writing.all_rules(), *writing.counters.values(), *writing.terrains.values()]
    english = [thing.title.translated() for thing in named]
    with speaking("it"):
        assert set(english).isdisjoint(thing.title.translated() for thing in named)
