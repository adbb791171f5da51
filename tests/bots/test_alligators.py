"""How `@smart` plays Alligators."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import tavoliere
from playing import pauses
from tavoliere.bots import Easy, Smart, advise, moves_in_a_row
from tavoliere_alligators import ALLIGATORS
from tavoliere_alligators.heuristic import AlligatorsHeuristic, Weights
from tavoliere_alligators.heuristic.maps import Forecast
from tavoliere_alligators.heuristic.planner import Planner
from tavoliere_alligators.rules.hunt import forecast

FLOOD = Path(__file__).parents[2] / "examples/flood/tavoliere_flood/__init__.py"


def turn(pips, mover, rival=(), *, citizens=(), alligators=(), game="alligators", **more):
    """The last turn of a round, to which no new citizen comes. Play halts after the alligators."""
    population = len(citizens) + len(mover["column"]) - 1
    position = {
        "seat": 1,
        "citizens": list(citizens),
        "alligators": list(alligators),
        "players": [dict(rival), mover],
    }
    options = {"citizens": population}
    return tavoliere.start(
        game, players=2, position=position | more, dice=[pips], options=options, until="turns"
    )


def finished(match):
    while match.to_move:
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    return match.view()["players"][1]


def test_it_finds_the_one_route_to_a_rescue():
    match = turn(3, {"column": [12]}, citizens=[14, 51])
    assert advise(match, 1) == ("to 13", "This way you can rescue 1 citizen this turn.")
    assert finished(match)["saved"] == 1


def test_it_steps_out_of_the_alligators_path():
    match = turn(1, {"column": [16]}, citizens=[27, 58], alligators=[[1]])
    assert "out of the alligators' path" in advise(match, 1).reason
    assert finished(match)["wounded"] == 0


def test_it_saves_the_last_citizen_from_the_beasts():
    match = turn(2, {"column": [17]}, citizens=[16], alligators=[[86]])
    reason = advise(match, 1).reason
    assert finished(match)["column"]
    assert match.result is None
    assert "16" in reason


@pytest.mark.parametrize(("rivals_rescues", "winners"), [(2, [1]), (5, None)])
def test_it_rescues_the_last_citizen_only_to_win(rivals_rescues, winners):
    match = turn(2, {"column": [65, 64], "saved": 2}, {"saved": rivals_rescues})
    finished(match)
    assert (match.result and match.result.winners) == winners


def test_it_plays_the_set_that_spares_another():
    # 5, 10, 15 and 20 share a colour, and 20 a corner sign with 26 and 32.
    match = turn(1, {"column": [1], "hand": [5, 10, 15, 20, 26, 32]}, citizens=[48])
    match.play(1, "to 2")
    assert match.suggest(1) in ("play 5 10 15", "play 20 26 32")


def test_a_simulation_plans_a_walk_once():
    match = turn(3, {"column": [12]}, citizens=[14, 51])
    for move in moves_in_a_row(match, 1, Smart(), seed=0):
        match.play(1, move)
    assert match.view()["players"][1]["saved"] == 1


def test_it_looks_again_after_each_step_that_a_plugin_has_changed():
    rules = tavoliere.Rules(__name__)

    @rules.override("step_to")
    def step_to(usually, town, *args):
        return usually(town, *args)

    game = ALLIGATORS.extend(id="slippery", title="Slippery", rules=rules)
    match = turn(3, {"column": [12]}, citizens=[14, 51], game=game)
    assert AlligatorsHeuristic().plan_ahead(match, 1) == ("to 13",)


@pytest.mark.parametrize("options", [{}, {"blocked": [7, 8, 33]}, {"bite": "step", "dice": 2}])
def test_the_short_cuts_plan_as_asking_the_rules_does(options):
    heuristic = AlligatorsHeuristic()
    match = tavoliere.start("alligators", players=3, seed=5, options=options | {"max_rounds": 6})
    for _pause in pauses(match):
        seat, town = match.to_move[0], match.state
        asked, quick = Forecast(town), Forecast(town, unchanged=True)
        assert (quick.taken, quick.swept) == (asked.taken, asked.swept)
        assert quick.next is quick.round(forecast(town)[0])
        assert heuristic.plan_ahead(match, seat)[0] == heuristic.rank(match, seat)[0]


def easy_moves(match):
    return {match.suggest(1, Easy(), seed) for seed in range(12)}


def test_easy_takes_a_rescue_and_a_citizen_that_are_at_hand():
    far = [41, 46, 51]
    assert easy_moves(turn(1, {"column": [15, 14]}, citizens=far)) == {"rescue 14"}
    jumps = easy_moves(turn(1, {"column": [12]}, citizens=[13, *far]))
    assert {move.split()[0] for move in jumps} == {"jump"}


def test_easy_forgets_the_alligator_that_smart_avoids():
    def wounded(bot, seed):
        match = turn(1, {"column": [17]}, citizens=[11, 52, 57, 62], alligators=[[1]])
        match.play(1, match.suggest(1, bot, seed))
        return match.view()["players"][1]["wounded"]

    assert not any(wounded("smart", seed) for seed in range(8))
    assert any(wounded("easy", seed) for seed in range(8))


def test_easy_does_not_leave_the_beasts_their_last_citizen():
    for seed in range(5):
        match = turn(2, {"column": [17]}, citizens=[16], alligators=[[86]])
        while match.to_move:
            match.play(1, match.suggest(1, "easy", seed))
        assert match.result is None


def test_easy_does_not_end_a_game_that_it_would_lose():
    match = turn(1, {"column": [65, 64], "saved": 2}, {"saved": 5})
    assert "rescue 64" not in easy_moves(match)


def followed(match, seat, moves):
    """A copy in which these moves have been played, some perhaps by force."""
    trial, start = match.copy(), len(match.history)
    for number, move in enumerate(moves):
        done = [entry.value for entry in trial.history[start:] if entry.kind == "move"]
        if len(done) == number:
            trial.play(seat, move)
        else:
            assert done[number] == move
    return trial


@pytest.mark.parametrize("options", [{}, {"diagonals": True}, {"jump": "straight"}])
def test_every_plan_is_legal_and_ends_where_it_says(options):
    checked = 0
    for match in pauses(tavoliere.start("alligators", players=4, seed=3, options=options)):
        seat = match.to_move[0]
        if match.prompt(seat).name != "walk":
            continue
        for plan in Planner(match.state, seat, Weights()).plans(match.moves(seat), 2)[::3]:
            trial = followed(match, seat, plan.moves)
            if seat < 3 and trial.round == match.round:
                rescuer = trial.state.players[seat]
                assert (tuple(rescuer.column), rescuer.character) == plan[2:4]
                assert rescuer.saved == match.state.players[seat].saved + plan.rescued
                checked += 1
        if checked > 150:
            return
    pytest.fail("too few plans were checked")


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"dice": 10, "sides": 20}),
        (2, {"rays": 72, "rings": 12, "citizens": 100}),
        (3, {"diagonals": True, "clockwise": True, "bite": "step"}),
        (1, {"min_players": 1}),
        (2, {"rays": 7, "rings": 2, "citizens": 2, "stop_when_cleared": False}),
        (2, {"blocked": list(range(5, 91, 5)), "manholes": [], "set_size": 1, "sides": 1}),
    ],
)
def test_it_plays_the_variants(players, options):
    match = tavoliere.start(
        "alligators", players=players, seed=1, options=options | {"max_rounds": 6}
    )
    assert match.suggest(match.to_move[0], "search:6") in match.moves(match.to_move[0])
    while match.to_move:
        seat = match.to_move[0]
        assert AlligatorsHeuristic().rank(match, seat)
        match.play(seat, advise(match, seat).move)
    assert any(match.result.scores) == ("blocked" not in options)


@pytest.mark.parametrize(("landing", "first_step"), [(10, "to 88"), (90, "to 8")])
def test_it_plans_by_a_plugins_rules(landing, first_step):
    rules = tavoliere.Rules(__name__)

    @rules.override("is_free")
    def is_free(usually, town, cell):
        return cell not in (4, landing) and usually(town, cell)

    game = ALLIGATORS.extend(id="closed", title="Closed", rules=rules)
    match = turn(3, {"column": [3]}, citizens=[9, 89], game=game)
    assert match.suggest(1) == first_step
    assert finished(match)["saved"] == 1


def test_a_choice_that_it_does_not_know_is_searched():
    flood = runpy.run_path(str(FLOOD))["FLOOD"]
    for match in pauses(tavoliere.start(flood, players=4, seed=2)):
        seat = match.to_move[0]
        if match.prompt(seat).name == "bail":
            assert not AlligatorsHeuristic().rank(match, seat)
            assert match.suggest(seat) in match.moves(seat)
            return
    pytest.fail("nobody was asked to bail")


def test_a_lead_counts_for_more_as_the_deck_runs_out():
    def chance(**position):
        match = turn(
            3, {"column": [13], "saved": 4}, {"column": [58]}, citizens=[1, 46], **position
        )
        return AlligatorsHeuristic().evaluate(match)

    early, late = chance(), chance(deck=[2, 3, 4])
    assert early[0] < early[1] < late[1]
    assert sum(late) < 1


@pytest.mark.parametrize(
    ("command", "printed"), [("play --pairs 1", "Weights(carried="), ("fit --games 1", "Assets(")]
)
def test_the_tuning_script_runs(command, printed):
    script = Path(__file__).parents[2] / "benchmarks/tune_alligators.py"
    assert subprocess.check_output(
        [sys.executable, script, *command.split()], text=True
    ).startswith(printed)
