"""Plays random games of the example Hex and of OpenSpiel's side by side, and compares each move."""

import argparse
import random
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Any

import pyspiel

import tavoliere

SIZES = (2, 3, 5, 7, 11, 13, 19)
SWAP_CHANCE = 0.5  # one move among so many would seldom be tried


class Disagreement(Exception):
    pass


def our_hex() -> tavoliere.Game:
    """The example, which need not be installed."""
    sys.path.insert(0, str(Path(__file__).parent.parent / "examples/hex"))
    return import_module("tavoliere_hex").HEX


def their_moves(state: Any) -> dict[str, int]:
    """OpenSpiel's legal actions, by our notation for them."""
    names = {state.action_to_string(action): action for action in state.legal_actions()}
    return {name if name == "swap" else f"place {name}": action for name, action in names.items()}


def require_same(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: ours is {ours}, and OpenSpiel's is {theirs}")


def compare_game(game: tavoliere.Game, size: int, swap: bool, seed: int) -> Counter[str]:
    """Counts what was compared, or raises `Disagreement`."""
    rng = random.Random(seed)
    match = tavoliere.start(game, options={"size": size, "swap": swap}, seed=seed)
    state = pyspiel.load_game("hex", {"board_size": size, "swap": swap}).new_initial_state()
    counts = Counter(games=1)
    while match.result is None:
        require_same("The end", False, state.is_terminal())
        require_same("The seat to move", match.to_move, [state.current_player()])
        seat = match.to_move[0]
        moves = match.moves(seat)
        require_same("The set of legal moves", set(moves), set(their_moves(state)))
        swaps = "swap" in moves and rng.random() < SWAP_CHANCE
        length = match.length
        match.play(seat, "swap" if swaps else rng.choice(moves))
        for entry in match.since(length):
            actions = their_moves(state)
            if not entry.given:  # the engine plays the last empty cell without asking
                require_same("The only move", [entry.value], list(actions))
            state.apply_action(actions[entry.value])
            counts["moves"] += 1
            counts["swaps"] += entry.value == "swap"
    require_same("The end", True, state.is_terminal())
    winners = [seat for seat, reward in enumerate(state.returns()) if reward > 0]
    require_same("The winner", match.result.winners, winners)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each size and each swap rule")
    games = parser.parse_args().games
    game = our_hex()
    total: Counter[str] = Counter()
    for size in SIZES:
        for swap in (False, True):
            for seed in range(games):
                try:
                    total += compare_game(game, size, swap, seed)
                except Disagreement as error:
                    sys.exit(f"Size {size}, swap {swap}, seed {seed}. {error}.")
    print(f"No disagreement in {total['games']:,} games, on boards of size {SIZES}.")
    print(f"They had {total['moves']:,} moves, of which {total['swaps']:,} were swaps.")


if __name__ == "__main__":
    main()
