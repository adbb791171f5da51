"""A session with no front end: several people at once, their news, undo and storage."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import tavoliere
from tavoliere import PUBLIC, TavoliereError
from tavoliere.session import Session, StaleChoice, Storage

EXPLORING = {
    "phase": "explore",
    "players": [{"workers": {"explore": ["home"] * 3}}, {"workers": {"explore": ["home"] * 3}}],
}


def explorers(storage=None):
    session = Session(tavoliere.start("galaxy", position=EXPLORING), storage)
    return session, session.seat(0), session.seat(1)


def credits(seat):
    return seat.scene.view["players"][seat.number]["credits"]


def test_another_seat_s_move_or_undo_does_not_spoil_a_choice():
    _session, anna, ugo = explorers()
    revision = anna.revision
    ugo.play("scout home")
    ugo.undo()
    ugo.play("stock home")
    anna.play("stock home", revision=revision)
    assert (credits(anna), credits(ugo)) == (3, 3)


def test_a_repeated_answer_is_refused_even_if_the_menu_is_the_same():
    _session, anna, _ugo = explorers()
    revision, menu = anna.revision, anna.scene.moves
    anna.play("stock home", revision=revision)
    assert anna.scene.moves == menu
    for answer in (
        lambda: anna.enter("stock home", revision),
        lambda: anna.play("stock home", revision=revision),
    ):
        with pytest.raises(StaleChoice):
            answer()
    assert credits(anna) == 3


def test_a_refused_move_leaves_the_revision_alone():
    _session, anna, _ugo = explorers()
    revision = anna.revision
    with pytest.raises(tavoliere.IllegalMove):
        anna.play("stock home", "stock alien", revision=revision)
    assert (anna.revision, credits(anna)) == (revision, 1)


def test_news_is_told_once_and_holds_no_secret_of_another():
    session, anna, ugo = explorers()
    for seat in (anna, ugo, session.seat(PUBLIC)):
        seat.news()
    ugo.play("scout home")
    drawn = [
        ["tile" in it.data for it in seat.news() if it.kind == "drew"]
        for seat in (anna, anna, ugo, session.seat(PUBLIC))
    ]
    assert drawn == [[False], [], [True], [False]]
    assert "hand" not in anna.scene.view["players"][1]


def test_undo_takes_back_a_gesture_or_one_move():
    _session, anna, _ugo = explorers()
    anna.play("stock home", "stock home")
    anna.undo(gesture=False)
    assert credits(anna) == 3
    anna.undo()
    anna.play("stock home", "stock home")
    anna.undo()
    assert credits(anna) == 1
    with pytest.raises(TavoliereError, match="nothing to undo"):
        anna.undo()


def test_a_bot_s_move_is_dropped_if_an_undo_came_while_it_thought():
    position = {"citizens": [70], "players": [{"column": [13]}, {"column": [77]}]}
    match = tavoliere.start("alligators", players=["A", "@random"], position=position, dice=[1, 1])
    session = Session(match)
    session.seat(0).play("to 8")
    turn = session.bot_turn
    session.seat(0).undo()
    session.seat(0).play("to 18")
    session.play_bot(turn, turn.think())
    assert session.seat(PUBLIC).scene.view["players"][1]["column"] == [77]


def test_any_storage_gets_each_move_of_a_person():
    class Memory(Storage):
        def __init__(self):
            self.lengths = []

        def write(self, match):
            self.lengths.append(match.length)

    session, anna, ugo = explorers(storage := Memory())
    anna.play("stock home")
    ugo.play("stock home")
    session.save()
    assert (storage.lengths, session.saved) == ([1, 2], True)


def test_a_referee_s_offers_are_answers_and_not_moves():
    position = {"citizens": [70], "players": [{"column": [13]}, {}]}
    match = tavoliere.start("alligators", position=position, draws=[60], referee=True)
    anna, ugo = map(Session(match).seat, (0, 1))
    assert (anna.is_asked, ugo.is_asked, ugo.gesture().offers) == (True, False, [])
    offers = anna.gesture().offers
    assert [(it.moves, it.answer) for it in offers] == [((), (face,)) for face in range(1, 7)]
    anna.choose(offers[3], anna.revision)
    assert anna.scene.view["steps"] == 4


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_a_whole_game_of_gestures_needs_no_terminal_library(game):
    script = f"""
import sys, tavoliere
from tavoliere.session import Session
match = tavoliere.start("{game}", players=["Anna", "@random"], options={{"max_rounds": 3}})
session = Session(match)
anna = session.seat(0)
while session.run_bots() or not session.result:
    gesture = anna.gesture()
    while gesture:
        gesture = anna.choose(gesture.offers[0], anna.revision)
print([name for name in ("rich", "textual", "typer") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_no_front_end_touches_the_real_match():
    root = Path(__file__).parents[2] / "cli/tavoliere_cli"
    files = [*root.glob("linemode/*.py"), *root.glob("fullscreen/*.py")]
    files += root.parent.glob("tavoliere_web/table/*.py")
    assert [
        it.name for it in files if re.search(r"session\.match|_host", it.read_text("utf-8"))
    ] == []
