"""Tune Alligators' heuristic by self-play, and print what it finds.

    python benchmarks/tune_alligators.py play --pairs 3000   # the `Weights` of its walks
    python benchmarks/tune_alligators.py fit --games 1000    # the `WORTH` in evaluation.py

`play` starts from today's weights, and ends with a duel between the two on fresh seeds. Seeds
begin at a thousand million, far from those on which the bots are measured. `fit` needs numpy.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, geometric_mean, stdev

import tavoliere
from bots import positive
from tavoliere import Match
from tavoliere.bots.plans import follow
from tavoliere_alligators.heuristic import AlligatorsHeuristic, Weights
from tavoliere_alligators.heuristic.evaluation import Assets, assets
from tavoliere_alligators.heuristic.maps import Ground

FIRST_SEED = 1_000_000_000
TABLE_SIZES = (2, 2, 4)
# A trial multiplies or divides each weight by this much. `doom` and `thin` are left out: the beasts
# beat both sides alike, so a duel would only teach each to leave the last citizen to the other.
NUDGES = {
    "carried": 1.15,
    "homeward": 1.4,
    "prospect": 1.35,
    "fading": 1.07,
    "remote": 1.07,
    "contested": 1.3,
    "second": 1.5,
    "wound": 1.5,
}
# These say what is left of something, so they stay below 1.
SHARES = ("fading", "remote", "contested", "second")
# Nudges that a weight moves for each rescue by which a trial wins.
RATE = 0.012
# `fit` explains what a player's lead gains in this many rounds.
HORIZON = 3


def play(
    match: Match,
    players: Sequence[AlligatorsHeuristic],
    watch: Callable[[Match], None] | None = None,
) -> list[int]:
    """The final scores. The heuristic reads no secrets, so it is spared imagining the match."""
    while seats := match.to_move:
        if watch:
            watch(match)
        for move in follow(match, seats[0], players[seats[0]].plan_ahead(match, seats[0])):
            match.play(seats[0], move)
    return match.score_sheet().scores


def lead(one: Weights, other: Weights, seed: int) -> float:
    """How far one set of weights leads another, over two games with the seats swapped."""
    sides = (AlligatorsHeuristic(one), AlligatorsHeuristic(other))
    leads = []
    seats = TABLE_SIZES[seed % len(TABLE_SIZES)]
    for first in (0, 1):
        match = tavoliere.start("alligators", players=seats, seed=seed)
        scores = play(match, [sides[(seat + first) % 2] for seat in range(seats)])
        leads.append(sum(scores[first::2]) - sum(scores[1 - first :: 2]))
    return fmean(leads)


def nudged(weights: Weights, way: dict[str, int], size: float) -> Weights:
    moved = {name: getattr(weights, name) * NUDGES[name] ** (size * way[name]) for name in way}
    return weights._replace(**moved | {name: min(1.0, moved[name]) for name in SHARES})


def tune_play(pairs: int, seed: int) -> str:
    """Simultaneous perturbation: nudge all weights at random, both ways, and follow the winner."""
    today = AlligatorsHeuristic().weights
    weights = today
    path = []
    chance = random.Random(seed)
    for pair in range(pairs):
        way = {name: chance.choice((-1, 1)) for name in NUDGES}
        gain = lead(nudged(weights, way, 1), nudged(weights, way, -1), seed + pair)
        weights = nudged(weights, way, RATE * gain)
        path.append(weights)
    # The mean of the last stretch is steadier than its last point.
    values_by_weight = zip(*path[pairs // 2 :], strict=True)
    tuned = Weights(*(round(geometric_mean(values), 3) for values in values_by_weight))
    leads = [lead(tuned, today, seed + pairs + pair) for pair in range(2 + pairs // 4)]
    error = 1.96 * stdev(leads) / sqrt(len(leads))
    return f"{tuned}\nThey lead today's by {fmean(leads):+.2f} ±{error:.2f} rescues a game."


class Notes:
    """The first seat's lead in rescues and in assets, as each turn starts."""

    def __init__(self) -> None:
        self.turns: dict[tuple[int, int], tuple[int, list[float]]] = {}

    def __call__(self, match: Match) -> None:
        town = match.state
        mover = match.to_move[0]
        if (match.round, mover) not in self.turns:
            later = AlligatorsHeuristic.turns_to_come(match)
            own, other = assets(town, Ground(town).now, mover, later)
            ahead = [mine - theirs for mine, theirs in zip(own, other, strict=True)]
            self.turns[match.round, mover] = town.players[0].saved - town.players[1].saved, ahead


def fit(games: int, seed: int) -> str:
    """Least squares: what each asset adds to a lead, in games for two."""
    import numpy as np

    rows = []
    gains = []
    for game in range(games):
        match = tavoliere.start("alligators", players=2, seed=seed + game)
        notes = Notes()
        play(match, [AlligatorsHeuristic()] * 2, notes)
        for (number, _mover), (rescues, ahead) in notes.turns.items():
            if later := notes.turns.get((number + HORIZON, 0)):
                rows.append(ahead)
                gains.append(later[0] - rescues)
    worth = np.linalg.lstsq(np.array(rows), np.array(gains), rcond=None)[0]
    return str(Assets(*(round(float(value), 2) for value in worth)))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("play", "fit"))
    parser.add_argument("--pairs", type=positive, default=3000, help="pairs of games for `play`")
    parser.add_argument("--games", type=positive, default=1000, help="games for `fit`")
    parser.add_argument("--skip", type=positive, default=0, help="seeds to skip, for a fresh run")
    given = parser.parse_args()
    seed = FIRST_SEED + given.skip
    print(tune_play(given.pairs, seed) if given.what == "play" else fit(given.games, seed))


if __name__ == "__main__":
    main()
