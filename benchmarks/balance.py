"""The games that `balance` plays, against those of a sweep with the same final interval."""

import argparse

import tavoliere
from tavoliere.lab import Balance, Simulation

RULE = {"change": "speed", "by": 1, "if": {"round": {"min": 4}}}
TARGETS = {"rounds": (7, 9), "nobody_wins": 0.1}
GRID = {"V1.by": [0, 1, 2, 3], "V1.min": [2, 3, 4, 5, 6], "citizens": [8, 12]}


def back_alley() -> tavoliere.Game:
    """The variant of the balancing guide."""
    defaults = {"rays": 12, "rings": 4, "max_players": 2}
    return tavoliere.games()["alligators"].extend(
        id="back-alley", title="Back Alley", defaults=defaults, written=[{"rules": [RULE]}]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="behind the final interval")
    parser.add_argument("--sweep", action="store_true", help="also play the sweep, to compare")
    given = parser.parse_args()
    verdict = Balance(back_alley(), targets=TARGETS, vary=GRID, games=given.games).run()
    swept = verdict.candidates * given.games
    print(f"balance played {verdict.games:,} games: {verdict.games / swept:.0%} of {swept:,}.")
    print(*verdict.findings())
    if given.sweep:
        for row in Simulation(back_alley(), sweep=GRID, games=given.games).run().rows:
            assert row.rounds and row.nobody_wins
            print(f"{row.label}: {row.rounds.mean:.1f} rounds, {row.nobody_wins.mean:.1%} lost")


if __name__ == "__main__":
    main()
