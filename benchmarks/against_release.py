"""Today's `@smart` against the first release's: `python benchmarks/against_release.py [ROW ...]`.

The release comes from `git archive`, so this needs the repository's history. Games are seeded and
seated as in `bots.py`. Speed is the CPU time of a whole `tavoliere simulate`, start-up included.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from release import Environment, released_bot, released_code, with_bytecode

from bots import FIRST_SEED, decided_wins, play, positive, wins
from tavoliere import Match, Move
from tavoliere.bots import Smart, moves_in_a_row

REPEATS = 3


class Simulated:
    """`@smart` as it plays in a simulation, where it follows its plans."""

    def __init__(self) -> None:
        self._plan: Iterator[Move] = iter(())
        self._match: Match | None = None

    def __call__(self, match: Match, seat: int, seed: int) -> str:
        if match is self._match and (move := next(self._plan, None)):
            return move
        self._match, self._plan = match, iter(moves_in_a_row(match, seat, Smart(), seed))
        return next(self._plan)


def duel(game: str, rivals: int, release: Environment, count: int | None, seed: int) -> str:
    with released_bot(release) as released:
        bots = [Simulated(), *[released.suggest] * rivals]
        games = [play(game, bots, seed + number) for number in range(count or 1000)]
    return f"against {rivals} released, {wins(games)}; {decided_wins(games)}"


def speed(game: str, release: Environment, count: int | None, seed: int) -> str:
    count, runs = count or 200, []
    with TemporaryDirectory() as folder:
        versions = [with_bytecode(it, folder) for it in (release, dict(os.environ))]
        for version in versions:
            simulation_seconds(version, game, 1, seed)
        for _repeat in range(REPEATS):
            runs.append([simulation_seconds(it, game, count, seed) for it in versions])
    before, now = map(median, zip(*runs, strict=True))
    return f"{count} games of four @smart take {now:.2f} s, not {before:.2f}: {before / now:.2f}×"


def simulation_seconds(version: Environment, game: str, count: int, seed: int) -> float:
    command = [sys.executable, "-c", "from tavoliere_cli import main; main()", "simulate", game]
    command += ["--players", ",".join(["@smart"] * 4), "--jobs", "1", "--json"]
    command += ["--games", str(count), "--seed", str(seed)]
    before = os.times()
    subprocess.run(command, env=version, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - sum(before[2:4])


ROWS = {
    "alligators-speed": partial(speed, "alligators"),
    "alligators-two": partial(duel, "alligators", 1),
    "alligators-four": partial(duel, "alligators", 3),
    "galaxy-speed": partial(speed, "galaxy"),
    "galaxy-two": partial(duel, "galaxy", 1),
    "galaxy-four": partial(duel, "galaxy", 3),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure @smart against the first release's.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; by default all")
    parser.add_argument("--games", type=positive, help="for each row, in place of its own number")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; the rows are {', '.join(ROWS)}")
    with released_code() as release:
        for name in arguments.rows or ROWS:
            print(f"{name}: {ROWS[name](release, arguments.games, arguments.seed)}", flush=True)


if __name__ == "__main__":
    main()
