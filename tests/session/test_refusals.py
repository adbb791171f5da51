"""A spot that no offer has says why not, with the rule."""

import pytest

import tavoliere
from tavoliere.session import Session

# On the standard board 8 lies between 7 and 9 on its ray, and between 3 and 13 on its ring.
TOWN = {"players": [{"column": [8]}, {"column": [3]}], "citizens": [13, 60], "alligators": []}


def refusal(match, spot, *labels, aids=True):
    seat = Session(match, aids=aids).seat(0)
    gesture = seat.gesture()
    for label in labels:
        gesture = next(it for it in gesture.offers if label in it.label).then()
    return seat.refusal(spot, gesture)


@pytest.mark.parametrize(
    ("spot", "aids", "rule", "words"),
    [
        ("40", True, "A7", "exactly 2 steps"),
        ("60", True, "A9", "citizen is waiting on 60"),
        ("3", True, "A9", "Another player's piece"),
        ("0", True, "A11", "centre"),
        ("8", True, "A10", "You are on 8"),
        ("40", False, "A8", "40 is not next to 8"),
        ("13", False, "A9", "jump over it"),
        ("14", False, "A12", "straight beyond"),
    ],
)
def test_a_cell_of_a_walk(spot, aids, rule, words):
    match = tavoliere.start("alligators", options={"jump": "straight"}, position=TOWN, dice=[2])
    found = refusal(match, spot, aids=aids)
    assert found.rule == rule and words in found.reason


def test_the_steps_of_a_draft_count_though_they_are_not_played():
    match = tavoliere.start("alligators", position=TOWN, dice=[3])
    assert refusal(match, "8", "Step to 7", aids=False).rule == "A10"
    assert "9 is not next to 7" in refusal(match, "9", "Step to 7", aids=False).reason
    assert match.view()["players"][0]["column"] == [8]


def test_an_offered_spot_and_a_player_have_no_refusal():
    match = tavoliere.start("alligators", position=TOWN, dice=[2])
    assert refusal(match, "10") is None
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
