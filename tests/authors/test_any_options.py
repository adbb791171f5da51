"""No combination of options that is accepted makes a game crash or hang."""

from typing import Literal, get_args, get_origin

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tavoliere
from tavoliere import TavoliereError
from tavoliere.display import Drawing, Scene, Screen
from tavoliere.lab.check.script import random_move
from tavoliere.rules.rulebook import rulebook

# Far more than any round has, even with the largest hands and a set of one card.
ENDLESS = 200_000


def numbers(low, high):
    return st.integers(low, min(high, low + 12)) | st.sampled_from([low, high])


def values(option, options):
    """What an option's own declaration allows, leaning to what fits the options so far."""
    if option.type is bool:
        return st.booleans()
    if get_origin(option.type) is Literal:
        return st.sampled_from(get_args(option.type))
    if option.type is int:
        return numbers(option.low, option.high)
    if option.name == "speeds":
        rings = options.rings
        return st.lists(numbers(option.low, option.high), min_size=rings, max_size=rings)
    cells = options.board.cells
    if option.name == "links":
        return st.lists(st.lists(st.sampled_from(cells), min_size=2, max_size=2), max_size=4)
    some = st.lists(st.sampled_from(cells), unique=True, max_size=5)
    return some | some.map(lambda kept: [cell for cell in cells if cell not in kept])


@st.composite
def accepted(draw, game):
    """Options are added one by one, and each is kept if the game accepts it."""
    chosen = {"max_rounds": draw(st.integers(1, 12))}
    for name, option in game.declared_options.items():
        if name != "max_rounds" and not option.read and draw(st.booleans()):
            # Few citizens at first, so that the smallest boards are accepted too.
            room = {"citizens": 1} if name in ("rays", "rings") else {}
            tried = chosen | room | {name: draw(values(option, game.configure(chosen)))}
            try:
                game.configure(tried)
            except TavoliereError:
                continue
            chosen = tried
    return chosen


@pytest.mark.parametrize(("name", "examples"), [("alligators", 100), ("galaxy", 25)])
def test_accepted_options_play_to_a_result(name, examples):
    game = tavoliere.games()[name]

    @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
    @given(accepted(game), st.integers(0, 11), st.integers(0, 999))
    def play(options, extra, seed):
        configured = game.configure(options)
        low, high = game.player_range(configured)
        players = min(low + extra, high)
        try:
            game.check_players(players, configured)
        except TavoliereError:
            players = low
        match = tavoliere.start(game, players=players, seed=seed, options=options)
        for move in range(ENDLESS):
            if match.result:
                break
            match.play(*random_move(match, seed << 32 | move))
        assert len(match.result.scores) == players
        match.state.validate()
        scene = Scene.of(match)
        assert Screen.of(game, configured).picture(scene, 80, 24)
        assert "</svg>" in Drawing.of(game, configured).svg(scene)
        if seed % 5 == 0:  # compiling the page takes longer than playing
            assert rulebook(game, configured).rules

    play()
