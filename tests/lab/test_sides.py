"""Teams, co-operative games and lone seats: in the lab, on the score sheet, and for agents."""

import json
from collections import Counter

import attrs
import pytest

import tavoliere as tv
from tavoliere.bots import Bot
from tavoliere.display import Words
from tavoliere.display.scores import score_rows, standing, verdict
from tavoliere.lab import Simulation
from tavoliere.lab.lineups import Lineup
from tavoliere.plugins.registry import coded_games, registry
from tavoliere_cli import main

rules = tv.Rules(__name__)
TAKE = rules.move("take {points}", points=int)
OVER = rules.ending("over", text="Over.")
NAMES = ["Anna", "Ugo", "Leo", "Eva"]


@attrs.define
class Table(tv.State):
    points: list[int]

    @classmethod
    def new(cls, options, seats):
        return cls([0] * seats)

    def score(self):
        sheet = tv.ScoreSheet(self.seats)
        sheet.add("Points", self.points)
        return sheet


@rules.choice()
def take(table, seat):
    return [TAKE[points] for points in (0, 1, 5)]


@rules.on(take, TAKE)
def score_points(table, seat, points):
    table.points[seat] = points


class Low(Bot):
    name = "low"

    def choose(self, decision):
        return TAKE[1]


class High(Bot):
    name = "high"

    def choose(self, decision):
        return TAKE[5]


class BySeat(Bot):
    """Scores 5, 1, 0 and 1."""

    name = "by-seat"

    def choose(self, decision):
        return TAKE[(5, 1, 0, 1)[decision.seat]]


def game(teams=(), unranked=(), winners=None):
    own = tv.Rules(__name__)

    @own.override("score")
    def score(usual, table):
        sheet = usual(table)
        sheet.teams = teams(table) if callable(teams) else list(teams)
        sheet.unranked = set(unranked)
        return sheet

    if winners:
        own.override("winners")(lambda usual, table, reason: winners(table))
    flow = tv.rounds(tv.phase("take", tv.in_turn(take)), until=lambda table: OVER)
    base = tv.Game(id="base", title="Base", rules=rules, state=Table, flow=flow, players=(4, 4))
    return base.extend(id="sides", title="Sides", rules=own)


PAIRS = game([[0, 2], [1, 3]])
TOGETHER = game([[0, 1, 2, 3]], winners=lambda table: range(4) if sum(table.points) > 6 else [])
LONE = game(unranked=[3], winners=lambda table: [0] if table.points[0] == 5 else [3])


@pytest.fixture
def install():
    registry.cache_clear()
    yield lambda game: coded_games().update({game.id: game})
    registry.cache_clear()


def run(game, players, games=40):
    records = []
    summary = Simulation(game, players=players, games=games).run(jobs=1, on_record=records.append)
    return summary.rows[0], summary.findings(), records


def test_a_team_s_win_is_whole_and_is_no_tie():
    row, findings, records = run(PAIRS, [BySeat()] * 4)
    assert [(side.seats, side.wins.mean, side.score.mean) for side in row.sides] == [
        ([0, 2], 1, 5),
        ([1, 3], 0, 2),
    ]
    assert (row.ties.mean, row.side_margin.mean) == (0, 3)
    assert (row.seats[0].wins.mean, row.shared_wins.mean, row.margin.mean) == (0.5, 1, 4)
    assert findings[0].startswith("Seats 1 and 3 have an advantage: they take 100.0% of the wins")
    assert not any("Ties" in finding for finding in findings)
    expected = {"side_2": 0, "side_3": 1, "side_win_2": 1, "win_2": 0.5, "side_margin": 3}
    assert expected.items() <= records[0].items()


def test_level_teams_tie():
    row, findings, _records = run(PAIRS, [Low()] * 4, games=100)
    assert [side.wins.mean for side in row.sides] == [0.5, 0.5]
    assert findings == [
        "Ties are common: the win is shared in 100% of games.",
        "No team has an edge that these games can show.",
    ]


def test_a_cooperative_game_is_won_together():
    row, findings, _records = run(TOGETHER, [High(), Low(), Low(), Low()], games=100)
    assert row.is_cooperative
    assert findings == [
        "The players are one team, which wins 100% of its games.",
        "Every team has the same mix of bots, so its wins cannot tell them apart.",
    ]


def test_a_lone_seat_is_set_against_the_rest():
    row, findings, _records = run(LONE, [High(), Low(), Low(), Low()])
    assert [side.ranked for side in row.sides] == [True, True, True, False]
    assert findings[0] == "Seat 4 plays against the rest: it wins 75% of games, and they win 25%."
    assert not any(finding.startswith("Seat 4 has") for finding in findings)


def test_teams_that_change_from_game_to_game_are_not_listed():
    def teams(table):
        return [[0, 1], [2, 3]] if table.points[0] == 5 else [[0, 2], [1, 3]]

    row, _findings, _records = run(game(teams), [High(), Low(), Low(), Low()])
    assert (row.sides, row.ties.mean, row.side_margin.mean) == ([], 0, 4)


@pytest.mark.parametrize("teams", [((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 4), (2, 5))])
def test_partners_stay_together_and_everybody_takes_every_seat(teams):
    players = range(sum(map(len, teams)))
    seatings = [Lineup(teams).seated(players, moves) for moves in players]
    assert seatings[0] == tuple(players)
    assert (
        len(Counter(place for seating in seatings for place in enumerate(seating)))
        == len(players) ** 2
    )
    for seating in seatings:
        assert {tuple(sorted(seating[seat] for seat in team)) for team in teams} == set(teams)


def test_one_team_of_bots_is_compared_with_another():
    high, low = High(), Low()
    row, findings, _records = run(game([[0, 1], [2, 3]]), [high, high, low, low])
    assert (row.bots["@high"].wins.mean, row.sides[0].wins.mean) == (1, 0.5)
    assert findings[0] == "@high does best: it takes 100.0% of the wins, from 50% of the seats."


@pytest.mark.parametrize(
    ("played", "shown", "hidden"),
    [
        (TOGETHER, "Everybody wins", "Margin"),
        (PAIRS, "Seats 2 and 4", "Wins by seat"),
        (LONE, "against the rest", "Wins by seat"),
    ],
)
def test_the_report_speaks_of_sides(played, shown, hidden, install, capsys):
    install(played)
    line = "simulate sides --players @random,@random,@random,@random --games 20 --jobs 1"
    assert main(line.split()) == 0
    printed = capsys.readouterr().out
    assert shown in printed
    assert hidden not in printed


def finished(game, points):
    match = tv.start(game, players=NAMES)
    for seat, taken in enumerate(points):
        match.play(seat, TAKE[taken])
    return match


@pytest.mark.parametrize(
    ("played", "points", "outcome"),
    [
        (PAIRS, [5, 1, 0, 1], "Anna and Leo win as a team."),
        (PAIRS, [1, 1, 1, 1], "Anna + Leo and Ugo + Eva share the win."),
        (TOGETHER, [5, 1, 0, 1], "You all win."),
        (TOGETHER, [1, 1, 1, 1], "You all lose."),
        (LONE, [1, 1, 1, 0], "Eva wins."),
        (game(), [5, 5, 1, 0], "Anna and Ugo share the win."),
    ],
)
def test_the_verdict(played, points, outcome):
    match = finished(played, points)
    assert verdict(match.result, match.score_sheet(), NAMES, Words.of(played)) == f"Over. {outcome}"


def test_the_score_table_adds_each_team_up():
    sheet = finished(PAIRS, [5, 1, 1]).score_sheet()
    assert [row[:2] for row in score_rows(sheet, PAIRS)[1:]] == [
        ("Total", [5, 1, 1, 0]),
        ("Team 1", [6, None, 6, None]),
        ("Team 2", [None, 1, None, 1]),
    ]
    assert standing(sheet, NAMES) == "Anna and Leo come first as a team."
    assert standing(finished(TOGETHER, [5, 1]).score_sheet(), NAMES) == "Together you have 6."


def test_the_score_command_lists_the_teams(tmp_path, install, capsys):
    install(PAIRS)
    finished(PAIRS, [5, 1, 0, 1]).save(path := tmp_path / "sides.json")
    assert main(["score", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["teams"], data["team_scores"]) == ([[0, 2], [1, 3]], [5, 2])
