import pickle
import re
import statistics
from collections import Counter
from pathlib import Path

import pytest

import tavoliere
from tavoliere import TavoliereError
from tavoliere.bots import Random
from tavoliere.lab import Simulation
from tavoliere.lab.batches import Batch, Workers, play_batch
from tavoliere.lab.intervals import mean, rate

pytestmark = pytest.mark.usefixtures("toy")
RANDOM = ["@random", "@random"]


def run(game="toy", players=RANDOM, games=200, **more):
    return Simulation(game, players=players, games=games, **more).run(jobs=1)


def test_wilsons_interval():
    # With no successes the upper end is z² / (n + z²); with half, the reach is z / 2√(n + z²).
    assert rate(0, 20) == pytest.approx((0, 0, 3.8415 / 23.8415), abs=1e-4)
    reach = 1.96 / (2 * 103.8415**0.5)
    assert rate(50, 100) == pytest.approx((0.5, 0.5 - reach, 0.5 + reach), abs=1e-4)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (5, 2.776), (31, 2.042)])
def test_students_interval(count, t):
    values = [n * n for n in range(count)]
    estimate = mean(sum(values), sum(n * n for n in values), count)
    error = statistics.stdev(values) / count**0.5
    assert estimate.mean == pytest.approx(statistics.mean(values))
    assert (estimate.high - estimate.mean) / error == pytest.approx(t, abs=0.002)


def test_the_summary_agrees_with_the_records():
    simulation = Simulation("alligators", players=["@random"] * 3, games=30, seed=4)
    records = []
    (row,) = simulation.run(jobs=1, on_record=records.append).rows

    def column(name):
        return [record[name] for record in records]

    assert column("number") == list(range(1, 31))
    assert row.reasons == Counter(column("reason"))
    assert row.median_rounds == statistics.median(column("rounds"))
    assert row.choices.mean == pytest.approx(statistics.mean(column("choices")))
    assert (row.margin.min, row.margin.max) == (min(column("margin")), max(column("margin")))
    assert row.nobody_wins.mean == pytest.approx(column("reason").count("beasts") / 30)
    assert row.seats[2].wins.mean == pytest.approx(statistics.mean(column("win_2")))
    assert row.seats[1].score.mean == pytest.approx(statistics.mean(column("score_1")))
    assert row.measures["eaten"].mean == pytest.approx(statistics.mean(column("eaten")))
    assert records == list(simulation.records(jobs=1))


def test_records_are_flat_and_all_have_the_same_keys():
    sweep = {"players": [1, 3], "on_six": ["nothing", "crash"]}
    simulation = Simulation("toy", players=["@random"], games=20, sweep=sweep)
    records = list(simulation.records(jobs=1))
    assert len(records) == 80
    assert all(list(record) == simulation.columns for record in records)
    kinds = {type(value) for record in records for value in record.values()}
    assert kinds == {int, float, str, type(None)}


def test_any_game_can_be_played_again_and_saved(tmp_path):
    simulation = Simulation("quiet-streets", players=RANDOM, games=4, sweep={"citizens": [5, 9]})
    record = list(simulation.records(jobs=1))[5]
    simulation.match(record["number"], record["row"]).save(tmp_path / "game.json")
    match = tavoliere.load(tmp_path / "game.json")
    assert (match.game.id, match.options.citizens) == ("quiet-streets", 9)
    assert match.result.scores == [record["score_0"], record["score_1"]]
    assert (match.round, match.result.reason) == (record["rounds"], record["reason"])


def test_mixed_bots_take_the_seats_in_turn():
    players, options = ["@greedy", "@modest", "@modest"], {"pips": False}
    summary = run(players=players, games=30, options=options)
    (row,) = summary.rows
    assert [seat.wins.mean for seat in row.seats] == pytest.approx([1 / 3] * 3)
    assert [(standing.wins.mean, standing.score.mean) for standing in row.bots.values()] == [
        (1, 2),
        (0, 1),
    ]
    assert any(finding.startswith("@greedy does best") for finding in summary.findings())


def test_a_shared_win_is_split():
    summary = run(players=["@modest"] * 3, games=20, options={"pips": False})
    (row,) = summary.rows
    assert [seat.wins.mean for seat in row.seats] == pytest.approx([1 / 3] * 3)
    assert (row.shared_wins.mean, row.margin.max) == (1, 0)
    assert any(finding.startswith("Ties are common") for finding in summary.findings())


def test_bots_can_be_objects_and_remember_nothing_from_game_to_game():
    class Once(Random):
        used = False

        def choose(self, decision):
            move, self.used = decision.moves[0 if self.used else 1], True
            return move

    (row,) = run(players=[Once(), "@random"], games=10, options={"pips": False}).rows
    assert list(row.bots) == ["@random-2", "@random"]
    assert row.bots["@random-2"].score.mean == 2


def test_how_the_games_are_split_does_not_matter(monkeypatch):
    settings = {"options": {"on_six": "crash"}, "sweep": {"bonus": [0, 1]}, "games": 90}
    usual = run(**settings).as_data()
    monkeypatch.setattr(Workers, "seconds", 0)  # one game to a batch
    assert run(**settings).as_data() == usual
    assert run(**settings, seed=1).as_data()["rows"] != usual["rows"]


def test_what_is_kept_does_not_grow_with_the_games():
    setups = Simulation("toy", players=RANDOM, options={"on_six": "crash"}).setups
    few, many = (
        len(pickle.dumps(play_batch(Batch(setups, (), 0, 60, range(1, games), False))))
        for games in (150, 1500)
    )
    assert many < 1.05 * few


def test_neighbouring_seeds_share_no_games():
    runs = (Simulation("toy", players=RANDOM, games=50, seed=seed) for seed in (0, 1, -1))
    assert len({record["seed"] for run in runs for record in run.records(jobs=1)}) == 150


def test_a_sweep_plays_every_combination_on_the_same_seeds():
    summary = run(sweep={"bonus": [0, 2], "note": ["a", "b"]}, options={"bonus": 9}, games=40)
    combinations = [tuple(row.options.values()) for row in summary.rows]
    assert combinations == [(0, "a"), (0, "b"), (2, "a"), (2, "b")]
    bonus, note = summary.comparisons
    assert (bonus.baseline, bonus.subject, bonus.rows) == ("bonus=0", "bonus=2", [2, 3])
    score = next(change for change in bonus.differences if change.figure == "score")
    assert score.difference == (1, 1, 1)  # two points, between two players, in every game
    assert score.significant
    assert not any(change.significant or change.difference.mean for change in note.differences)


def test_a_variant_is_set_against_its_parent_as_it_stands():
    summary = run(options={"rounds": 3}, against="toy", games=40)
    assert (summary.rows[0].median_rounds, summary.against.median_rounds) == (3, 1)
    real = {change.figure for change in summary.comparisons[0].differences if change.significant}
    assert {"rounds", "choices", "score"} <= real
    assert "seat_wins.0" not in real


def test_an_unfair_seat_stands_out_and_a_fair_table_does_not():
    unfair = run(players=["@random"] * 3, options={"bonus": 3}).findings()
    assert unfair[0].startswith("Seat 1 has an advantage")
    assert "No seat has an edge that these games can show." in run().findings()


def test_a_table_that_nearly_always_loses_stands_out():
    findings = run(options={"on_six": "ruin", "rounds": 30}, games=40).findings()
    assert findings[0].startswith("This table nearly always loses")


def test_what_wins_stands_out():
    summary = run(players=["@modest"] * 2, games=300)
    # A six loses nothing and ties one roll in six; a one is the reverse.
    rolled = summary.rows[0].measures["rolled"]
    assert rolled[6].low < 11 / 12 < rolled[6].high
    assert rolled[1].low < 1 / 12 < rolled[1].high
    assert any("<i>6</i> $x$ stands out" in finding for finding in summary.findings())


def test_a_crash_is_counted_and_the_run_goes_on():
    healthy = Simulation("toy", players=RANDOM, games=60).records(jobs=1)
    sixes = [record["number"] for record in healthy if record["rolled_0"] == "6"]
    simulation = Simulation("toy", players=RANDOM, games=60, options={"on_six": "crash"})
    (row,) = simulation.run(jobs=1).rows
    assert row.reasons == {"crashed": len(sixes), "over": 60 - len(sixes)}
    assert [failure.number for failure in row.failures] == sixes[:5]
    assert row.failures[0].error.startswith("KeyError: <object object> (tavoliere_toy.py, line")
    with pytest.raises(KeyError):
        simulation.match(sixes[0]).play(0, "take 1")


@pytest.mark.parametrize(("fault", "error"), [("hang", "One move took"), ("dither", "Round 1")])
def test_a_game_that_never_ends_is_given_up(fault, error):
    healthy = Simulation("toy", players=RANDOM, games=60).records(jobs=1)
    first = next(record["number"] for record in healthy if record["rolled_0"] == "6")
    (row,) = run(options={"on_six": fault}, games=first + 1, patience=2).rows
    assert row.games == first + 1
    assert (row.failures[0].number, row.failures[0].reason) == (first, "unfinished")
    assert row.failures[0].error.startswith(error)


def test_a_game_that_is_not_installed_is_played_in_this_process():
    game = tavoliere.games()["toy"].extend(id="mine", title="Mine", measures=None)
    simulation = Simulation(game, players=RANDOM, games=5)
    assert simulation.run().rows[0].reasons == {"over": 5}
    with pytest.raises(TavoliereError, match="installed as a plugin"):
        simulation.run(jobs=2)


@pytest.mark.parametrize(
    "fault",
    [
        {"games": 0},
        {"seed": "1"},
        {"players": "@random"},
        {"players": []},
        {"players": 10**12},
        {"patience": 0},
        {"sweep": {"bonus": []}},
        {"sweep": {"bonus": 3}},
        {"sweep": {"players": ["two"]}},
        {"sweep": {"bonus": range(40), "rounds": range(40)}},
    ],
)
def test_bad_arguments_are_refused_at_once(fault):
    with pytest.raises(TavoliereError):
        Simulation("toy", **fault)


@pytest.mark.parametrize("page", ["lab.md", "learning.md"])
def test_the_python_in_the_manual_runs(page, tmp_path, monkeypatch, capsys):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tavoliere.lab.processes.cores", lambda: 1)
    exec(re.sub(r"games=\d+", "games=3", example), {"__name__": "__main__"})
    assert len(capsys.readouterr().out.splitlines()) == 3
