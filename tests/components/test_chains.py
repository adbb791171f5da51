"""A piece that must go on is led along in one draft, as in Draughts."""

import tavoliere
from components.traditional import traditional
from tavoliere.session import Session
from tavoliere.session.menu import Menu


def drafting(monkeypatch, *rivals):
    """The man on 11 can jump 17 to 23. From there it can jump 29 to 35, and 19 to 15."""
    position = {"players": [{"men": [11]}, {"men": [*rivals]}]}
    match = tavoliere.start(traditional("draughts", monkeypatch), position=position)
    seat = Session(match).seat(0)
    return match, seat, Menu(seat.gesture())


def test_jumps_that_fork_are_one_draft_which_is_dragged_out_and_confirmed_once(monkeypatch):
    match, seat, menu = drafting(monkeypatch, 7, 17, 19, 29)
    menu.trace(["11", "17", "23"])
    assert (menu.gesture.trail, menu.gesture.picture.lit) == (("11", "23"), ("15", "35"))
    menu.tap(["11"])
    assert menu.held == ("11",)
    menu.trace(["23", "29", "35"])
    assert match.view()["players"][0]["men"] == [11]
    seat.choose(menu.confirmed_by(["35"]), seat.revision)
    assert [player["men"] for player in match.view()["players"]] == [[], [7, 19]]


def test_a_jump_shows_the_forced_ones_that_follow_it(monkeypatch):
    _match, _seat, menu = drafting(monkeypatch, 7, 17, 29, 45)
    menu.trace(["11", "23"])
    assert menu.pictures[0].path == ("11", "23", "35")
