"""People who do not share a screen: asking leave, stand-ins, and undoing a secret choice."""

import pytest

import tavoliere
from tavoliere import PUBLIC, IllegalMove, TavoliereError
from tavoliere.session import Session, StaleChoice
from tavoliere.session.undo import Undo, spans_left

WORKERS = {"workers": {"explore": ["home"], "ship": ["home"], "settle": ["home"]}}


def seated(game, people, **start):
    session = Session(tavoliere.start(game, players=people, **start))
    return session, *map(session.seat, range(people))


def assigning():
    """Three people, each of whom selects and then says `done`."""
    return seated("galaxy", 3, position={"phase": "assign", "players": [WORKERS] * 3})


def walking(dice):
    players = [{"column": [13]}, {"column": [77]}, {"column": [48]}]
    position = {"citizens": [70], "alligators": [], "players": players}
    return seated("alligators", 3, position=position, dice=dice, options={"citizens": 1})


def selection(seat):
    return seat.scene.view["players"][seat.number].get("selection", {}).get("phase")


def test_an_undo_is_free_until_luck_has_been_seen():
    session, anna, _ugo, _eva = walking([2, 1])
    anna.play("to 8")
    assert anna.propose("undo") and session.proposal is None
    anna.play("to 3")  # Ugo rolls
    assert not anna.propose("undo")
    assert (session.proposal.wish, session.proposal.seat) == ("undo", 0)
    assert session.proposal.awaited == {1, 2}


def test_a_proposal_is_carried_by_the_last_to_agree():
    session, anna, ugo, eva = walking([1])
    assert [anna.propose("rematch"), ugo.answer(True), ugo.answer(True)] == [False] * 3
    assert eva.propose("rematch")  # to want the same is to agree
    assert session.proposal is None


def test_a_refusal_stays_in_view_and_cannot_be_answered():
    session, anna, ugo, eva = walking([1])
    anna.propose("rematch")
    assert not ugo.answer(False)
    assert session.proposal.refused_by == 1
    with pytest.raises(StaleChoice):
        eva.answer(True)
    eva.propose("rematch")
    assert session.proposal.is_open and session.proposal.awaited == {0, 1}


def test_a_proposal_lapses_when_it_is_withdrawn_or_somebody_moves():
    session, anna, ugo, _eva = walking([2])
    ugo.propose("rematch")
    assert not ugo.answer(False) and session.proposal is None
    ugo.propose("rematch")
    anna.play("to 8")
    assert session.proposal is None


def test_another_wish_neither_replaces_a_proposal_nor_agrees_to_it():
    session, anna, ugo, _eva = walking([1, 1])
    anna.play("to 8")
    anna.propose("undo")
    assert not ugo.propose("rematch")
    assert (session.proposal.wish, session.proposal.awaited) == ("undo", {1, 2})


def test_an_onlooker_has_no_say():
    session, anna, _ugo, _eva = walking([1])
    anna.propose("rematch")
    with pytest.raises(IllegalMove):
        session.seat(PUBLIC).answer(False)
    assert session.proposal.is_open


def test_a_stand_in_plays_a_seat_until_it_is_given_back():
    session, anna, ugo, eva = walking([1, 1, 1, 1])
    revision = anna.revision
    session.hand_over(0, "random")
    assert not anna.is_asked and anna.revision != revision
    with pytest.raises(TavoliereError, match="Take it back first"):
        anna.play("to 8")
    session.run_bots()
    assert session.to_move == [1]
    assert not ugo.propose("rematch") and eva.answer(True)  # Anna is not waited for
    session.hand_over(0, None)
    ugo.play("to 78")
    eva.play("to 47")
    assert anna.is_asked and session.bot_turn is None
    assert session.players[0].bot is None


def test_a_stand_in_s_thought_is_dropped_if_the_person_comes_back():
    session, anna, _ugo, _eva = walking([1])
    session.hand_over(0, "random")
    turn = session.bot_turn
    session.hand_over(0, None)
    session.play_bot(turn, turn.think())
    assert anna.scene.view["players"][0]["column"] == [13]


@pytest.mark.parametrize(("seat", "bot", "cause"), [(1, "random", "No person"), (0, "x", "No bot")])
def test_only_a_person_s_seat_goes_to_an_installed_bot(seat, bot, cause):
    session = Session(tavoliere.start("alligators", players=["Anna", "@random"]))
    with pytest.raises(TavoliereError, match=cause):
        session.hand_over(seat, bot)
    assert not session.stand_ins


def test_undoing_a_secret_choice_leaves_the_others_theirs():
    session, anna, ugo, _eva = assigning()
    anna.play("select ship home@ship", "done")
    ugo.play("select settle home@settle", "done")
    assert [entry.seat for entry in Undo(session.match, 0, session.people).kept] == [1, 1]
    assert anna.propose("undo") and anna.undo_warning() is None
    anna.undo()
    assert (selection(anna), selection(ugo), session.to_move) == (None, "settle", [0, 2])
    ugo.undo()  # his two moves are still one gesture, though they have moved up in history
    assert (selection(ugo), session.match.length) == (None, 0)


def test_after_the_reveal_an_undo_takes_back_everybody_s_choice():
    session, *seats = assigning()
    for seat in seats:
        seat.play("select explore home@explore", "done")
    undo = Undo(session.match, 0, session.people)
    assert undo.kept == [] and not undo.is_free
    assert "other people's moves" in seats[0].undo_warning()
    seats[0].undo()
    assert [*map(selection, seats)] == [None] * 3


def test_an_open_move_that_somebody_has_answered_is_not_free_to_undo():
    exploring = {"phase": "explore", "players": [{"workers": {"explore": ["home"] * 3}}] * 2}
    session, anna, ugo = seated("galaxy", 2, position=exploring)
    anna.play("stock home")
    assert Undo(session.match, 0, session.people).is_free
    ugo.play("stock home")
    assert not Undo(session.match, 0, session.people).is_free


def test_the_gestures_after_a_gap_in_history_move_up():
    gestures = [range(2), range(2, 5), range(5, 7)]
    assert spans_left(gestures, 2, 3) == [range(2), range(2, 4)]
    assert spans_left(gestures, 4, 3) == [range(2)]
