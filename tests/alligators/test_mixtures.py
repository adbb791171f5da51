"""House rules together: they keep the engine's promises, and their order makes no difference."""

import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tavoliere
from tavoliere import TavoliereError
from tavoliere.lab.check import PROPERTIES, check
from tavoliere.rules.options import as_data
from tavoliere_houserules import HOUSE_RULES

IDS = [rule.id for rule in HOUSE_RULES]
RIVALS = {"partners", "all-together"}
VARIANTS = [
    name
    for name, game in tavoliere.games().items()
    if game.parent and game.base is tavoliere.games()["alligators"]
]
IN_PLAY = [name for name in PROPERTIES if name not in ("processes", "scenarios")]
# The Village's short games, with room for two teams and a master.
SMALL = tavoliere.games()["village"].extend(id="small", title="Small", defaults={"max_players": 5})

mixtures = st.lists(st.sampled_from(IDS), min_size=3, unique=True).filter(
    lambda ids: not set(ids) >= RIVALS
)


def failures(ids, seed=0):
    game = tavoliere.combine(SMALL, *ids)
    players = game.player_counts()[0] if "partners" in ids else 3
    return check(game, games=1, seed=seed, players=players, only=IN_PLAY).failures


@pytest.mark.parametrize(
    "pair", [pair for pair in combinations(IDS, 2) if set(pair) != RIVALS], ids="+".join
)
def test_every_pair_passes_the_check(pair):
    assert failures(pair) == []


@pytest.mark.parametrize("order", [1, -1])
def test_teams_and_one_team_are_refused_by_name(order):
    with pytest.raises(TavoliereError, match="partners excludes all-together"):
        tavoliere.combine(*sorted(RIVALS)[::order])


@settings(max_examples=4, derandomize=True, deadline=None)
@given(mixtures, st.integers(0, 999))
def test_larger_mixtures_pass_the_check(ids, seed):
    assert failures(ids, seed) == []


def played(ids, seed):
    match, picker = tavoliere.start(tavoliere.combine(*ids), seed=seed), random.Random(seed)
    while match.to_move:
        match.play(match.to_move[0], picker.choice(match.moves(match.to_move[0])))
    return as_data(match.options), match.history, match.view(), match.result


@settings(max_examples=30, derandomize=True, deadline=None)
@given(mixtures, st.integers(0, 999), st.data())
def test_the_order_of_a_mixture_makes_no_difference(ids, seed, data):
    assert played(ids, seed) == played(data.draw(st.permutations(ids)), seed)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_defaults_suit_every_variant_in_either_order(variant):
    ids = ["all-together", "sanctuaries", "crosscurrents", "swarm"]
    options, *rest = played([variant, *ids], 1)
    assert all(options[name] for name in ("target", "safe", "reversed_rings", "extra_manholes"))
    assert (options, *rest) == played([variant, *reversed(ids)], 1)


@pytest.mark.parametrize(("rays", "rings"), [(6, 2), (7, 3), (12, 4), (72, 12)])
def test_the_defaults_suit_every_board(rays, rings):
    game = tavoliere.combine("sanctuaries", "crosscurrents", "swarm")
    options = game.configure({"rays": rays, "rings": rings, "citizens": 2})
    assert (len(options.safe), len(options.extra_manholes)) == (rings, 2)


def test_a_learning_agent_can_play_every_seat_of_a_mixture():
    checks = pytest.importorskip("pettingzoo.test")
    from tavoliere.rl import env

    game = tavoliere.combine(*(name for name in IDS if name != "all-together"))
    checks.api_test(env(game, players=5), num_cycles=60)
