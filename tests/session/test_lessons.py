"""The bundled lessons, taken through the reader's seat."""

import re

import pytest

import tavoliere
from tavoliere import IllegalMove, TavoliereError
from tavoliere.files.lessons import read_lesson
from tavoliere.language import speaking
from tavoliere.plugins.registry import find_game
from tavoliere.session import StaleChoice
from tavoliere.session.guide.proof import proven_lesson
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.menu import Menu

GAMES = ["alligators", "galaxy"]


def guided(game, step=1):
    return GuidedSession(read_lesson(find_game(game)), step)


def press(lesson, *labels):
    """Choose the offers that start with these words, and then the first until something happens."""
    seat, labels = lesson.reader, [*labels]
    gesture = seat.gesture()
    while gesture:
        label = labels.pop(0) if labels else ""
        offer = next(it for it in gesture.offers if it.label.startswith(label))
        gesture = seat.choose(offer, seat.revision)
    lesson.run_bots()


@pytest.mark.parametrize("game", GAMES)
def test_first_offers_take_a_reader_through_every_step_to_the_expected_position(game):
    lesson, steps = guided(game), []
    assert lesson.guidance.move, "the reader moves at once"
    while not lesson.is_finished:
        steps.append(lesson.guidance.step)
        press(lesson)
    assert steps == [*range(1, lesson.guidance.steps + 1)]
    own = lesson.match.view()["players"][0]
    assert own["saved" if game == "alligators" else "chips"] == (4 if game == "alligators" else 2)
    assert lesson.real_players == ["Player 1", "@easy"]


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_translated_and_fits_a_small_terminal(game):
    lesson = proven_lesson(find_game(game))
    for step in lesson.steps:
        with speaking("it"):
            say, do = map(lesson.game.gettext, (step.say, step.do))
        assert say != step.say and (do != step.do or not do)
        assert max(len(say), len(step.say)) <= 200 and max(len(do), len(step.do)) <= 76


def test_the_wanted_spot_is_first_and_alone_lit_and_the_other_offers_stay():
    gesture = guided("alligators").reader.gesture()
    assert (gesture.offers[0].spot, gesture.picture.lit) == ("76", ("76",))
    assert "72" in [it.spot for it in gesture.offers]


def tap_and_confirm(lesson, cells):
    seat = lesson.reader
    menu = Menu(seat.gesture())
    for cell in cells:
        menu.tap([cell])
        assert menu.tapped is None, cell
    assert menu.offers[0].label.startswith("Conf")
    seat.choose(menu.offers[0], seat.revision)
    lesson.run_bots()


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("step", [1, 4, 7, 8, 10, 12, 13])
def test_the_cells_that_a_step_names_are_tapped_in_that_order(step, language):
    with speaking(language):
        lesson = guided("alligators", step)
        tap_and_confirm(lesson, re.findall(r"\d+", lesson.reader.request.question))
    assert lesson.guidance.step == step + 1


@pytest.mark.parametrize(
    ("step", "cells"), [(1, ["82"]), (1, ["72", "77", "82"]), (7, ["83", "84", "79", "80"])]
)
def test_far_cells_and_other_ways_do_as_well(step, cells):
    lesson = guided("alligators", step)
    tap_and_confirm(lesson, cells)
    assert lesson.guidance.step == step + 1


def test_the_dead_end_has_the_walls_that_the_lesson_names_and_the_hint_is_a_whole_walk():
    lesson = guided("alligators", 12)
    view = lesson.match.view()
    assert any(83 in body for body in view["alligators"])
    assert view["players"][1]["column"] == [79]
    assert guided("alligators", 14).reader.hint()().moves == ("jump 10 5", "rescue 10")


@pytest.mark.parametrize(
    ("typed", "reason", "rule"),
    [
        ("to 72, to 73, to 74", "goes another way. Step to 76", None),
        ("to 26", "goes another way", None),  # no two steps lead from there to 82
        ("to 77", "77", "A8"),
        ("to 66", "66", "A9"),
    ],
)
def test_a_wrong_move_is_explained_and_changes_nothing(typed, reason, rule):
    lesson = guided("alligators")
    before = lesson.match.view(), lesson.match.length, lesson.guidance, lesson.reader.revision
    with pytest.raises(IllegalMove, match=reason) as refused:
        lesson.reader.enter(typed)
    assert refused.value.rule == rule
    after = lesson.match.view(), lesson.match.length, lesson.guidance, lesson.reader.revision
    assert after == before
    press(lesson)
    assert lesson.guidance.step == 2


def test_any_route_to_the_same_position_will_do_even_a_step_at_a_time():
    lesson = guided("alligators")
    lesson.reader.enter("to 72")
    assert (lesson.guidance.step, lesson.guidance.move) == (1, "to 77")
    assert lesson.reader.gesture().offers[0].spot == "82"
    lesson.reader.undo()
    assert lesson.match.view()["players"][0]["column"] == [71]
    for move in ("to 72", "to 77", "to 82"):
        lesson.reader.enter(move)
    assert lesson.guidance.step == 2


def test_a_draft_that_has_strayed_is_refused_and_its_first_offer_still_goes_on():
    lesson = guided("galaxy", 3)
    with pytest.raises(IllegalMove, match="Pick Explore"):
        press(lesson, "Select Ship", "Confirm")
    press(lesson, "Select Ship", "Do it for me")
    assert set(lesson.match.view()["selected"]) == {"explore", "develop", "settle"}


def test_no_move_is_played_while_the_lesson_only_talks_and_no_step_is_passed_twice():
    lesson = guided("alligators", 3)
    with pytest.raises(IllegalMove, match="Go on with the lesson"):
        lesson.reader.enter("jump 87 88")
    offer, revision = lesson.reader.gesture().offers[0], lesson.reader.revision
    lesson.reader.choose(offer, revision)
    with pytest.raises(StaleChoice):
        lesson.reader.choose(offer, revision)
    assert lesson.guidance.step == 4


def test_undo_goes_back_a_step_at_a_time_to_the_start():
    lesson = guided("alligators", 4)
    for step in (3, 2, 1):
        lesson.reader.undo()
        assert lesson.guidance.step == step
    assert 33 in lesson.match.view()["citizens"]
    with pytest.raises(TavoliereError, match="nothing to undo"):
        lesson.reader.undo()


def test_a_readers_own_settings_cannot_derail_a_lesson():
    lesson = guided("galaxy", 11)
    lesson.reader.muted, lesson.reader.aids = {"recall"}, False
    press(lesson)
    assert (lesson.reader.request.prompt.name, lesson.reader.aids) == ("recall", True)


@pytest.mark.parametrize("variant", ["village", "partners", "partners+swarm", "named alike"])
def test_a_variant_is_not_taught_its_parents_rules(variant):
    alike = tavoliere.games()["alligators"].extend(id="alligators", title="Mine")
    with pytest.raises(TavoliereError, match=r"no guided game.*tavoliere learn alligators"):
        read_lesson(alike if variant == "named alike" else find_game(variant))
