"""The SVG names the same spots as the terminal's picture, and draws drafts."""

import random
from xml.etree import ElementTree

import pytest

import tavoliere
from tavoliere.display import Drawing, Screen
from tavoliere.session import Session


def svg_spots(svg):
    return {it.get("data-spot") for it in ElementTree.fromstring(svg).iter()} - {None}


def terminal_spots(text):
    styles = (span.style for span in text.spans if not isinstance(span.style, str))
    return {style.meta["spot"] for style in styles if "spot" in style.meta}


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_both_pictures_have_the_spots_of_the_offers_and_of_each_other(game):
    match, picker = tavoliere.start(game, players=3, seed=4), random.Random(4)
    screen, drawing, drafts = Screen.of(match.game), Drawing.of(match.game), 0
    for _move in range(150):
        if not match.to_move:
            break
        seat = Session(match).seat(match.to_move[0])
        if picker.random() < 0.3:
            gesture = seat.gesture()
            if gesture.picture:
                text, svg = (
                    screen.preview(gesture.picture, 160, 70),
                    drawing.preview(gesture.picture),
                )
                drafts += 1
            else:
                text, svg = screen.picture(seat.scene, 160, 70), drawing.svg(seat.scene)
            assert {it.spot for it in gesture.offers} - {None} <= svg_spots(svg)
            # A terminal draws the columns even when they are empty.
            assert {it for it in terminal_spots(text) if not it.startswith("column")} <= svg_spots(
                svg
            )
            assert svg_spots(svg) <= terminal_spots(text)
        match.play(seat.number, picker.choice(match.moves(seat.number)))
    assert drafts


def test_the_svg_of_a_draft_has_its_die_in_the_new_column():
    player = {"workers": {"ship": ["rare"]}}
    match = tavoliere.start("galaxy", position={"phase": "assign", "players": [player, player]})
    first = Session(match).seat(0).gesture()
    explore = next(it for it in first.offers if it.spot == "column explore").then()

    def column_of_die(preview):
        svg = ElementTree.fromstring(Drawing.of(match.game).preview(preview))
        holders = (it for it in svg.iter() if it.find(".//*[@data-spot='worker 0']") is not None)
        return [it.get("data-spot") for it in holders if it.get("data-spot")]

    assert column_of_die(first.picture) == ["column ship"]
    assert column_of_die(explore.picture) == ["column explore"]
