"""How `@smart` plays rules that are written in files: `python benchmarks/ideas.py [NAME ...]`.

For each file in examples/ideas it gives the wins of `@smart` against `@random`, and what a game
among `@smart` costs beside the same seeds of the game without the file's rules. Where all are one
team, a table of each bot plays. The two games take turns, so that the machine's drift cancels.
"""

import argparse
from pathlib import Path
from time import process_time

import tavoliere
from tavoliere.bots import find_bot, moves_in_a_row
from tavoliere.files.scenarios import read_scenario
from tavoliere.plugins.registry import find_game

IDEAS = Path(__file__).parent.parent / "examples/ideas"
FIRST_SEED = 900_000_000


def play(match: tavoliere.Match, bots: list[str], seed: int) -> list[int]:
    """Play as a simulation does, and give the winners."""
    players = [find_bot(name) for name in bots]
    while match.result is None:
        seat = match.to_move[0]
        for move in moves_in_a_row(match, seat, players[seat], seed * 100_000 + match.length):
            match.play(seat, move)
    return match.result.winners


def report(path: Path, games: int) -> None:
    position = None
    if path.name.startswith("chapter"):
        scenario = read_scenario(path)
        game, position = scenario.game, scenario.contents.position
    else:
        game = find_game(path)
    assert game.parent
    parent = game.combination or game.parent
    seats = game.player_counts()[0]
    wins = {"smart": 0, "random": 0}
    seconds = {game: 0.0, parent: 0.0}
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        for timed in seconds:
            began = process_time()
            start = position if timed is game else None
            match = tavoliere.start(timed, players=seats, seed=seed, position=start)
            winners = play(match, ["smart"] * seats, seed)
            seconds[timed] += process_time() - began
            if timed is game:
                team_has_won = bool(winners)

        match = tavoliere.start(game, players=seats, seed=seed, position=position)
        sides = match.score_sheet().sides
        if len(sides) == 1:
            wins["smart"] += team_has_won
            wins["random"] += bool(play(match, ["random"] * seats, seed))
            continue
        smart = sides[seed % len(sides)]
        bots = ["smart" if seat in smart else "random" for seat in range(seats)]
        winners = {bots[seat] for seat in play(match, bots, seed)}
        if len(winners) == 1:
            wins[winners.pop()] += 1
    cost = seconds[game] / seconds[parent]
    print(f"| `{path.stem}` | {wins['smart']} | {wins['random']} | {cost:.1f}× |", flush=True)


def main() -> None:
    paths = {path.stem: path for path in sorted(IDEAS.rglob("*.toml")) if path.stem != "goal"}
    parser = argparse.ArgumentParser(description="Measure the bots on rules in files.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(paths)}")
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in paths]:
        parser.error(f"there is no idea {unknown[0]}")
    play(tavoliere.start("alligators"), ["smart"] * 2, seed=0)  # so that no import is timed
    print(f"| Idea | `@smart` wins, of {arguments.games} | `@random` wins | Cost |")
    for name in arguments.names or paths:
        report(paths[name], arguments.games)


if __name__ == "__main__":
    main()
