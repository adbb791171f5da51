"""Other engines, each playing its own game at random, as yardsticks."""

import random
from collections.abc import Callable
from typing import Any

import chess
import pyspiel
from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT


def random_games(rng: random.Random) -> dict[str, Callable[[], int]]:
    """For each peer, a function that plays a whole game and returns its number of decisions."""
    backgammon = pyspiel.load_game("backgammon")

    def catan() -> int:
        game = _catan(rng.getrandbits(32))
        game.play()
        return len(game.state.actions)

    def python_chess() -> int:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
        return board.ply()

    def open_spiel() -> int:
        state = backgammon.new_initial_state()
        decisions = 0
        while not state.is_terminal():
            if state.is_chance_node():
                rolls, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(rolls, odds)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return {"Catanatron": catan, "python-chess": python_chess, "OpenSpiel backgammon": open_spiel}


def catan_share_of_choices() -> float:
    """The share of Catanatron's decisions that have more than one legal action."""
    options = []
    for seed in range(1, 21):
        game = _catan(seed)
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            options.append(len(game.state.playable_actions))
            game.play_tick()
    return sum(count > 1 for count in options) / len(options)


def catan_in_mid_game() -> Any:
    """A game of Catanatron after half of its decisions."""
    whole = _catan(1)
    whole.play()
    game = _catan(1)
    for _decision in range(len(whole.state.actions) // 2):
        game.play_tick()
    return game


def _catan(seed: int) -> Any:
    return Game([RandomPlayer(colour) for colour in Color], seed=seed)
