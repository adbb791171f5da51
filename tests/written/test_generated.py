"""Any file of rules is either refused with a clear message, or makes a sound game.

`EXAMPLES=100 pytest tests/written/test_generated.py` tries more files, and new ones.
"""

import os
from itertools import count
from pathlib import Path
from random import Random

import pytest
import tomli_w
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

import tavoliere
from components.parlour import PARLOUR
from engine.small_games import BIDDING, DRAFT, SPELLS, TRICKS
from playing import standing
from tavoliere import BadFile
from tavoliere.bots import advise
from tavoliere.display import Controls, Scene
from tavoliere.lab.check import PROPERTIES, check
from tavoliere.lab.check.secrets import random_outcome
from tavoliere.language import speaking
from tavoliere.plugins.registry import find_game
from tavoliere.rules.rulebook import rulebook
from written.generated import Maker, rule_files, spoilt

HOUSE_RULES = [
    *("all-together", "beast-master", "crosscurrents", "partners"),
    *("sanctuaries", "swarm", "taking-turns", "tombola"),
]
PLAIN_GAMES = [TRICKS, BIDDING, DRAFT, SPELLS, PARLOUR]
# The others do not depend on a file's rules, or start processes.
IN_PLAY = [name for name in PROPERTIES if name not in ("processes", "scenarios")]

_numbers = count(1)


def examples(usual):
    asked = os.environ.get("EXAMPLES")
    return settings(
        max_examples=int(asked or usual),
        derandomize=not asked,
        phases=[Phase.generate],  # shrinking would play thousands of games
        suppress_health_check=list(HealthCheck),
    )


def game_or_none(extends, table):
    path = Path(f"made-{next(_numbers)}.toml")
    path.write_text(tomli_w.dumps({"extends": extends, **table}), "utf-8")
    note(path.read_text("utf-8"))
    try:
        return find_game(path)
    except BadFile as refusal:
        assert str(refusal).startswith(path.name) and "Error" not in str(refusal)
        return None


def assert_sound(game, seed, tests=IN_PLAY):
    players = Random(seed).choice(game.player_counts()[:3])
    failures = check(game, games=1, players=players, seed=seed, only=tests).failures
    assert [(failure.property, failure.message) for failure in failures] == []
    with speaking("it"):
        assert rulebook(game).rules["V1"].text
    assert_saves_wait_at_any_step(game, players, seed)
    return players


def assert_saves_wait_at_any_step(game, players, seed):
    match = tavoliere.start(game, players=players, referee=True)
    random = Random(seed)
    saved_at = set()
    while not match.result:
        prompt = match.luck.prompt if match.luck else match.prompt(match.to_move[0])
        if prompt.name not in saved_at and match.round > 1 and len(saved_at) < 6:
            saved_at.add(prompt.name)
            match.save("waiting.json")
            assert standing(tavoliere.load("waiting.json")) == standing(match)
        if match.luck:
            match.supply(random_outcome(match.luck.source, random))
        else:
            match.play(match.to_move[0], random.choice(match.moves(match.to_move[0])))


def assert_bots_and_controls_cope(game, players, seed):
    match = tavoliere.start(game, players=players, seed=seed)
    controls = Controls.of(game, match.options)
    for number in range(30):
        if not match.to_move:
            break
        seat = match.to_move[0]
        if match.phase == "urging":  # the beast master's search is slow
            move = match.moves(seat)[0]
        else:
            move = match.suggest(seat, "smart:2") if number % 10 else advise(match, seat).move
        if number % 10 == 5 and match.state.steps < 5:
            assert controls.gesture(Scene.of(match, seat), match.imagine(seat, seed)).offers
        match.play(seat, move)


@examples(10)
@given(
    st.data(), st.lists(st.sampled_from(HOUSE_RULES), max_size=2, unique=True), st.integers(0, 99)
)
def test_rules_for_alligators(data, house_rules, seed):
    table = data.draw(rule_files(find_game("village")))
    if game := game_or_none(["village", *house_rules], table):
        players = assert_sound(game, seed)
        assert_bots_and_controls_cope(game, players, seed)


@examples(2)
@given(st.data(), st.integers(0, 99))
def test_rules_for_galaxy(data, seed):
    galaxy = find_game("galaxy")
    table = data.draw(rule_files(galaxy))
    # Every home world has rules of its own, so that some are sure to be in play.
    maker = Maker(data.draw, galaxy)
    rules = maker.several(lambda: maker.rule(is_personal=True), 1, 2)
    face = {"name": "Home", "stack": "world", "color": "rare", "cost": 1, "rules": rules}
    faces = dict.fromkeys(galaxy.configure().tile_set.home_worlds, face)
    table["options"] = {"tiles": {"extends": "standard", "faces": faces}}
    if game := game_or_none("galaxy", table):
        match = tavoliere.start(game, players=assert_sound(game, seed), seed=seed)
        while match.to_move:
            match.play(match.to_move[0], advise(match, match.to_move[0]).move)


@pytest.fixture
def plain_games(install):
    install(*PLAIN_GAMES)


@pytest.mark.usefixtures("plain_games")
@examples(10)
@given(st.data(), st.sampled_from(PLAIN_GAMES), st.integers(0, 99))
def test_rules_for_a_game_that_declares_no_words(data, plain, seed):
    if game := game_or_none(plain.id, data.draw(rule_files(plain))):
        assert_sound(game, seed)


@examples(60)
@given(st.data())
def test_a_spoilt_file_is_refused_or_plays(data):
    table = data.draw(rule_files(find_game("village")).flatmap(spoilt))
    if isinstance(table, dict) and (game := game_or_none("village", table)):
        match = tavoliere.start(game, options={"max_rounds": 2})
        while match.to_move:
            match.play(match.to_move[0], match.moves(match.to_move[0])[0])
        assert match.result
