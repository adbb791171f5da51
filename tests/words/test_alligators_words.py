import pytest

import tavoliere
from tavoliere.display import Scene, Words
from tavoliere.display.story import headlines
from tavoliere.language import speaking


def town(column=(8,), dice=(3,), draws=(), hand=(), options=None, **position):
    """Anna to move, with no alligators unless given, and no new citizen to come."""
    position = {"citizens": [13, 70], "alligators": []} | position
    position["players"] = [{"column": list(column), "hand": list(hand)}, {"column": [77]}]
    match = tavoliere.start(
        "alligators",
        players=["Anna", "Ugo"],
        position=position,
        dice=dice,
        draws=draws,
        options={"citizens": 1} | (options or {}),
    )
    return match, Words.of(match.game, match.options)


def story(match, words, seat=0):
    return [told.text for told in words.story(match.events(seat), match.names)]


def test_a_rescue_is_told_once_step_by_step():
    match, words = town(dice=[3, 1], draws=[60])
    for move in ("jump 13 14", "to 15", "to 20"):
        match.play(0, move)
    assert story(match, words)[:3] == [
        "Anna rolls 3.",
        "Anna jumps the citizen on 13 and lands on 14.",
        "Anna walks from 14 to 20, by way of 15.",
    ]
    match, words = town(column=[15, 14], dice=[1, 1], draws=[60])
    match.play(0, "rescue 14")
    rescue = "Anna rescues the citizen on 14, for 1 in all."
    assert story(match, words)[1:3] == [rescue, "Anna draws card 60."]
    assert story(match, words, seat=1)[1:3] == [rescue, "Anna draws a card."]


def test_a_headline_counts_citizens_so_that_it_does_not_read_as_a_cell():
    match, words = town(column=[15, 14], dice=[1, 1], draws=[60])
    match.play(0, "rescue 14")
    lines = headlines(words, match.events(0), match.names)
    assert "Anna rescues 1 citizen, for 1 in all." in [line.text for line in lines]


def test_it_is_a_convoys_rear_piece_that_is_said_to_move():  # A13, A14
    for move, sentence in (
        ("to 9", "Anna's rear piece moves from 3 to 9, and is the new head."),
        ("jump 13 14", "Anna's rear piece leaves 3, jumps 13 and lands on 14."),
    ):
        match, words = town(column=[8, 3], dice=[1, 1])
        match.play(0, move)
        assert story(match, words)[1] == sentence


def test_the_alligators_crawl_before_they_bite():
    match, words = town(column=[23], citizens=[13, 18, 70], alligators=[[8]], phase="alligators")
    assert story(match, words)[:4] == [
        "An alligator crawls from 8 to 33.",
        "The citizens on 13 and 18 are eaten.",
        "An alligator bites Anna on 23: back to the centre, to miss 1 turn.",
        "Anna misses this turn, to recover.",
    ]
    with speaking("it"):
        assert story(match, words)[1] == "I cittadini in 13 e 18 vengono mangiati."


def test_the_question_counts_the_steps():
    match, words = town(dice=[2])
    for expected in ("Take a step: 2 steps left.", "Take a step: it is your last."):
        assert words.question(match.prompt(0), Scene.of(match, 0)) == expected
        match.play(0, match.moves(0)[0])


def test_a_last_step_into_danger_says_so():
    match, words = town(dice=[1], alligators=[[2]])
    told = {move: words.move(move, Scene.of(match, 0)) for move in match.moves(0)}
    assert told["to 7"] == "Step to 7 (in an alligator's path)"
    assert told["to 9"] == "Step to 9"


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        *(
            (line, ["to 9", "to 14", "to 19"])
            for line in ("9 14 19", "to 9 14 19", "TO 9, to 14;19", "9,14,19", "9->14->19")
        ),
        ("jump 13 14 to 19 rescue 13", ["jump 13 14", "to 19", "rescue 13"]),
        ("jump 13, 14, 19", ["jump 13 14", "to 19"]),
        ("13 14 15", ["jump 13 14", "to 15"]),
        ("to 13 14", ["to 13", "to 14"]),
        ("reverse 9 done", ["reverse", "to 9", "done"]),
        ("play 43, 3, 18", ["play 3 18 43"]),
        ("to 9 swim 4 far, 14", ["to 9", "swim 4 far", "to 14"]),
        ("jump 13", ["jump 13"]),
        ("to nowhere", ["to nowhere"]),
        (" , ", []),
    ],
)
def test_a_typed_walk(line, moves):
    match, words = town()
    assert words.sequence(line, Scene.of(match, 0)) == moves


def test_sets_are_typed_in_any_order_and_grouped_by_what_they_share():
    match, words = town(dice=[1], hand=[5, 10, 15, 20])
    match.play(0, "to 9")
    scene = Scene.of(match, 0)
    assert words.sequence("15 5 10", scene) == ["play 5 10 15"]
    assert words.move(scene.moves[0], scene) == "Discard 5, 10 and 15 and take another turn (red)"
    assert [(group.title, len(group.moves)) for group in words.groups(scene)] == [
        ("With card 5", 3),
        ("With card 10", 1),
        ("Or", 1),
    ]


def test_a_character_is_named_after_its_card_until_it_is_renamed():
    match = tavoliere.start("alligators", players=2, options={"citizens": 1}, draws=[50, 2, 3])
    words = Words.of(match.game, match.options)
    match.rename(1, "Nonna")
    scene = Scene.of(match)
    assert [words.persona(scene, seat) for seat in (0, 1)] == ["Baker in Pyjamas", "Nonna"]


def test_cards_are_looked_up_and_only_the_stand_in_is_translated():
    _match, words = town()
    assert words.look_up("Card 1").endswith("Colour: yellow. Signs: moon, bell, owl, pear.")
    assert [words.look_up(name) for name in ("card 0", "card 91", "1")] == [None] * 3
    rows = [{"number": n, "colour": "red", "corners": ["sun"] * 4} for n in range(1, 91)]
    _match, own = town(options={"cards": rows})
    with speaking("it"):
        assert words.look_up("carta 1").endswith("giallo. Segni: luna, campana, gufo, pera.")
        assert own.look_up("card 1").endswith("red. Segni: sun, sun, sun, sun.")


def test_asking_for_a_position_asks_again_after_a_bad_answer():
    interview = town()[1].ask_position(["Anna", "Ugo"])
    first = next(interview)
    again = interview.send("many")
    assert (again.text, first.problem) == (first.text, "")
    assert '"many"' in again.problem
    assert "Ugo" in interview.send(" 7 ").text
    with pytest.raises(StopIteration) as end:
        interview.send("0")
    assert end.value.value == {"players": [{"saved": 7}, {"saved": 0}]}


def test_a_huge_hand_has_a_group_for_each_lowest_card():
    match, words = town(dice=[1], hand=range(1, 27))
    match.play(0, "to 9")
    scene = Scene.of(match, 0)
    *sets, _decline = words.groups(scene)
    assert len(scene.moves) > 100 and len(sets) <= 24
    assert sets[0].title == "With card 1"
    assert dict(sets[4].moves)["play 5 10 15"] == "5+10+15 (red)"


def test_a_jump_is_told_under_its_own_rule():
    match = tavoliere.start(
        "alligators",
        dice=[3],
        options={"citizens": 2},
        position={"citizens": [13, 70], "players": [{"column": [8]}, {"column": [77]}]},
    )
    before = len(match.events())
    match.play(0, "jump 13 14")
    told = Words.of(match.game, match.options).story(match.events()[before:], match.names)
    assert [line.event.rule for line in told] == ["A12"]
