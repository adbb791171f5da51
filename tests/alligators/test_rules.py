"""The rules of Alligators that a scenario cannot show, and the pages and variants beside them."""

import re
import tomllib
from collections import Counter
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest

import tavoliere
from tavoliere import IllegalMove, TavoliereError

PLUGIN = Path(str(files("tavoliere_alligators")))
RULES = [f"A{number}" for number in range(1, 25)]
VARIANTS = sorted(path.stem for path in (PLUGIN / "variants").glob("*.toml"))
CITIZENS = [3, 9, 17, 25, 31, 38, 49, 57, 63, 70, 78, 86]


def start(*, players=2, **given):
    return tavoliere.start("alligators", players=players, **given)


def position(mine, **rest):
    """The first player as given, and the second out of the way."""
    return {"players": [mine, {"column": [27]}], **rest}


def legal(match):
    return {str(move) for move in match.moves(match.to_move[0])}


def after_one_step(hand, **options):
    """A match in which the first player has finished a turn, and holds this hand."""
    where = position({"column": [58], "hand": hand})
    match = start(position=where, options=options, dice=[1, 3], draws=[88, 89])
    match.play(0, "to 63")
    return match


def write_deck(path, colours=None, corners=None):
    """A deck in which cards share only the colours and the corners that are given."""
    rows = ["number,colour,corner1,corner2,corner3,corner4"]
    for n in range(1, 91):
        signs = (corners or {}).get(n, [f"{letter}{n}" for letter in "abcd"])
        rows.append(",".join([str(n), (colours or {}).get(n, f"shade{n}"), *signs]))
    path.write_text("\n".join(rows), encoding="utf-8")
    return str(path)


def random_result(game, players, seed):
    match, pick = tavoliere.start(game, players=players, seed=seed), Random(seed)
    while match.result is None:
        seat = match.to_move[0]
        match.play(seat, pick.choice(match.moves(seat)))
    return match.result.reason, match.round


@pytest.mark.parametrize("players", [1, 7])
def test_a1_refuses_a_table_outside_two_to_six(players):
    with pytest.raises(TavoliereError, match="2 to 6"):
        start(players=players)


def test_a1_can_seat_twelve():
    match = start(players=12, options={"max_players": 12}, seed=1)
    assert len(match.view()["players"]) == 12


def test_a3_discards_the_cards_of_set_up():
    match = start(draws=[*CITIZENS, 53, 19], dice=[3])
    assert match.view(0)["discards"] == sorted([*CITIZENS, 53, 19])
    assert match.view(0)["deck_size"] == 90 - 14


def test_fixed_citizens_have_their_cards_discarded():
    match = start(options={"start_citizens": [63, 68], "citizens": 2}, draws=[53, 19], dice=[3])
    assert match.view(0)["discards"] == [19, 53, 63, 68]


def test_a6_discards_face_up_even_when_nobody_comes():
    match = start(position=position({"column": [58]}), draws=[23], dice=[3])
    assert match.view(1)["discards"] == [23]
    assert match.view(1)["citizens"] == []


@pytest.mark.parametrize("roll", range(1, 7))
def test_a7_gives_exactly_the_steps_rolled(roll):
    match = start(position=position({"column": [48]}), draws=[9, 10], dice=[roll, 3])
    for step in range(1, roll + 1):
        assert match.to_move == [0]
        match.play(0, f"to {48 + 5 * step}")
    assert match.to_move == [1]


@pytest.mark.parametrize(
    "move",
    [
        "jump 63 64",  # an alligator
        "jump 57 56",  # a citizen in another convoy
        "jump 53 48",  # nobody
        "jump 68 73",  # out of reach
        "jump 59 65",  # a landing that is not the citizen's neighbour
        "rescue 59",  # a citizen who is still waiting
        "rescue 58",  # the character
        "play 3 18 43",  # before the steps are taken
        "done",
    ],
)
def test_an_impossible_step_cites_a_rule_and_changes_nothing(move):
    players = [{"column": [58], "hand": [3, 18, 43]}, {"column": [52, 57]}]
    where = {"players": players, "citizens": [59, 68], "alligators": [[63]]}
    match = start(position=where, draws=[38], dice=[3])
    before = match.view()
    with pytest.raises(IllegalMove) as refusal:
        match.play(0, move)
    assert refusal.value.rule in RULES
    assert match.view() == before


def test_a17_shows_the_card_to_its_owner_alone():
    match = start(position=position({"column": [65, 64]}), draws=[38, 77], dice=[3])
    match.play(0, "rescue 64")
    assert match.view(0)["players"][0]["hand"] == [77]
    theirs = match.view(1)
    assert theirs["players"][0]["hand_size"] == 1
    assert "hand" not in theirs["players"][0]
    assert "deck" not in theirs
    assert theirs["discards"] == [38]


def test_a18_discards_the_set():
    match = after_one_step([3, 18, 43])
    match.play(0, "play 3 18 43")
    assert match.view(1)["discards"] == [3, 18, 43, 88, 89]


def test_a18_wants_the_sign_in_the_same_corner(tmp_path):
    corners = {
        1: ["sun", "b1", "c1", "d1"],
        2: ["sun", "b2", "c2", "d2"],
        3: ["a3", "sun", "c3", "d3"],
        4: ["sun", "b4", "c4", "d4"],
    }
    match = after_one_step([1, 2, 3, 4], cards=write_deck(tmp_path / "deck.csv", corners=corners))
    assert legal(match) == {"play 1 2 4", "done"}


def test_a18_offers_200_sets_but_not_201(tmp_path):
    # Eleven red cards make 165 sets, seven blue ones 35, and three green ones one more.
    colours = dict(enumerate(["red"] * 11 + ["blue"] * 7 + ["green"] * 3, start=1))
    cards = write_deck(tmp_path / "deck.csv", colours)
    assert len(legal(after_one_step(list(range(1, 19)), cards=cards)) - {"done"}) == 200
    assert legal(after_one_step(list(range(1, 22)), cards=cards)) == {
        "play 1 2 3",
        "play 12 13 14",
        "play 19 20 21",
        "done",
    }


def test_a18_counts_a_set_that_matches_twice_once(tmp_path):
    # The same 165 sets share both a colour and a sign, which is not 330.
    hand = list(range(1, 12))
    corners = {n: ["sun", f"b{n}", f"c{n}", f"d{n}"] for n in hand}
    cards = write_deck(tmp_path / "deck.csv", dict.fromkeys(hand, "red"), corners)
    assert len(legal(after_one_step(hand, cards=cards)) - {"done"}) == 165


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"rays": 5}, "rays"),
        ({"rays": 73}, "rays"),
        ({"rings": 1}, "rings"),
        ({"rings": 13}, "rings"),
        ({"rays": 17, "opposites": True}, "opposites"),
        ({"blocked": [91]}, "blocked"),
        ({"min_players": 0}, "min_players"),
        ({"max_players": 13}, "max_players"),
        ({"min_players": 4, "max_players": 3}, "min_players"),
        ({"citizens": 0}, "citizens"),
        ({"citizens": 88}, "citizens"),
        ({"citizens": 1, "start_citizens": [7, 8]}, "start_citizens"),
        ({"blocked": [7], "start_citizens": [7]}, "start_citizens"),
        ({"jump": "sideways"}, "jump"),
        ({"manholes": [1, 6]}, "manholes"),
        ({"manholes": [0]}, "manholes"),
        ({"speeds": [5, 4, 3, 2]}, "speeds"),
        ({"speeds": [73, 4, 3, 2, 1]}, "speeds"),
        ({"max_length": 0}, "max_length"),
        ({"max_length": 18}, "max_length"),
        ({"bite": "gulp"}, "bite"),
        ({"dice": 11}, "dice"),
        ({"sides": 21}, "sides"),
        ({"wound_turns": 11}, "wound_turns"),
        ({"set_size": 7}, "set_size"),
    ],
)
def test_an_option_out_of_range_is_named(options, named):
    with pytest.raises(TavoliereError, match=named):
        start(options=options)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_ends_by_its_rules(variant):
    players = tavoliere.games()[variant].player_range()[0]
    own_endings = {"v3", "v4", "v5"} if variant == "before-dawn" else set()
    for seed in range(10):
        reason, rounds = random_result(variant, players, seed)
        assert reason in {"beasts", "deck", "cleared", *own_endings}
        assert rounds < 200


def test_quiet_streets_is_won_by_the_beasts_less_than_half_the_time():
    reasons = Counter(random_result("quiet-streets", 2, seed)[0] for seed in range(200))
    assert reasons["beasts"] < 100


def test_every_rule_has_a_worked_example():
    examples = [tomllib.loads(p.read_text("utf-8")) for p in (PLUGIN / "scenarios").glob("*.toml")]
    assert {example["rules"][0] for example in examples if "rules" in example} == set(RULES)


def test_both_languages_have_every_rule_and_the_same_rulings():
    def rulings(language):
        text = (PLUGIN / "pages" / language / "rules.md").read_text("utf-8")
        sections = re.split(r"^### ", text, flags=re.MULTILINE)[1:]
        return {section.split()[0]: section.count("\n\n> ") for section in sections}

    assert list(rulings("en")) == RULES
    assert rulings("it") == rulings("en")
