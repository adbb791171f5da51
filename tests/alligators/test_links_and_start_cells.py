"""The options `links` and `start_cells`."""

import pytest

import tavoliere
from tavoliere import BadData, IllegalMove
from tavoliere.display import Controls, Drawing, Scene, Screen
from tavoliere.rules.rulebook import rulebook

LINKED = {"links": [[16, 64]]}


def start(options, head, citizens=()):
    position = {"citizens": list(citizens), "players": [{"column": [head]}, {"column": [78]}]}
    return tavoliere.start("alligators", options=options, position=position, dice=[3], draws=[38])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"links": [16, 64]}, "a list of pairs"),
        ({"links": [[16, 64, 2]]}, "a list of pairs"),
        ({"links": [[0, 64]]}, "a list of pairs"),
        ({"links": [[16, 91]]}, "no cell 91"),
        ({"links": [[16, 16]]}, "linked to itself"),
        ({"links": [[16, 64], [64, 16]]}, "linked twice"),
        ({"start_cells": [8, 8]}, "named twice"),
        ({"start_cells": [91]}, "no cell 91"),
        ({"start_cells": [8], "blocked": [8]}, "which is blocked"),
        ({"start_cells": [8], "start_citizens": [8]}, "cannot both start"),
        ({"start_cells": [7, 8, 9], "max_players": 2}, "3 starting cells"),
    ],
)
def test_bad_values_are_refused_with_their_cause(options, cause):
    with pytest.raises(BadData, match=cause):
        tavoliere.start("alligators", options=options)


def test_a_link_leads_both_ways():
    assert "to 64" in start(LINKED, 16).moves(0)
    assert "to 16" in start(LINKED, 64).moves(0)


@pytest.mark.parametrize(("head", "jump"), [(16, "jump 64 65"), (63, "jump 64 16")])
def test_a_jump_goes_through_a_link_unless_it_must_be_straight(head, jump):
    assert jump in start(LINKED, head, [64]).moves(0)
    with pytest.raises(IllegalMove, match="does not go through a link"):
        start(LINKED | {"jump": "straight"}, head, [64]).play(0, jump)


def test_a_link_between_cells_that_touch_leaves_straight_jumps_alone():
    assert "jump 64 65" in start({"links": [[63, 64]], "jump": "straight"}, 63, [64]).moves(0)


def test_alligators_ignore_links():
    assert start(LINKED, 58).view()["alligators_next"][0] == [26]


def test_links_are_saved_drawn_and_explained(tmp_path):
    start(LINKED, 58).save(tmp_path / "game.json")
    match = tavoliere.load(tmp_path / "game.json")
    scene, screen = Scene.of(match, 0), Screen.of(match.game, match.options)
    picture = screen.picture(scene, 80, 24).plain
    assert all(mark in picture for mark in ("64α", "16!", "α 16↔64"))  # danger comes first
    assert Controls.of(screen.game, screen.options).explain("64", scene) == "Cell 64: linked to 16."
    assert "links two cells" in Drawing.of(match.game, match.options).svg(scene)
    assert "16 with 64." in rulebook(match.game, match.options).find("A8").text


@pytest.mark.parametrize("seed", range(5))
def test_no_citizen_is_drawn_onto_a_starting_cell(seed):
    options = {"start_cells": [8, 53], "citizens": 80}
    view = tavoliere.start("alligators", options=options, seed=seed, until="turns").view()
    assert [player["column"] for player in view["players"]] == [[8], [53]]
    assert view["deck_size"] == 90 - 80 - 2


@pytest.mark.parametrize(("game", "players"), [("alligators", 2), ("beast-master", 3)])
def test_a_manhole_still_empties_and_a_spare_cell_keeps_its_card(game, players):
    options = {"start_cells": [12, 53, 8], "start_citizens": [63]}
    view = tavoliere.start(game, players=players, options=options, until="turns").view()
    assert [player["column"] for player in view["players"][:2]] == [[], [53]]
    assert view["discards"] == [12, 53, 63]
