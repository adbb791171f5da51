"""How a turn feels in any front end: aids, hints, muted questions, news and a shared keyboard."""

import pytest

import tavoliere
from tavoliere import TavoliereError
from tavoliere.display import Controls, Preview, Screen
from tavoliere.display.story import chapters, headlines
from tavoliere.session import Session
from tavoliere.session.keyboard import Keyboard

NAMES = ["Anna", "Ugo"]


def town(dice=(2,), anna=(), ugo=(), aids=True, **position):
    """The alligator on 1 will cross 6, 11, 16 and 21, and stop on 26."""
    players = [{"column": [13], **dict(anna)}, {"column": [77], **dict(ugo)}]
    position = {"citizens": [70], "alligators": [[1]], "players": players, **position}
    match = tavoliere.start(
        "alligators", players=NAMES, position=position, dice=dice, options={"citizens": 1}
    )
    return Session(match, aids=aids)


def galaxy(phase, anna, ugo=(), **position):
    position = {"phase": phase, "players": [anna, dict(ugo) or {"cup": ["home"]}], **position}
    options = {"spare_die": False}
    return Session(tavoliere.start("galaxy", players=NAMES, position=position, options=options))


def assigning(**anna):
    return galaxy("assign", anna, {"workers": {"explore": ["home"]}}).seat(0)


def selecting(seat, phase):
    """The draft after a phase is selected."""
    return next(it for it in seat.gesture().offers if it.spot == f"column {phase}").then()


@pytest.mark.parametrize("aids", [True, False])
def test_the_forecast_and_the_lit_cells_are_aids(aids):
    session = town([1], {"column": [12]}, aids=aids)
    anna = session.seat(0)
    gesture, scene = anna.gesture(), anna.scene
    picture = Screen.of(session.game).preview(gesture.picture, 80, 17).plain
    shown = [
        "11!" in picture,
        "26×" in picture,
        bool(gesture.picture.lit),
        any("alligator" in it.label for it in gesture.offers),
        "pass here" in (Controls.of(session.game).explain("11", scene) or ""),
    ]
    assert shown == [aids] * 5
    assert {it.spot for it in gesture.offers} == {"7", "11", "13", "17"}


def test_without_aids_the_steps_are_still_offered_but_there_is_no_hint():
    session = town(aids=False)
    anna = session.seat(0)
    assert {it.spot for it in anna.gesture().offers} == {"8", "12", "14", "18"}
    for ask in (anna.hint, anna.adviser):
        with pytest.raises(TavoliereError, match="aids are off"):
            ask()
    anna.aids = True
    assert anna.scene.aids and not session.seat(1).scene.aids
    session.aids = False
    assert not anna.aids


def test_a_hint_is_a_whole_walk():
    session = town([3, 1], {"column": [13, 12]}, alligators=[])
    anna = session.seat(0)
    hint = anna.hint()()
    assert len(hint.moves) == 3 and hint.note
    assert hint.picture.path[0] == ("12" if "reverse" in hint.moves else "13")
    anna.choose(hint, anna.revision)
    assert session.to_move == [1]
    assert str(anna.scene.view["players"][0]["column"][0]) == hint.spot == hint.picture.path[-1]


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_every_hint_can_be_played_whole(game):
    match = tavoliere.start(game, players=["Anna", "@random"], seed=3, options={"max_rounds": 7})
    anna = (session := Session(match)).seat(0)
    while session.run_bots() or not session.result:
        hint, length, before = anna.hint()(), match.length, (match.round, match.phase)
        assert isinstance(hint.picture, Preview) and hint.label and hint.note
        anna.choose(hint, anna.revision)
        assert tuple(it.value for it in match.since(length) if it.given) == hint.moves
        if before[1] == "assign":
            assert (match.round, match.phase) != before or not anna.is_asked


def test_a_hinted_assignment_is_shown_as_it_would_be_made():
    anna = assigning(workers={"ship": ["home"], "wild": ["alien"]}, worlds=["gem-world"])
    hint = anna.hint()()
    drafted = hint.picture.scene.view["players"][0]["draft"]
    anna.choose(hint, anna.revision)
    workers = anna.scene.view["players"][0]["workers"]
    placed = [(die, column) for column, dice in workers.items() for die in dice]
    assert sorted(placed) == sorted((it["colour"], it["place"]) for it in drafted)


def test_wild_dice_go_where_there_is_work_and_keep_their_face():
    # Gem World costs 2, and Public Works 1.
    anna = assigning(
        workers={"settle": ["home"], "wild": ["alien"] * 3},
        worlds=["gem-world"],
        developments=["public-works"],
    )
    dice = selecting(anna, "settle").picture.scene.view["players"][0]["draft"]
    assert [it["place"] for it in dice] == ["settle", "settle", "develop", "explore"]
    assert [it["face"] for it in dice] == ["settle", "wild", "wild", "wild"]


@pytest.mark.parametrize(
    ("phase", "player", "note"),
    [
        (
            "settle",
            {"workers": {"settle": ["home", "home", "rare"], "explore": ["alien"]}},
            "Completes Gem World. No work for: Settle [R]."
            " Idle unless selected by others: Explore [A].",
        ),
        ("settle", {"workers": {"settle": ["home"]}}, "Leaves Gem World at 1/2."),
        ("settle", {"workers": {"settle": ["home"]}, "settlers": ["home"]}, "Completes Gem World."),
        (
            "explore",
            {"workers": {"explore": ["home"], "settle": ["home", "rare"]}},
            "Idle unless selected by others: Settle [H][R] (completes Gem World).",
        ),
        (
            "ship",
            {"workers": {"ship": ["rare"], "produce": ["home"]}, "tableau": ["mining-world"]},
            "[R] in Ship will be idle unless Produce takes place."
            " Idle unless selected by others: Produce [H].",
        ),
    ],
)
def test_confirming_says_what_is_completed_and_what_is_idle(phase, player, note):
    assert selecting(assigning(worlds=["gem-world"], **player), phase).offers[0].note == note


PARKED = {"worlds": ["gem-world"], "settlers": ["home"]}


def test_a_muted_question_is_answered_and_an_undo_passes_over_it():
    player = {"workers": {"explore": ["home"]}, "cup": ["home"], **PARKED}
    session = galaxy("explore", player)
    anna = session.seat(0)
    anna.muted = {"recall"}
    anna.play("stock home")
    assert (anna.scene.round, anna.scene.view["players"][0]["settlers"]) == (2, ["home"])
    anna.undo()
    assert anna.request.prompt.name == "explore"
    anna.muted = set()
    anna.play("stock home")
    assert anna.request.prompt.name == "recall"
    anna.muted = {"recall"}
    assert anna.scene.round == 2


def test_a_compulsory_recall_is_asked_all_the_same():
    player = {"worlds": ["mining-world"], "settlers": ["home", "rare"]}
    anna = galaxy("manage", player).seat(0)
    anna.muted = {"recall"}
    assert anna.scene.moves == ["recall home@settlers", "recall rare@settlers"]
    anna.play("recall rare@settlers")
    assert (anna.scene.round, anna.scene.view["players"][0]["settlers"]) == (2, ["home"])
    with pytest.raises(TavoliereError, match="select"):
        anna.muted = {"select"}


def test_the_headlines_of_a_finished_round_lead_with_the_new_tiles():
    ugo = {"workers": {"develop": ["home"]}, "developments": ["public-works"]}
    session = galaxy("assign", {"workers": {"ship": ["home"]}}, ugo)
    session.seat(0).play("select ship home@ship")
    session.seat(1).play("select develop home@develop")
    assert [it.text for it in headlines(session.words, session.seat(0).news(), NAMES)] == [
        "Ugo completes Public Works (1).",
        "Ugo gains $1, and spends $1.",  # G24 recruits the die that paid, and G25 leaves $1
        "Selected: Develop (Ugo), Ship (Anna).",
    ]


def test_a_bite_leads_the_headlines():
    session = town([1, 1, 1], {"column": [27]})
    session.seat(0).play("to 26")
    session.seat(1).play("to 78")
    first, *_others = headlines(session.words, session.seat(0).news(), NAMES)
    assert first.text == "Anna is bitten on 26."


def test_a_repeated_sentence_is_told_once():
    session = galaxy("explore", {"workers": {"explore": ["home"] * 4}})
    (anna := session.seat(0)).play(*["stock home"] * 3)
    (chapter,) = chapters(session.words, anna.news(), NAMES)
    told = [it.text for it in chapter.sentences]
    assert told == ["Anna stocks with a home die, and gains $2 (3 times)."]


def test_a_person_finishes_what_they_can_before_the_keyboard_is_passed():
    player = {"workers": {"explore": ["home"]}, "cup": ["home"], **PARKED}
    session = galaxy("explore", player, player | {"worlds": ["mining-world"]})
    keyboard, script, order = Keyboard(session), Keyboard(session, in_order=True), []
    for move in ("stock home", "stock home", "done"):
        for it in (keyboard, script):
            order.append(it.next.number)
        seat = keyboard.next
        keyboard.hand_over(seat)
        script.hand_over(seat)
        seat.play(move)
    assert (order[::2], order[1::2]) == ([0, 1, 1], [0, 1, 0])


def test_a_card_is_hidden_until_it_is_asked_for():
    session = town([1, 1, 1], {"hand": [41]}, {"hand": [42]})
    keyboard, anna, ugo = Keyboard(session), session.seat(0), session.seat(1)
    assert not keyboard.must_pass(anna)
    keyboard.hand_over(anna)
    assert "hand" not in anna.scene.view["players"][0]
    anna.play("to 8")
    assert not keyboard.must_pass(ugo)
    keyboard.hand_over(ugo)
    assert keyboard.can_peek
    keyboard.peek()
    assert ugo.scene.view["players"][1]["hand"] == [42] and not keyboard.can_peek
    ugo.play("to 78")
    assert keyboard.must_pass(anna)


def test_a_drawn_card_stays_hidden_but_the_others_look_away_for_a_set():
    session = town([2], {"column": [15, 14], "hand": [5, 10, 15]})
    keyboard, anna = Keyboard(session), session.seat(0)
    keyboard.hand_over(anna)
    anna.play("rescue 14")
    assert [it.data for it in anna.news() if it.kind == "drew"] == [{}]
    anna.play("to 20")
    assert anna.request.prompt.name == "play_cards" and keyboard.must_pass(anna)
    keyboard.hand_over(anna)
    assert len(anna.scene.view["players"][0]["hand"]) == 4 and not keyboard.must_pass(anna)


def test_a_card_says_how_near_a_set_is_unless_it_is_a_real_one():
    scene = (session := town(anna={"hand": [6, 26, 33]})).seat(0).scene
    controls = Controls.of(session.game)
    assert controls.explain("card 6", scene).endswith("Towards a set: yellow 2/3 (6 and 26).")
    assert controls.explain("card 6", scene._replace(refereed=True)) is None


def test_a_player_is_invited_to_invent_a_character_until_they_have():
    session = Session(tavoliere.start("alligators", players=NAMES, seed=1))
    anna = session.seat(0)
    card = anna.scene.view["players"][0]["card"]
    assert f"from card {card}: " in session.words.invitation(anna.scene)
    anna.rename("Zed")
    assert session.words.invitation(anna.scene) is None
