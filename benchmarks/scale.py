"""How `tavoliere simulate` scales: two cores against one, and memory as the games add up.

Run it on an idle machine. It times the whole command by the clock, start-up included.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

PLAY = ["alligators", "--players", "@random,@random", "--json"]
LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.1


class Run(NamedTuple):
    output: bytes
    seconds: float
    megabytes: float  # the peak of the largest of its processes


def simulate(games: int, jobs: int) -> Run:
    command = [sys.executable, "-m", "tavoliere_cli", "simulate", *PLAY]
    began = time.perf_counter()
    process = subprocess.Popen(
        [*command, f"--games={games}", f"--jobs={jobs}"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    assert process.stdout is not None
    output = process.stdout.read()
    _pid, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed with status {process.returncode}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(output, time.perf_counter() - began, megabytes)


def cores(games: int, repeats: int) -> bool:
    print(f"Two cores against one, {games:,} games")
    ratios = []
    outputs = set()
    for _repeat in range(repeats):
        one = simulate(games, 1)
        two = simulate(games, 2)
        ratios.append(one.seconds / two.seconds)
        outputs |= {one.output, two.output}
        print(f"  {one.seconds:.1f} s, then {two.seconds:.1f} s: {ratios[-1]:.2f}×")
    median = statistics.median(ratios)
    print(f"  median {median:.2f}× (target: at least {LEAST_SPEED_UP}×)")
    print("  the JSON is identical" if len(outputs) == 1 else "  THE JSON DIFFERS")
    return median >= LEAST_SPEED_UP and len(outputs) == 1


def memory(games: int) -> bool:
    print("Peak memory of the largest process, with two jobs")
    peaks = []
    for count in (games, 10 * games):
        peaks.append(simulate(count, 2).megabytes)
        print(f"  {peaks[-1]:.1f} MB for {count:,} games")
    print(f"  {peaks[1] / peaks[0]:.2f}× (target: at most {MOST_GROWTH}×)")
    return peaks[1] <= MOST_GROWTH * peaks[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["cores", "memory"])
    parser.add_argument(
        "--games", type=int, default=10_000, help="memory also plays ten times more"
    )
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    met = given.only == "memory" or cores(given.games, given.repeats)
    met &= given.only == "cores" or memory(given.games)
    print("The targets are met." if met else "A target is missed.")


if __name__ == "__main__":
    main()
