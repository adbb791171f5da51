"""Every choice can be made by tapping the table, in a game and in the lesson."""

import random

import pytest

import tavoliere
from tavoliere.files.lessons import read_lesson
from tavoliere.session import Session
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.menu import Menu

WORLDS = ["gem-world", "mining-world", "plague-world"]


def seat_at(phase, **own):
    """The rival has a choice to make in Manage, so the round does not end."""
    rival = {"cup": ["home"], "citizenry": ["home", "rare"]}
    position = {"phase": phase, "players": [own, rival]}
    return Session(tavoliere.start("galaxy", position=position)).seat(0)


def tapped(seat, *spots):
    """A draft after these taps, none of which may be refused."""
    menu = Menu(seat.gesture())
    for spot in spots:
        menu.tap([spot])
        assert menu.tapped is None, spot
    return menu


def confirmed(seat, menu):
    seat.choose(menu.offers[menu.highlighted or 0], seat.revision)
    return seat.scene.view["players"][0]


def test_a_world_takes_the_producer_that_matches_it_unless_another_is_in_hand():
    seat = seat_at("produce", tableau=WORLDS, workers={"produce": ["home", "rare"]}, cup=["home"])
    menu = tapped(seat, "tile mining-world", "die home@produce", "tile gem-world")
    assert confirmed(seat, menu)["goods"] == {"mining-world": ["rare"], "gem-world": ["home"]}


def test_a_producer_can_be_dragged_and_taken_back():
    seat = seat_at("produce", tableau=WORLDS, workers={"produce": ["home"]}, cup=["home"])
    menu = tapped(seat, "tile gem-world", "die home@gem-world")
    menu.drag("die home@produce", ["tile plague-world"])
    assert confirmed(seat, menu)["goods"] == {"plague-world": ["home"]}


@pytest.mark.parametrize(("in_hand", "shipper"), [([], "genes"), (["die home@ship"], "home")])
def test_a_good_is_consumed_by_its_best_shipper_unless_another_is_in_hand(in_hand, shipper):
    goods, workers = {"plague-world": ["genes"]}, {"ship": ["home", "consumption", "genes"]}
    seat = seat_at("ship", tableau=WORLDS, goods=goods, workers=workers)
    menu = tapped(seat, *in_hand, "die genes@plague-world")
    assert [menu.offers[place].moves for place in menu.shortlist] == [
        ("trade plague-world genes home",),
        (f"consume plague-world genes {shipper}",),
    ]


def test_dice_that_wait_on_a_tile_are_tapped_there_to_pay():
    seat = seat_at("settle", worlds=["gem-world"], settlers=["home", "rare", "alien"], cup=["home"])
    menu = tapped(seat, "die alien@settlers", "die home@settlers")
    assert confirmed(seat, menu)["settlers"] == ["rare"]


def test_recalling_some_dice_leaves_the_others_and_ends_the_question():
    goods = {"gem-world": ["novelty"], "mining-world": ["rare"]}
    seat = seat_at("manage", tableau=WORLDS, goods=goods, cup=["home"])
    own = confirmed(seat, tapped(seat, "die rare@mining-world"))
    assert (own["cup"], own["goods"]) == (["home", "rare"], {"gem-world": ["novelty"]})
    assert not seat.is_asked


def test_no_tap_is_sent_to_the_menu_and_every_die_that_can_move_is_a_spot():
    match, luck = tavoliere.start("galaxy", players=2, seed=8), random.Random(8)
    asked = set()
    while match.round < 9:
        seat = Session(match).seat(match.to_move[0])
        gesture, prompt = seat.gesture(), seat.scene.prompt.name
        asked.add(prompt)
        if prompt in ("spend", "pick_recruit", "recall", "produce", "ship", "explore"):
            spots = " ".join(offer.spot or "" for offer in gesture.offers)
            for move in seat.scene.moves:
                die = move.fields.get("die") or move.fields.get("shipper")
                assert die is None or f"die {die}@" in spots
            assert "menu" not in seat.refusal("die home@cup", gesture).reason
        match.play(seat.number, luck.choice(seat.scene.moves))
    assert asked >= {"pick_recruit", "recall", "produce", "ship", "explore"}


# What each step of the lesson says to do: spots to tap, and words on a button. Then confirm.
AS_TOLD = [
    ["tile space-mercenaries"],
    [],
    ["column explore", "worker 4", "column settle"],
    ["die home@explore", "Stock"],
    ["tile deserted-alien-library"],
    ["die home@explore"],
    ["tile secluded-world"],
    ["tile galactic-bankers"],
    ["die home@develop"],
    [],
    ["die novelty@citizenry", "die home@citizenry", "die novelty@citizenry"],
    ["die military@developers"],
    ["column produce", "worker 0", "column ship"],
    ["die novelty@produce", "tile space-mall"],
    ["die home@ship", "die novelty@space-mall", "Trade"],
    ["die novelty@secluded-world", "Consume"],
    [],
    ["column develop", "worker 5", "column develop", "Dictate", "worker 4"],
    [],
]


def test_the_lesson_accepts_the_taps_that_its_words_describe():
    lesson = GuidedSession(read_lesson(tavoliere.games()["galaxy"]))
    for step, actions in enumerate(AS_TOLD, 1):
        assert lesson.guidance.step == step
        menu = Menu(lesson.reader.gesture())
        if len(actions) == 1:
            assert menu.offers[0].spot == actions[0], "it is the one that is lit"
        for action in actions:
            if action.islower():
                menu.tap([action])
                assert menu.tapped is None, action
                continue
            (place,) = (it for it in menu.shortlist if action in menu.offers[it].label)
            (menu.highlight if menu.offers[place].is_final else menu.follow)(place)
        offer = menu.offers[menu.highlighted or 0]
        assert offer.is_final and "for me" not in offer.label
        lesson.reader.choose(offer, lesson.reader.revision)
        lesson.run_bots()
    assert lesson.is_finished
