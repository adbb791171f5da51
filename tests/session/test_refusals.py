"""A spot that no offer has says why not, with the rule."""

import pytest

import tavoliere
from tavoliere.session import Session

# On the standard board 8 lies between 7 and 9 on its ray, and between 3 and 13 on its ring.
TOWN = {"players": [{"column": [8]}, {"column": [3]}], "citizens": [13, 60], "alligators": []}


def refusal(match, spot, *labels):
    seat = Session(match).seat(0)
    gesture = seat.gesture()
    for label in labels:
        gesture = next(it for it in gesture.offers if label in it.label).then()
    return seat.refusal(spot, gesture)


def test_an_offered_spot_and_a_player_have_no_refusal():
    match = tavoliere.start("alligators", position=TOWN, dice=[2])
    assert refusal(match, "9") is None
    assert refusal(match, "player 1") is None


def galaxy(phase, **empire):
    return tavoliere.start("galaxy", position={"phase": phase, "players": [empire, {}]})


@pytest.mark.parametrize(
    ("phase", "spot", "rule", "words"),
    [
        ("produce", "tile old-earth", "G19", "not grey"),
        ("produce", "tile gem-world", "G19", "no room"),
        ("ship", "tile comet-zone", "G20", "no good on Comet Zone"),
        ("explore", "tile gem-world", "G14", "not in your stacks"),
        ("explore", "column ship", "G12", "not among your choices"),
    ],
)
def test_a_tile_or_a_column_in_a_phase(phase, spot, rule, words):
    match = galaxy(
        phase,
        tableau=["comet-zone", "gem-world", "old-earth", "plague-world"],
        worlds=["asteroid-belt"],
        goods={"gem-world": ["novelty"]},
        workers={phase: ["home", "rare"]},
    )
    found = refusal(match, spot)
    assert found.rule == rule and words in found.reason


def test_a_die_that_no_power_can_move():
    match = galaxy("assign", workers={"explore": ["home"], "develop": ["rare"], "ship": ["genes"]})
    match.play(0, "select explore home@explore")
    assert refusal(match, "column settle").rule == "G7"
    assert "change column" in refusal(match, "column develop", "Develop").reason
