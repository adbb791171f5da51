"""Gestures, without a terminal: what they offer is what the rules allow."""

import random

import pytest

import tavoliere
from tavoliere.display import Screen
from tavoliere.session import Session
from tavoliere.session.keyboard import Keyboard
from tavoliere.session.menu import Menu
from tavoliere_alligators import ALLIGATORS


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


def test_an_imagined_card_is_not_shown_in_a_half_made_walk():
    position = {"citizens": [70], "players": [{"column": [15, 14]}, {}]}
    menu = asked(session_at("alligators", 2, position=position, dice=[3]))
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
        "To Produce, by Dictate",
    ]
    take(menu, "instead")
    assert labels(menu) == ["To Settle, by Dictate", "Select Settle with it"]
    menu.back()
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
    menu = asked(session)
    assert labels(menu)[0] == "Recruit [R][A]"
    for spot in ("die rare@citizenry", "die rare@cup", "die home@citizenry", "die alien@citizenry"):
        menu.tap([spot])
    own = menu.gesture.picture.scene.view["players"][0]
    assert (own["cup"], own["credits"], session.match.history) == (["home", "alien"], 0, [])
    assert menu.offers[0].moves == ("recruit home", "recruit alien")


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
