import pickle
import random
import sys
from copy import copy, deepcopy

import pytest

import tavoliere
import tavoliere.rl
from tavoliere import IllegalMove, TavoliereError
from tavoliere.rl import Encoding
from tavoliere.rl.actions import Actions, Draft

checks = pytest.importorskip("pettingzoo.test")
np = pytest.importorskip("numpy")

BUNDLED = [name for name, game in tavoliere.games().items() if game.encoding]

rules = tavoliere.Rules(__name__)
SHOUT = rules.move("shout {word}")


@rules.choice()
def shout(town, seat):
    return [SHOUT[word] for word in ("oh", "ohé", "ohi", "help")]


@rules.on(shout, SHOUT)
def shouted(town, seat, word):
    return None


def noisy_alligators():
    game = tavoliere.games()["village"]
    flow = game.flow.insert(tavoliere.phase("noise", tavoliere.in_turn(shout)))
    return game.extend(id="noisy", title="Noisy", rules=rules, flow=flow)


def reachable(draft):
    """The move at the end of every path through the masks."""
    assert len(draft.legal) > 1
    for action in draft.legal:
        branch = copy(draft)
        move = branch.take(action)
        yield from [move] if move else reachable(branch)


def finish(env, bot="random"):
    outcomes = {}
    for agent in env.agent_iter():
        outcomes[agent] = env.last(observe=False)[1:]
        env.step(env.suggest(bot))
    return list(outcomes.values())


@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", BUNDLED)
def test_pettingzoo_accepts_it(game):
    checks.api_test(tavoliere.rl.env(game), num_cycles=150)
    checks.seed_test(lambda: tavoliere.rl.env(game), num_cycles=30)


@pytest.mark.parametrize(
    ("game", "options", "games"),
    [
        ("alligators", {"set_size": 2, "diagonals": True}, 3),
        ("alligators", {"jump": "straight", "rays": 7, "rings": 4, "citizens": 6}, 3),
        ("galaxy", {}, 2),
        (noisy_alligators(), {}, 1),
    ],
)
def test_the_masks_lead_to_every_legal_move_exactly_once(game, options, games):
    for seed in range(games):
        match, rng = tavoliere.start(game, players=3, seed=seed, options=options), random.Random(0)
        actions = Actions(Encoding.of(match.game, match.options))
        while match.result is None:
            seat = match.to_move[0]
            moves = match.moves(seat)
            assert sorted(reachable(Draft(actions, moves))) == sorted(moves)
            match.play(seat, rng.choice(moves))


def test_every_move_that_a_tile_allows_has_actions():
    game = tavoliere.games()["galaxy"]
    actions = Actions(Encoding.of(game))
    dice = ["home", "rare", "alien"]
    for key, face in game.configure().tile_set.faces.items():
        empire = {"tableau": [key], "workers": {"explore": dice, "ship": dice}}
        if face.reassigns:
            match = tavoliere.start(game, position={"phase": "assign", "players": [empire, {}]})
            match.play(0, "select settle home@ship")
            assert sorted(reachable(Draft(actions, match.moves(0)))) == sorted(match.moves(0))


def test_an_action_means_what_its_name_says():
    env = tavoliere.rl.env("alligators", players=2)
    env.reset(seed=7)
    match = tavoliere.start("alligators", players=2, seed=7)
    mask = env.observe("player_0")["action_mask"]
    assert {env.action_names[action] for action in np.flatnonzero(mask)} == set(match.moves(0))
    assert not env.observe("player_1")["action_mask"].any()
    citizens = env.observe("player_1")["observation"][env.blocks["citizens"]]
    assert list(np.flatnonzero(citizens) + 1) == match.view()["citizens"]

    env.step(env.action_names.index(match.moves(0)[-1]))
    match.play(0, match.moves(0)[-1])
    assert env.match.view() == match.view()


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_an_observation_does_not_change_when_only_secrets_do(game):
    env = tavoliere.rl.env(game, players=3).unwrapped
    env.reset(seed=2)
    differed = 0
    for step in range(200):
        seat, real = env.match.to_move[0], env.match
        seen = env.observe(env.agent_selection)
        env.match = real.imagine(seat, step)
        differed += env.match.view() != real.view()
        assert np.array_equal(env.observe(env.agent_selection)["observation"], seen["observation"])
        env.match = real
        env.step(env.suggest())
        if env.match.result:
            break
    assert differed > 20


def test_winners_get_one_and_the_others_lose_one():
    env = tavoliere.rl.env("alligators", players=3)
    reasons = set()
    for seed in range(8):
        env.reset(seed=seed)
        outcomes, result = finish(env), env.match.result
        reasons.add(result.reason)
        assert outcomes == [
            (
                1 if seat in result.winners else -1,
                True,
                False,
                {"score": it, "reason": result.reason},
            )
            for seat, it in enumerate(result.scores)
        ]
    assert {"beasts", "deck"} <= reasons


def test_a_game_that_is_cut_short_is_truncated():
    env = tavoliere.rl.env("galaxy", options={"max_rounds": 2})
    env.reset(seed=0)
    assert [outcome[:3] for outcome in finish(env, "smart")] == [(0, False, True)] * 2


def test_resets_without_a_seed_follow_from_the_last_one():
    def views(env):
        env.reset(seed=5)
        return [env.reset() or env.match.view() for _game in range(2)]

    env = tavoliere.rl.env("alligators")
    first, second = views(env)
    assert first != second
    assert views(pickle.loads(pickle.dumps(env))) == [first, second]


def test_an_action_outside_the_mask_changes_nothing():
    env = tavoliere.rl.env("alligators", render_mode="ansi")
    env.reset(seed=0)
    before = env.render()
    for action in (env.action_names.index("done"), -1, 10**6, None, "to 3", [1]):
        with pytest.raises(IllegalMove):
            env.step(action)
    assert env.render() == before


def test_what_cannot_be_an_environment_says_why(toy, monkeypatch):
    with pytest.raises(TavoliereError, match="no encoding"):
        tavoliere.rl.env("toy")
    with pytest.raises(TavoliereError, match="2 to 5"):
        tavoliere.rl.env("galaxy", players=6)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(TavoliereError, match=r"tavoliere\[rl\]"):
        tavoliere.rl.env("galaxy")


@pytest.mark.parametrize("duplicate", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_from_a_half_chosen_move_and_shares_nothing(duplicate):
    def first_action(env):
        return int(env.last()[0]["action_mask"].argmax())

    env = tavoliere.rl.env("alligators", options={"set_size": 2})
    env.reset(seed=3)
    while not env.unwrapped._draft.taken or len(env.unwrapped._draft.left) < 2:
        env.step(
            first_action(env) if env.match.prompt(env.match.to_move[0]).secret else env.suggest()
        )
        if env.match.result:
            env.reset()
    before, twin = env.match.history, duplicate(env)
    runs = []
    for environment in (twin, env):
        assert env.match.history == before
        seen = []
        for _agent in environment.agent_iter(60):
            observed, reward, over, _cut, _info = environment.last()
            seen.append((observed["observation"].tolist(), reward))
            environment.step(None if over else first_action(environment))
        environment.reset()
        runs.append((seen, environment.match.seed))
    assert runs[0] == runs[1]


@pytest.mark.filterwarnings("ignore")
def test_a_game_that_is_over_before_any_choice_ends_at_its_first_step():
    game = tavoliere.games()["alligators"]
    flow = tavoliere.rounds(tavoliere.phase("rest", tavoliere.in_turn()))
    quiet = game.extend(id="quiet", title="Quiet", flow=flow)
    env = tavoliere.rl.env(quiet, options={"max_rounds": 1})
    checks.api_test(env, num_cycles=5)
    env.reset(seed=1)
    assert (env.match.result.reason, any(env.truncations.values())) == ("unfinished", False)
    env.step(env.suggest())
    assert all(env.truncations.values())


def test_every_member_of_the_winning_team_is_rewarded_in_full():
    teams = tavoliere.Rules(__name__)

    @teams.override("score")
    def in_pairs(usual, town):
        sheet = usual(town)
        sheet.teams = [[0, 2], [1, 3]]
        sheet.add("Head start", [0, 0, 1000, 0])
        return sheet

    game = tavoliere.games()["alligators"].extend(id="pairs", title="Pairs", rules=teams)
    env = tavoliere.rl.env(game, players=4, options={"manholes": []})
    env.reset(seed=1)
    while env.match.result is None:
        env.step(env.suggest("random"))
    assert list(env.rewards.values()) == [1, -1, 1, -1]
