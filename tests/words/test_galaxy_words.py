import textwrap

import pytest

import tavoliere
from tavoliere.display import Scene, Words
from tavoliere.language import speaking


def empire(phase, dice=None, referee=False, **anna):
    position = {"phase": phase, "players": [anna, {"cup": ["home"]}]}
    match = tavoliere.start(
        "galaxy", players=["Anna", "Ugo"], position=position, dice=dice, referee=referee
    )
    return match, Words.of(match.game, match.options)


def offered(match, words):
    scene = Scene.of(match, 0)
    return {move: words.move(move, scene) for move in scene.moves}


def shipping(**more):
    goods, workers = {"gem-world": ["novelty"]}, {"ship": ["consumption", "home"]}
    tableau = ["gem-world", "export-duties", "galactic-bankers"]
    return empire("ship", tableau=tableau, goods=goods, workers=workers, **more)


def test_shipping_moves_say_what_they_pay():
    told = offered(*shipping())
    assert told["trade gem-world novelty home"] == (
        "Trade a novelty good from Gem World, using a home die: +$4"
    )
    assert told["trade gem-world novelty home buy"].endswith(": +$3 +1 chip")
    assert told["consume gem-world novelty home"].endswith(": +2 chips")
    assert told["consume gem-world novelty consumption"].endswith(": +3 chips")
    assert offered(*shipping(credits=9))["trade gem-world novelty home"].endswith(": +$1")


def test_a_trade_is_told_once():
    match, words = shipping()
    match.play(0, "trade gem-world novelty home buy")
    assert [line.text for line in words.story(match.events(1), match.names)][:3] == [
        "Anna trades a novelty good from Gem World, using a home die, for $4.",
        "Anna buys a chip for $1.",
        "Anna returns 1 idle worker from Ship to the cup.",
    ]


def test_a_tile_shows_its_discounted_cost_and_what_it_does():
    match, words = empire(
        "explore",
        tableau=["investment-credits"],
        developments=["galactic-salon"],
        workers={"explore": ["home", "alien"]},
    )
    assert offered(match, words)["abandon galactic-salon"] == (
        "Abandon Galactic Salon (Development, cost 4, or 3 for you): Ship: +1 chip"
    )
    assert offered(match, words)["stock alien"] == "Stock with an alien die: +$2"
    question = words.question(match.prompt(0), Scene.of(match, 0))
    assert question == "Stock or Scout: 2 explorers left."


def test_a_referee_is_told_the_order_of_the_dice():
    match, words = empire("roll", referee=True, cup=["alien", "home", "military", "home"])
    question = words.question(match.luck.prompt, Scene.of(match, match.luck.seat))
    assert question.endswith("2 home, 1 military, 1 alien.")
    with speaking("it"):
        question = words.question(match.luck.prompt, Scene.of(match, match.luck.seat))
    assert question.endswith("2 Nativi, 1 Militare, 1 Tecnologia Aliena.")


def test_selections_have_a_row_for_each_worker():
    match, words = empire("assign", workers={"explore": ["home", "home"], "ship": ["alien"]})
    groups = words.groups(Scene.of(match, 0))
    assert [group.title for group in groups] == ["home (Explore)", "alien (Ship)"]
    assert dict(groups[1].moves)["select settle alien@ship"] == "Settle"


def test_a_hundred_reassignments_fit_a_screen():
    workers = {column: ["home", "rare"] for column in ("explore", "develop", "settle", "produce")}
    tableau = ["nanotechnology", "galactic-influence", "system-diversification", "mad-scientists"]
    match, words = empire("assign", tableau=tableau, workers=workers | {"ship": ["alien"]})
    match.play(0, "select ship alien@ship")
    scene = Scene.of(match, 0)
    assert len(scene.moves) > 90
    assert "= Nanotechnology" in words.question(scene.prompt, scene)
    assert offered(match, words)["reassign rare@develop ship nanotechnology"] == (
        "Move a rare die from Develop to Ship, by Nanotechnology"
    )
    rows = (
        f"{title}: " + "  ".join(f"100_{label}" for _move, label in moves)
        for title, moves in words.groups(scene)
    )
    assert sum(len(textwrap.wrap(row, 80)) for row in rows) <= 24


@pytest.mark.parametrize(
    ("name", "tile"),
    [
        ("gem-world", "Gem World"),
        ("GEM  world", "Gem World"),
        ("nanotech", "Nanotechnology"),
        ("diversification", "Diversification"),
        ("earth's lost", "Earth's Lost Colony"),
        ("Federazione Galattica", "Galactic Federation"),
        ("crediti di", "Investment Credits"),
        ("galactic", None),
        ("consume", None),
        ("", None),
    ],
)
def test_looking_up_a_tile(name, tile):
    text = empire("roll")[1].look_up(name)
    assert (text and text.split(" (")[0]) == tile
