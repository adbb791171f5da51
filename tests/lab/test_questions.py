"""The designer's questions: which values, how strong is a thing, and is there skill or drama?"""

import json
from pathlib import Path

import pytest

import tavoliere
from components.traditional import traditional
from tavoliere import Result, ScoreSheet
from tavoliere.lab import Balance, Simulation
from tavoliere.lab.drama import Drama
from tavoliere_cli import main

# A seat of @greedy scores a die and two points in each round: 5.5, and the first also `bonus`.
GREEDY = "toy --players @greedy,@greedy"
PRIZES = """
extends = "toy"

[[rules]]
when = "turn_end"
if = { round = { min = 1 } }
do = [{ points = 1 }]

[decks.jobs]
use = "role"
cards = [
    { title = "King", do = [{ points = 50 }] },
    { title = "Farmer", copies = 99 },
]

[decks.tricks]
use = "action"
cards = [{ title = "Medal", do = [{ points = 7 }] }]
"""
PLANTED = """
extends = "standard"
tiles = [["mint", "moor"]]

[faces.mint]
name = "Mint"
stack = "development"
cost = 1
rules = [{ when = "round_end", do = [{ chips = 5 }] }]

[faces.moor]
name = "Moor"
stack = "world"
color = "gray"
cost = 1
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def balance(toy, capsys):
    def run(line):
        status = main(["balance", *line.split()])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def prizes(toy):
    Path("prizes.toml").write_text(PRIZES)
    return "prizes.toml"


def test_balance_finds_the_values_in_a_third_of_a_sweep_s_games(balance):
    line = f"{GREEDY} --target rounds=3 --target score=18.5 --games 80 --json"
    line += " --vary rounds=1..5 --vary bonus=-8,-6,-4,-2,0,4,8,10"
    _status, out, _err = balance(line + " --jobs 1")
    found = json.loads(out)
    assert (found["options"], found["met"]) == ({"rounds": 3, "bonus": 4}, True)
    assert found["figures"]["score"]["mean"] == pytest.approx(18.5, abs=0.7)
    assert found["games"] <= 40 * 80 / 3
    assert balance(line + " --jobs 2")[1] == out


def test_the_winner_is_confirmed_on_seeds_that_the_search_did_not_use(toy):
    table = {"players": ["@greedy"] * 2, "seed": 4}
    verdict = Balance("toy", targets={"score": 6}, vary={"bonus": [0, 9]}, games=20, **table)
    records = list(Simulation("toy", games=40, **table).records(jobs=1))[20:]
    scores = [(record["score_0"] + record["score_1"]) / 2 for record in records]
    assert verdict.run(jobs=1).figures["score"].mean == pytest.approx(sum(scores) / 20)


def test_balance_says_when_nothing_meets_the_targets(balance):
    status, out, _err = balance(f"{GREEDY} --target rounds=9..12 --vary rounds=1..4 --games 16")
    assert status == 0
    assert "Nothing that was tried meets the targets. The nearest is rounds=4." in out


def test_values_whose_games_break_do_not_win(balance):
    line = f"{GREEDY} --target rounds=1 --vary on_six=crash,nothing --games 160 --json --jobs 1"
    assert json.loads(balance(line)[1])["options"] == {"on_six": "nothing"}


def test_a_number_in_a_rule_is_balanced_and_written_out(balance, prizes):
    line = f"{prizes} --players @greedy,@greedy --set pips=false --target score=10"
    status, out, _err = balance(f"{line} --vary V1.points=0,4,8,20 --games 40 --out best.toml")
    assert status == 0 and "V1.points=8" in out
    Path(prizes).unlink()
    game = tavoliere.start("best.toml").game
    assert game.written[0]["rules"][0]["do"] == [{"points": 8}]
    assert game.configure().pips is False
    assert balance(f"{GREEDY} --target rounds=1 --vary rounds=1,2 --out best.toml")[0] == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--target round=3 --vary rounds=1,2", "rounds"),
        ("--target nobody_wins=10 --vary rounds=1,2", "0.1 or 10%"),
        ("--target rounds=few --vary rounds=1,2", "rounds=8..12"),
        ("--target rounds=nan --vary rounds=1,2", "a number"),
        ("--target rounds=3 --vary rounds=5..1", "goes upwards"),
        ("--target rounds=3 --vary rounds=1..999999999", "at most 1000"),
        ("--target rounds=3 --vary rouns=1,2", "rounds"),
        ("--target rounds=3 --vary V2.by=1,2", "no rule V2"),
        ("--target rounds=3 --vary V1.by=1,2", "V1.if.round.min, V1.do.0.points"),
    ],
)
def test_a_mistake_is_named_before_any_game(balance, prizes, flags, cause):
    status, out, err = balance(f"{prizes} {flags}")
    assert (status, out) == (2, "") and cause in err


def test_a_sweep_takes_ranges_and_the_numbers_in_rules(as_json, prizes):
    line = f"{prizes} --players @modest,@modest --set pips=false --games 2"
    rows = as_json(line, "--sweep", "V1.min=1..2", "--jobs", 2)["rows"]
    assert [row["options"]["V1.min"] for row in rows] == [1, 2]
    assert rows[0]["score"]["mean"] - rows[1]["score"]["mean"] == 1


def test_gifts_are_ranked_by_what_they_bring_their_holder(as_json, prizes):
    line = f"{prizes} --players @modest,@modest --set pips=false --games 20 --give all"
    summary = as_json(line, "--jobs", 1)
    king, medal, farmer = summary["gifts"]
    assert (king["name"], medal["name"], farmer["name"]) == ("king", "medal", "farmer")
    assert king["score"]["mean"] == pytest.approx(50, abs=3) and king["significant"]
    assert king["wins"]["mean"] == pytest.approx(0.5, abs=0.03)
    assert not farmer["significant"]
    assert as_json(line, "--jobs", 2) == summary


def test_a_tile_that_pays_every_round_shows_its_strength_as_a_gift():
    Path("planted.toml").write_text(PLANTED)
    options = {"tiles": "planted.toml", "tableau_size": 6}
    simulation = Simulation(
        "galaxy", players=["@random"] * 2, games=10, options=options, give=["Mint"]
    )
    (mint,) = simulation.run(jobs=1).gifts
    assert (mint.games, mint.significant) == (10, True)
    assert mint.score.low > 10


@pytest.mark.parametrize("name", ["space-piracy", "old-earth", "gem-world"])
def test_only_the_holder_has_a_gift_and_no_tile_is_doubled(name):
    setup = Simulation("galaxy", players=3).setups[0].changed(gift=name)
    for number in range(1, 7):
        match = setup.start(number, seed=number)
        holders = [name in player["tableau"] for player in match.view()["players"]]
        assert holders == [seat == (number - 1) % 3 for seat in range(3)]
        assert match.options.tile_set.tile_of.get(name) not in list(match.state.bag)


def test_a_declared_card_is_dealt_to_its_holder(monkeypatch):
    briscola = traditional("briscola", monkeypatch)
    setup = Simulation(briscola).setups[0].changed(gift="ace-coins")
    hands = [player["hand"] for player in setup.start(2, seed=0).view()["players"]]
    assert [len(hand) for hand in hands] == [3, 3] and "ace-coins" in hands[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("toy --give all", "no tile, role or card"),
        ("galaxy --give gem-wold", "gem-world"),
        ("toy --skill --sweep rounds=1,2", "without a sweep"),
    ],
)
def test_an_experiment_that_cannot_be_made_is_refused(simulate, line, cause):
    status, _out, err = simulate(line)
    assert status == 2 and cause in err


def test_the_ladder_shows_the_one_step_of_skill_that_there_is(as_json):
    """Taking two points is all that there is to learn, and any search finds it."""
    summary = as_json("toy --players 2 --set pips=false --set rounds=3 --skill --games 24")
    rungs = [(rung["stronger"], rung["weaker"], rung["significant"]) for rung in summary["skill"]]
    assert rungs[0] == ("@easy", "@random", True)
    assert rungs[2] == ("@search", "@smart", False)
    assert summary["findings"][-1].startswith("Skill tells in part: @easy does better than @random")


def test_in_a_solitaire_the_ladder_goes_by_the_score(as_json):
    summary = as_json("toy --players 1 --set pips=false --set rounds=4 --skill --games 12")
    gain = sum(rung["score"]["mean"] for rung in summary["skill"])
    assert gain == pytest.approx(4 * (2 - 1.5), abs=0.8)
    assert summary["rows"][0]["lead_changes"] is None


@pytest.mark.parametrize(
    ("rounds", "winners", "expected"),
    [
        ([(1, 0), (2, 0), (3, 0)], [0], (0, False, 1)),
        ([(1, 0), (1, 1), (2, 1), (2, 3), (4, 5)], [1], (1, True, 4)),
        ([(1, 0), (1, 2), (3, 2), (3, 3)], [0], (2, True, 4)),
        ([(0, 1), (2, 1)], [], (1, False, 2)),
    ],
)
def test_the_lead_is_followed_round_by_round(rounds, winners, expected):
    drama = Drama()
    for scores in rounds:
        sheet = ScoreSheet(2)
        sheet.add("Points", scores)
        drama.note_round(sheet)
    figures = drama.figures(Result(list(rounds[-1]), winners, "over"), len(rounds))
    assert (figures["lead_changes"], figures["comebacks"], figures["decided_round"]) == expected


def test_a_report_tells_how_a_game_unfolds_and_what_it_cannot_judge(as_json, simulate):
    line = f"{GREEDY} --set bonus=99 --set rounds=3 --games 4 --jobs 1"
    (row,) = as_json(line)["rows"]
    means = [row[key]["mean"] for key in ("lead_changes", "comebacks", "decided_round")]
    assert (means, row["choice_width"]["mean"]) == ([0, 0, 1], 2)
    assert row["seldom_held"] == {"rolled": [1, 2, 3, 4, 5, 6]}
    assert "too seldom to judge" in simulate(line)[1]
