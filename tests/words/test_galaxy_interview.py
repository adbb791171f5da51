"""The questions of `score galaxy`."""

import pytest

import tavoliere
from tavoliere.display import Words
from tavoliere.display.scores import score_rows

GALAXY = tavoliere.games()["galaxy"]


def answered(*answers, names=("Anna", "Ugo")):
    """The score sheet that exactly these answers give, and the questions that were asked."""
    interview = Words.of(GALAXY).ask_position(names)
    asked = [next(interview)]
    for answer in answers[:-1]:
        asked.append(interview.send(answer))
    with pytest.raises(StopIteration) as end:
        interview.send(answers[-1])
    match = tavoliere.start(GALAXY, players=len(names), position=end.value.value, referee=True)
    return match.opening().score_sheet(), asked


def test_without_a_bonus_or_a_tie_only_tiles_and_chips_are_asked_for():
    sheet, _asked = answered("comet, gem world, mining league", "10", "old earth", "4")
    assert sheet.scores == [10 + 3 + 2 + 6 + 2, 4 + 3]


@pytest.mark.parametrize(
    ("tiles", "answers", "question", "bonus"),
    [
        ("new galactic order", ["4"], "how many military dice has Anna", 4),
        ("galactic exchange", ["5"], "how many colours", 5),
        ("galactic reserves", ["2"], "how many goods", 2),
        ("new galactic order, galactic exchange", ["3 white 1 red"], "which dice", 2 + 2),
        ("new galactic order, galactic reserves", ["3", "1"], "how many military", 2 + 1),
    ],
)
def test_a_bonus_asks_for_what_it_counts(tiles, answers, question, bonus):
    sheet, asked = answered(f"gem world, {tiles}", "0", "old earth", "0", *answers)
    assert question in asked[4].text
    assert sheet.scores == [2 + 6 * len(tiles.split(",")) + bonus, 3]


def test_a_tie_asks_the_leaders_alone_and_changes_no_bonus():
    # Anna has 6 for the tile and 2 for three military dice. Ugo has 3 and 5 chips.
    tableaux = ["new galactic order", "0", "old earth", "5", "gem world", "0"]
    sheet, asked = answered(*tableaux, "3", "5", "1", "2", "5", names=("Anna", "Ugo", "Eva"))
    assert (sheet.scores, sheet.leaders) == ([8, 8, 2], [1])
    assert "tied" in asked[7].text and not any("Eva" in question.text for question in asked[6:])
    assert score_rows(sheet, GALAXY)[-1].values == [6, 7, None]


def test_a_cup_holds_no_more_dice_than_were_listed():
    anna = ["new galactic order, galactic exchange", "0"]
    sheet, asked = answered(*anna, "old earth", "10", "2 home", "3", "2", "0", "1", "0")
    assert "0 to 2" in asked[6].problem
    assert (sheet.scores, sheet.leaders) == ([13, 13], [0])


@pytest.mark.parametrize(
    "again", ["2", "world", "gem world", "comet, gem world, mining league"], ids=str
)
def test_only_the_ambiguous_name_is_asked_again(again):
    sheet, asked = answered("comet, gem, mining league", again, "10", "old earth", "4")
    assert "1) Blaster Gem Mines or 2) Gem World" in asked[1].problem
    assert asked[1].text.startswith('Which tile is "gem"?')
    assert sheet.scores == [23, 7]


def test_a_name_can_be_left_out_or_split_in_two():
    sheet, _asked = answered(
        "comet gem world, oops", "comet, gem world", "-", "0", "old earth", "0"
    )
    assert sheet.scores == [3 + 2, 3]


def test_a_script_may_tell_all_about_each_player_in_turn():
    anna = [
        "new galactic ord, gem world, reserves",
        "10",
        "2 red, home",
        "military",
        "military",
        "3",
    ]
    sheet, asked = answered(*anna, "old earth", "4", "1 home", "", "none", "0")
    assert not any(question.problem for question in asked)
    # Chips, tiles of 6, 2 and 6, four military dice as two groups of three, and one good.
    assert sheet.scores == [10 + 14 + 4 + 1, 4 + 3]
    assert list(sheet.tie_breaks[0].values) == [3 + 3, 1]


def test_bad_answers_are_explained_and_asked_again():
    tableaux = ["", "galactic", "gem wrold", "gem world, conscription", "-"]
    rest = ["3 home", "2 home", "home", "3 pink", "", "11", "10"]
    ugo = ["gem world", "old earth", "0", "", "", "", "0"]
    _sheet, asked = answered(*tableaux, "-1", "1", *rest, *ugo)
    causes = ["starting tiles", "could be", '"Gem World"', "other side", '"-1"', "only 1 good"]
    causes += ["pink", "0 to 10", "named already"]
    for problem, cause in zip(
        [question.problem for question in asked if question.problem], causes, strict=True
    ):
        assert cause in problem
