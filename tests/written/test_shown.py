"""What people see of a file's rules, and how they answer them."""

import json
import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from rich.console import Console

import tavoliere
from authors.skirmish import SKIRMISH
from components.parlour import PARLOUR
from tavoliere import PUBLIC
from tavoliere.display import Drawing, Scene, Screen
from tavoliere.display.written_controls import controls_of
from tavoliere.display.written_pages import written_pages
from tavoliere.language import speaking
from tavoliere.plugins.registry import find_game
from tavoliere.session import Session
from tavoliere.session.keyboard import Keyboard
from tavoliere_cli import main
from tavoliere_cli.scaffolds.plugin import extension_files
from tavoliere_cli.views.pictures import picture
from tavoliere_web.worker.shelf import Shelf, recipe
from written.files import NAMES, town, variant
from written.test_rules import STORM

ANY_GAME = """
    rules = [{ when = "setup", each = true, do = [{ draw = "tricks" }, { points = 40 }] }]
    counters.jokers = { each = true, start = 7 }
    decks.weather = { use = "event", cards = [{ title = "Drizzle" }] }
    [decks.tricks]
    use = "action"
    cards = [{ title = "Big bribe", copies = 6, do = [{ points = 2 }] }]
"""
TOLL = """
    terrain.gate = { cells = [9] }
    rules = [{ when = "stepped", ask = true, if = { on = "gate" }, do = [{ points = 1 }] }]
"""


def seen(match, onlooker):
    """The text of the picture in a terminal, and of the SVG."""
    scene, console = Scene.of(match, onlooker), Console(width=80)
    with console.capture() as capture:
        console.print(picture(Screen.of(match.game, match.options), scene, 80, 24))
    svg = Drawing.of(match.game, match.options).svg(scene)
    return capture.get(), " ".join(ElementTree.fromstring(svg).itertext())


def at_the_offer(game):
    match = tavoliere.start(variant(ANY_GAME, extends=game), players=NAMES, seed=1)
    while "use big-bribe" not in match.moves(0):
        seat = match.to_move[-1]
        match.play(seat, match.moves(seat)[-1])
    return match


@pytest.mark.parametrize("game", ["alligators", "galaxy", "parlour", "skirmish"])
def test_any_game_shows_counters_and_cards_and_a_card_is_tapped(game, install):
    install(SKIRMISH if game == "skirmish" else PARLOUR)
    match = at_the_offer(game)
    for text in seen(match, 0):
        assert all(word in text for word in ("Jokers", "Drizzle", "Big bribe"))
    session = Session(match)
    seat = session.seat(0)
    use, decline = seat.gesture().offers
    assert (use.label, decline.label) == ("Use Big bribe", "Use no card")
    explanation = controls_of(match.game, match.options).explain(use.spot, seat.scene)
    assert explanation == "Big bribe. Its holder gains 2 points."
    before = match.score_sheet().scores[0]
    seat.choose(use, seat.revision)
    assert session.match.score_sheet().scores[0] == before + 2


def test_an_onlooker_sees_the_points_and_no_hand():
    for text in seen(at_the_offer("alligators"), PUBLIC):
        assert "40 points" in text
        assert "Big bribe" not in text


def test_safe_cells_have_a_mark_of_their_own():
    match = town('rules = [{ change = "safe", to = true, if = { cell = 19 } }]')
    scene = Scene.of(match, 0)
    assert scene.view["safe"] == [19]
    terminal, svg = seen(match, 0)
    assert "19⌂" in terminal
    assert "safe" in svg
    assert "cell is safe" in controls_of(match.game, match.options).explain("19", scene)


def test_closed_cells_are_seen_to_be_closed():
    match = town(STORM, draws=["fog"])
    terminal, svg = seen(match, 0)
    assert "#7≈" in terminal
    assert "closed" in svg
    explanation = controls_of(match.game, match.options).explain("7", Scene.of(match, 0))
    assert explanation == "Cell 7: closed, flood. Every cell of “Flood” is closed."


def test_a_walk_stops_at_a_question_and_goes_on_at_a_shared_keyboard():
    session = Session(town(TOLL, dice=[3]))
    keyboard, seat = Keyboard(session), session.seat(0)
    (walk,) = next(it for it in seat.gesture().offers if it.spot == "9").then().offers
    assert walk.label == "Confirm: go to 9, then 2 more steps"
    seat.choose(walk, seat.revision)
    assert not keyboard.must_pass(seat)
    yes, no = seat.gesture().offers
    assert (yes.label, no.label) == ("Yes: Anna gains 1 point", "No")
    assert seat.hint()().moves == ("yes",)
    seat.choose(yes, seat.revision)
    assert seat.gesture().question.endswith("2 steps are left.")
    seat.undo()
    assert session.match.moves(0) == ["yes", "no"]


def test_a_referee_is_asked_for_cards_by_title():
    text = 'decks.d = { use = "role", cards = [{ title = "Old salt" }, { title = "Cook" }] }'
    match = tavoliere.start(variant(text), players=NAMES, referee=True)
    while isinstance(match.luck.source[0], int):
        match.supply(match.luck.source[-1])
    session = Session(match)
    seat = session.seat(0)
    assert {offer.label for offer in seat.gesture().offers} == {"Old salt", "Cook"}
    seat.enter("old s")
    assert "[Old salt]" in seen(session.match, 0)[0]


def test_the_board_and_every_copy_of_a_card_can_be_printed():
    game = variant(STORM)
    assert Drawing.of(game).picture("board").count(">≈<") == 3 + 1  # and once in the key
    titles = [exhibit.title.partition(".")[0] for exhibit in written_pages(game)[0].exhibits]
    assert titles == ["Fog"] * 2 + ["Downpour"] * 3 + ["Breath"] * 6 + ["Flood"]


def test_the_shelf_keeps_a_title_in_both_languages():
    entries = json.loads(json.dumps({"storm": {"game": recipe(variant(STORM))}}))
    with speaking("it"):
        assert Shelf(entries).game("storm").name == "Notte di tempesta"


def test_a_games_words_are_listed(capsys):
    assert main(["games", "alligators", "--rules"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "wounded (cell) When a player is wounded." in text
    assert "speed (cell, length) An alligator's speed: from 0 to 100." in text
    assert "points That player gains N points." in text


@pytest.mark.parametrize(("game", "rules"), [("alligators", 5), ("galaxy", 4)])
def test_the_scaffolds_examples_work_when_uncommented(game, rules):
    assert main(["scaffold", "mine", "--extends", game]) == 0
    text = re.sub(r"(?m)^# (\[|  )", r"\1", Path("mine.toml").read_text("utf-8"))
    Path("mine.toml").write_text(text, "utf-8")
    assert len(tomllib.loads(text)["rules"]) == rules
    match = tavoliere.start(find_game("mine.toml"), seed=1)
    while not match.result:
        seat = match.to_move[0]
        match.play(seat, match.moves(seat)[0])
    assert match.round <= 10


def test_a_plugin_keeps_the_rules_of_the_variant_that_it_extends():
    storm = variant(STORM)
    module = {"__name__": __name__}
    exec(extension_files("mine", "Mine", storm)["tavoliere_mine/__init__.py"], module)
    assert module["GAME"].written == storm.written
