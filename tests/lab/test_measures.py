from collections import Counter

import tavoliere
from tavoliere.lab import Measures, Simulation


def measured(match):
    return Measures.of(match.game, match.options).take(match)


def test_alligators_counts_meals_and_wounds_where_they_happen():
    # The outer beast leaves 1 for 6, 11 and 16; the inner one takes its one step from 45 to 50.
    position = {
        "phase": "alligators",
        "citizens": [6, 50, 88],
        "alligators": [[1], [45]],
        "players": [{"column": [16]}, {"column": [73]}],
    }
    found = measured(tavoliere.start("alligators", position=position, until="turns"))
    assert (found["eaten"], found["wounds"], found["rescued"]) == (2, 1, 0)
    assert (found["eaten_by_cell"], found["eaten_by_ring"]) == ({6: 1, 50: 1}, {1: 1, 5: 1})
    assert (found["wounds_by_cell"], found["wounds_by_ring"]) == ({16: 1}, {1: 1})


def test_alligators_accounts_for_every_rescue_and_set():
    simulation = Simulation("alligators", players=["@random"] * 3, options={"set_size": 2})
    for number in range(1, 6):
        match = simulation.match(number)
        found, players = measured(match), match.view()["players"]
        assert found["rescued"] == sum(match.result.scores)
        sets = [entry for entry in match.history if str(entry.value).startswith("play ")]
        assert found["extra_turns"] == len(sets)
        assert 2 * len(sets) + sum(player["hand_size"] for player in players) <= found["rescued"]


def test_galaxy_accounts_for_every_point_and_tile():
    simulation = Simulation("galaxy", players=["@smart", "@smart", "@random", "@smart"])
    for number in range(1, 5):
        match = simulation.match(number)
        found = measured(match)
        declared = {
            measure.name: measure for measure in Measures.of(match.game, match.options).declare()
        }
        assert set(found) == set(declared)
        assert set(found["points"]) <= set(declared["points"].labels)
        assert 4 * sum(found["points"].values()) == sum(match.result.scores)
        assert max(found["phases"].values()) <= match.round
        assert 0 < sum(found["selected"].values()) <= match.round
        for seat, empire in enumerate(match.view()["players"]):
            (faction,), (home,) = found["faction"][seat], found["home_world"][seat]
            half = match.options.tile_set.factions[faction]
            held = Counter([faction, half, home, *found["tiles"][seat]])
            assert held == Counter(empire["tableau"])
