"""Gestures, without a terminal: what they offer is what the rules allow."""

import random

import pytest

import tavoliere
from tavoliere.display import Screen
from tavoliere.session import Session
from tavoliere.session.keyboard import Keyboard
from tavoliere.session.menu import Menu
from tavoliere_alligators import ALLIGATORS
from tavoliere_alligators.controls import reach


def session_at(game, players, **start):
    return Session(tavoliere.start(game, players=players, **start))


def asked(session):
    return Menu(Keyboard(session).next.gesture())


def labels(menu):
    return [str(offer.label) for offer in menu.offers]


def take(menu, words):
    menu.follow(next(i for i, label in enumerate(labels(menu)) if words in label))


def empire(phase="assign", **player):
    rival = {"workers": {"explore": ["home"]}, "cup": ["home"]}
    position = {"phase": phase, "players": [player, rival]}
    return session_at("galaxy", 2, position=position, options={"spare_die": False})


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("alligators", 1, {"min_players": 1}),
        ("alligators", 4, {"sides": 4}),
        ("alligators", 2, {"rays": 8, "rings": 3, "citizens": 6, "diagonals": True, "sides": 4}),
        ("galaxy", 2, {}),
        ("galaxy", 3, {"tableau_size": 9}),
    ],
)
def test_whatever_is_offered_can_be_played_whole(game, players, options):
    session, luck = session_at(game, players, seed=5, options=options), random.Random(5)
    while seat := Keyboard(session).next:
        menu, offer = asked(session), None
        while offer is None:
            eager = menu.offers[0].moves and luck.random() < 0.4
            place = 0 if eager else luck.randrange(len(menu.offers))
            if menu.offer(place).is_final:
                offer = menu.offer(place)
            else:
                menu.follow(place)
        before = len(session.match.history)
        seat.choose(offer, seat.revision)
        given = [it.value for it in session.match.history[before:] if it.given]
        assert given == list(offer.moves)
        if session.match.round > 12:
            break
    assert session.match.round > 2


def test_the_lit_cells_are_those_that_two_steps_reach():
    position = {"citizens": [14], "alligators": [[1]], "players": [{"column": [13]}, {}]}
    session = session_at("alligators", 2, position=position, dice=[2], options={"citizens": 1})
    offers = asked(session).offers[1:]
    walking = {3, 7, 9, 11, 17, 19, 23}
    # A jump lands on 9, 15 or 19, and the convoy steps on from there, or rescues from 15.
    jumping = {4, 8, 10, 20, 60, 18, 24, 15}
    assert {int(it.spot) for it in offers if "collect" not in str(it.label)} == walking
    assert {int(it.spot) for it in offers if "collect 1" in str(it.label)} == jumping


def test_a_convoy_with_one_step_reverses_for_free_and_then_takes_it():
    position = {"citizens": [70], "alligators": [], "players": [{"column": [13, 18]}, {}]}
    session = session_at("alligators", 2, position=position, dice=[1], options={"citizens": 2})
    assert lit_cells(session) == {8, 12, 14} | {17, 19, 23}


def last_cells(match, seat):
    """Where the head can be once the roll is used up, by playing every walk to its end."""
    cells, start = set(), len(match.history)
    for move in match.moves(seat):
        after = match.copy()
        after.play(seat, move)
        prompt = after.prompt(seat)
        rolled_again = any(it.kind == "dice" for it in after.history[start:])
        if prompt and prompt.name == "walk" and not rolled_again:
            cells |= last_cells(after, seat)
        else:
            cells.add(after.state.players[seat].head)
    return cells


def lit_cells(session):
    return {int(it.spot) for it in asked(session).offers if it.spot}


def crowd(column, citizens, roll, **options):
    """The other player moves next and has a choice, so nothing follows the walk."""
    position = {
        "citizens": citizens,
        "alligators": [[6, 1], [33, 28]],
        "players": [{"column": column}, {"column": [76]}],
    }
    return session_at("alligators", 2, position=position, dice=roll, options=options)


@pytest.mark.parametrize(
    ("column", "citizens", "roll"),
    [
        ([], [4, 14, 24, 34, 44, 54, 64, 74, 84, 10, 30, 50], 6),
        ([15, 14, 19, 20], [5, 25, 35, 45, 55, 65, 75, 85, 9], 6),
        ([13], [2, 7, 18, 48, 66, 81, 90, 23, 41, 59, 71], 6),
    ],
)
def test_exactly_the_reachable_cells_are_lit_among_thousands_of_walks(column, citizens, roll):
    session = crowd(column, citizens, [roll])
    assert lit_cells(session) == last_cells(session.match, 0)
    assert "may reach others" not in asked(session).gesture.question


@pytest.mark.parametrize("seed", range(40))
def test_the_search_alone_finds_exactly_the_reachable_cells(seed, monkeypatch):
    monkeypatch.setattr(reach, "_SAMPLE", 100)  # one walk at each step
    luck = random.Random(seed)
    column = luck.choice([[], [13], [15, 14], [14, 15, 20], [24, 25, 20, 19], [5, 50, 49]])
    near = sorted({*range(2, 31), *range(44, 56)} - {*column, 6, 28})
    citizens = luck.sample(near, 9)
    session = crowd(column, citizens, [luck.randint(2, 4)], jump=luck.choice(["any", "straight"]))
    assert lit_cells(session) == last_cells(session.match, 0)


def test_a_search_that_gives_up_says_so():
    session = crowd([13], [2, 7, 18, 48, 66, 81, 90, 23, 41, 59, 71], [6], diagonals=True)
    assert "Single steps may reach others." in asked(session).gesture.question


def test_a_walk_is_left_out_if_another_to_its_cell_collects_more_as_safely():
    # Cell 73 is at the end of 57, 62, 67, 72, 73, and of a walk that jumps both 63 and 69.
    session = crowd([58], [63, 69], [5])
    assert [it for it in labels(asked(session)) if "to 73" in it and "rescue" not in it] == [
        "Go to 73, collect 2"
    ]


def test_the_longest_roll_is_walked_step_by_step():
    session = session_at("alligators", 2, seed=1, options={"dice": 10, "sides": 20})
    assert {str(it.label) for it in asked(session).offers} == {
        session.words.move(move, session.seat(0).scene) for move in session.match.moves(0)
    }


def test_an_imagined_card_is_not_shown_in_a_half_made_walk():
    position = {"citizens": [70], "players": [{"column": [15, 14]}, {}]}
    menu = asked(session_at("alligators", 2, position=position, dice=[3]))
    take(menu, "One step")
    take(menu, "Rescue")
    picture = Screen.of(ALLIGATORS).preview(menu.gesture.picture, 80, 17).plain
    assert "1 saved" in picture
    assert "Hand" not in picture


def test_a_usual_assignment_takes_two_keys():
    menu = asked(empire(workers={"settle": ["home"], "wild": ["alien"]}, worlds=["gem-world"]))
    menu.follow(2)
    assert menu.offers[0].moves == ("wild alien settle", "select settle home@settle")


def test_a_die_is_offered_the_columns_and_powers_that_can_take_it():
    workers = {"explore": ["home"], "develop": ["military"], "ship": ["rare"]}
    menu = asked(empire(workers=workers, tableau=["colonial-affinity"]))
    take(menu, "home die")
    take(menu, "Select Explore")
    take(menu, "rare die")
    assert [it for it in labels(menu) if it.startswith("To ")] == [
        "To Explore, by Dictate",
        "To Develop, by Dictate",
        "To Settle, by Colonial Affinity",
        "To Settle, by Dictate",
        "To Produce, by Dictate",
    ]
    take(menu, "To Produce")
    assert menu.offers[0].moves == (
        "select explore home@explore",
        "dictate military@develop",
        "reassign rare@ship produce dictate",
        "done",
    )


def test_a_draft_can_be_rearranged_and_plays_nothing():
    workers = {"explore": ["home"], "develop": ["military"], "ship": ["rare"]}
    session = empire(workers=workers, tableau=["colonial-affinity"])
    menu = asked(session)
    for words in ("home die", "Select Explore", "rare die", "by Colonial Affinity"):
        take(menu, words)
    # Putting one die back frees the power for another, and the selection can still change.
    for words in ("rare die", "Put it back", "military die", "by Colonial Affinity"):
        take(menu, words)
    for words in ("home die", "Select Ship with it"):
        take(menu, words)
    assert session.match.history == []
    assert menu.offers[0].moves[:2] == (
        "select ship home@explore",
        "reassign military@develop settle colonial-affinity",
    )


def test_recruits_are_picked_by_the_handful():
    session = empire("manage", credits=2, citizenry=["home", "home", "rare", "alien"])
    assert set(labels(asked(session))) == {
        "Recruit [H][H]",
        "Recruit [H][R]",
        "Recruit [H][A]",
        "Recruit [R][A]",
    }


def test_every_good_can_be_shipped_at_once():
    session = empire(
        "ship",
        tableau=["gem-world", "mining-world"],
        goods={"gem-world": ["novelty"], "mining-world": ["rare"]},
        workers={"ship": ["rare", "novelty"]},
    )
    assert labels(asked(session))[:2] == [
        "Consume all you can (+6 chips)",
        "Trade all you can (+$7)",
    ]
