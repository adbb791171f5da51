"""A walk in Alligators is a draft, which taps and drags build by steps."""

import random

import pytest

import tavoliere
from tavoliere.display.story import headlines
from tavoliere.language import speaking
from tavoliere.session import Session
from tavoliere.session.menu import Menu


class Walker:
    """On the standard board 13 lies between 12 and 14 on its ray, and 8 and 18 on its ring."""

    def __init__(self, roll, column=(13,), citizens=(70,), alligators=(), rival=77, **options):
        players = [{"column": [*column]}, {"column": [rival]}]
        position = {"players": players, "citizens": [*citizens], "alligators": [*alligators]}
        options = {"citizens": 1} | options
        self.match = tavoliere.start("alligators", position=position, dice=[roll], options=options)
        self.seat = Session(self.match).seat(0)
        self.menu = Menu(self.seat.gesture())

    def tap(self, *cells):
        for cell in cells:
            self.menu.tap([str(cell)])
        return self

    def drag(self, *cells):
        self.menu.trace([str(cell) for cell in cells])
        return self

    @property
    def trail(self):
        return [int(spot) for spot in self.menu.gesture.trail]

    @property
    def lit(self):
        return {int(spot) for spot in self.menu.gesture.picture.lit}

    @property
    def moves(self):
        return list(self.menu.offers[0].moves)


def test_only_the_next_steps_are_lit_and_the_steps_are_counted_down():
    anna = Walker(5, citizens=[14])
    assert (anna.lit, len(anna.menu.offers)) == ({8, 12, 14, 18}, 4)
    assert anna.menu.gesture.question == "You rolled [5]. 5 steps are left."
    assert anna.tap(8).lit == {3, 7, 9}
    assert anna.menu.gesture.question == "You rolled [5]. 4 steps are left."


def test_nothing_is_played_until_a_second_tap_on_the_last_cell():
    anna = Walker(2).tap(8)
    assert anna.menu.confirmed_by(["8"]) is None and anna.menu.confirmed_by(["3"]) is None
    assert anna.tap(3).menu.confirmed_by(["3"]).moves == ("to 8", "to 3")
    view = anna.menu.gesture.picture.scene.view
    assert (view["players"][0]["column"], view["steps"]) == ([3], 0)
    assert anna.match.view()["players"][0]["column"] == [13]


def test_a_far_cell_extends_the_draft_round_a_wall_and_a_cell_of_the_path_goes_back():
    anna = Walker(6, column=[11], rival=12).tap(16, 13)
    assert anna.trail == [11, 16, 17, 18, 13]
    assert anna.tap(17).trail == [11, 16, 17]
    assert anna.tap(11).menu.path == []


def test_a_citizen_is_tapped_and_then_the_landing():
    anna = Walker(1, citizens=[14, 70]).tap(14)
    assert anna.lit == {9, 15, 19}
    assert anna.tap(13).lit == {8, 12, 14, 18}
    assert anna.tap(14, 19).moves == ["jump 14 19"]
    assert anna.menu.gesture.picture.scene.view["citizens"] == [70]


def test_a_jumped_cell_that_the_convoy_has_left_goes_back_to_the_choice_of_a_landing():
    anna = Walker(4, citizens=[14]).tap(14, 19, 24, 14)
    assert (anna.trail, anna.lit) == ([13, 14], {9, 15, 19})


def test_a_far_citizen_is_walked_up_to_and_the_landing_is_left_open():
    anna = Walker(3, citizens=[28]).tap(28)
    assert (anna.trail, anna.lit) == ([13, 18, 23, 28], {27, 29, 33})


def test_a_tap_on_the_tail_rescues_it_or_else_turns_the_convoy_round():
    assert Walker(1, column=[15, 14]).tap(14).moves == ["rescue 14"]
    assert Walker(1, column=[13, 18]).tap(18, 23).moves == ["reverse", "to 23"]
    assert Walker(1, column=[15, 14]).tap(13).moves == ["reverse", "to 13"]


def test_a_walk_may_be_confirmed_where_a_card_is_drawn_or_else_at_its_end():
    assert Walker(2, column=[15, 14]).tap(14, 20).moves == ["rescue 14", "to 20"]
    anna = Walker(2, column=[15, 14]).tap(14)
    anna.seat.choose(anna.menu.offers[0], anna.seat.revision)
    view = anna.match.view()
    assert (len(view["players"][0]["hand"]), view["steps"]) == (1, 1)


def test_a_dead_end_says_what_it_costs():
    anna = Walker(4, blocked=[7, 11, 17]).tap(12)
    assert [offer.label for offer in anna.menu.offers] == ["Confirm: go to 12, lose 3 steps"]


def test_a_drag_goes_on_and_back_ignores_walls_and_never_confirms():
    anna = Walker(3, rival=9).drag(13, 8, 9, 7, 8, 3, 2, 1, 2)
    assert anna.moves == ["to 8", "to 3", "to 2"]
    assert anna.menu.tapped is None and anna.match.view()["steps"] == 3
    assert Walker(2, citizens=[14]).drag(13, 14, 19, 24).moves == ["jump 14 19", "to 24"]


@pytest.mark.parametrize(
    ("setting", "taps", "rule", "words"),
    [
        ({}, [40], "A7", "with the 2 steps"),
        ({}, [70], "A7", "with the 2 steps"),
        ({}, [8, 3, 2], "A7", "no further"),
        ({}, [8, 2], "A8", "2 is not next to 8"),
        ({"rival": 18}, [18], "A9", "Another player"),
        ({"alligators": [[18]]}, [18], "A9", "An alligator"),
        ({}, [13], "A10", "You are on 13"),
        ({}, [0], "A11", "centre"),
        ({"citizens": [14], "blocked": [9, 15, 19]}, [14], "A12", "nowhere to land"),
        ({"citizens": [14], "jump": "straight"}, [14, 19], "A12", "straight beyond"),
        ({"citizens": [14], "rival": 19}, [14, 19], "A9", "Another player"),
        ({"citizens": [14]}, [14, 19, 14], "A16", "inner ring"),
        ({"column": [13, 18, 23]}, [18], "A16", "at an end"),
    ],
)
def test_a_refused_tap_cites_the_rule_that_was_being_tried(setting, taps, rule, words):
    anna = Walker(2, **setting).tap(*taps[:-1])
    before = anna.trail
    refusal = anna.seat.refusal(anna.tap(taps[-1]).menu.tapped, anna.menu.gesture)
    assert (refusal.rule, anna.trail) == (rule, before) and words in refusal.reason


def fewest_steps(match, roll):
    """For each cell that the head can get to without a rescue, by playing every walk."""
    fewest = {}

    def explore(before):
        for move in before.moves(0):
            if move.startswith("rescue"):
                continue
            after = before.copy()
            after.play(0, move)
            played = [it.value for it in after.since(match.length) if it[:2] == ("move", 0)]
            steps = [step for step in played if step != "reverse"]
            for count, step in enumerate(steps, 1):
                fewest[step.args[-1]] = min(count, fewest.get(step.args[-1], roll))
            if after.to_move == [0]:
                explore(after)

    explore(match)
    return fewest


@pytest.mark.parametrize("seed", range(8))
def test_a_tap_reaches_just_the_cells_that_the_rules_allow_and_by_the_fewest_steps(seed):
    luck = random.Random(seed)
    column = luck.choice([[], [13], [14, 13], [24, 23, 18]])
    citizens = luck.sample(sorted({*range(2, 31), *range(44, 56)} - {*column, 6}), 7)
    jump = luck.choice(["any", "straight"])
    anna = Walker(3, column, citizens, [[6, 1]], jump=jump)
    fewest = fewest_steps(anna.match, 3)
    for cell in sorted({*range(1, 91)} - {*citizens, *column}):
        anna.menu.open([])
        assert (cell in anna.tap(cell).trail) == (cell in fewest)
        if cell in fewest:
            assert anna.menu.gesture.picture.path.index(str(cell)) == fewest[cell]


@pytest.mark.parametrize(
    ("language", "told"), [("en", "Anna misses a turn."), ("it", "Anna salta un turno.")]
)
def test_a_missed_turn_is_a_headline(language, told):
    position = {"players": [{"column": [], "wounded": 1}, {"column": [77]}]}
    session = Session(tavoliere.start("alligators", players=["Anna", "Ugo"], position=position))
    with speaking(language):
        lines = headlines(session.words, session.match.events(0), session.names)
    assert told in [line.text for line in lines]
