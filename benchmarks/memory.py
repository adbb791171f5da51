"""Print the peak memory after some numbers of games. It runs alone, without the peers."""

import random
import resource
import sys

import tavoliere


def main(game: str) -> None:
    rng = random.Random(0)
    peaks = []
    for seed in range(1, 10_001):
        match = tavoliere.start(game, players=4, seed=seed)
        while match.result is None:
            seat = match.to_move[0]
            match.play(seat, rng.choice(match.moves(seat)))
        if seed in (1000, 5000, 10_000):
            peaks.append(f"{_peak_megabytes():.1f} MB after {seed:,}")
    print(f"  {game:<12}", ", ".join(peaks))


def _peak_megabytes() -> float:
    # On Linux ru_maxrss would start from the parent's peak, and the parent holds the peers.
    if sys.platform == "linux":
        with open("/proc/self/status") as status:  # noqa: PTH123
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


if __name__ == "__main__":
    main(sys.argv[1])
