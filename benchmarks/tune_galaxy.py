"""Tune Galaxy's heuristic by self-play, and rewrite its weights.toml.

    python benchmarks/tune_galaxy.py play --pairs 2000   # the weights of its choices
    python benchmarks/tune_galaxy.py fit --games 500     # its forecast and its evaluation

Each command starts from the file as it is. Its seeds begin at a thousand million, far from those
on which the bots are measured. `fit` needs numpy.
"""

import argparse
import random
import tomllib
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import tomli_w

import tavoliere
from tavoliere import Match
from tavoliere_galaxy.heuristic import GalaxyHeuristic
from tavoliere_galaxy.heuristic.evaluation import assets
from tavoliere_galaxy.heuristic.forecast import signs
from tavoliere_galaxy.heuristic.weights import FILE, TUNED, Weights
from tavoliere_galaxy.terms import PHASES

FIRST_SEED = 1_000_000_000
TABLE_SIZES = (2, 2, 4)
# A trial moves each weight by this share of itself, or by a fixed step if it is listed below.
NUDGE = 0.3
STEPS = {"picky": 0.5, "development": 0.15, "world": 0.15, "progress": 0.12, "helping": 0.6}
# Nudges that a weight moves for each point by which a trial wins.
RATE = 0.002
# The points taken off for a tile when games are as long as wanted, and more for each round short.
TOLL = 1.5
# The four-player trials over which their length is averaged.
MEMORY = 30


def play(
    match: Match, players: Sequence[GalaxyHeuristic], watch: Callable[[Match], None] | None = None
) -> list[int]:
    """The final scores. The heuristic reads no secrets, so it is spared imagining the match."""
    while seats := match.to_move:
        seat, phase = seats[0], match.phase
        for move in players[seat].play_out(match, seat):
            if match.phase != phase or move not in match.moves(seat):
                break
            if watch:
                watch(match)
            match.play(seat, move)
    return match.score_sheet().scores


def nudged(weights: Weights, nudges: Sequence[float]) -> Weights:
    return Weights(
        *(
            value + STEPS[name] * nudge if name in STEPS else value * (1 + NUDGE) ** nudge
            for name, value, nudge in zip(Weights._fields, weights, nudges, strict=True)
        )
    )


class Trial(NamedTuple):
    """How far one set of weights led another, and how long the games took."""

    points: float
    tiles: float
    rounds: float


def trial(one: Weights, other: Weights, seats: int, seed: int) -> Trial:
    """The mean of two games with the same deal and the seats swapped."""
    sides, games = (GalaxyHeuristic(one), GalaxyHeuristic(other)), []
    for first in (0, 1):
        match = tavoliere.start("galaxy", players=seats, seed=seed)
        scores = play(match, [sides[(seat + first) % 2] for seat in range(seats)])
        tiles = [len(empire.tableau) for empire in match.state.players]
        leads = (fmean(it[first::2]) - fmean(it[1 - first :: 2]) for it in (scores, tiles))
        games.append((*leads, match.round))
    return Trial(*map(fmean, zip(*games, strict=True)))


def tune_play(pairs: int, first_seed: int, rounds: float) -> dict[str, Any]:
    """Simultaneous perturbation: nudge all weights at random, both ways, and follow the winner.

    Left to itself this learns a rush for twelve tiles that ends the game sooner than people do.
    So each tile built pays a toll, which rises while four players take fewer than `rounds`.
    """
    weights, path, chance, length = TUNED, [], random.Random(first_seed), rounds
    for pair in range(pairs):
        way = [chance.choice((-1, 1)) for _weight in weights]
        seats = TABLE_SIZES[pair % len(TABLE_SIZES)]
        rivals = nudged(weights, way), nudged(weights, [-nudge for nudge in way])
        result = trial(*rivals, seats, first_seed + pair)
        if seats == 4:
            length += (result.rounds - length) / MEMORY
        toll = max(0.0, TOLL * (1 + rounds - length)) if rounds else 0.0
        # A larger table averages over more players, so its lead says more.
        step = RATE * (result.points - toll * result.tiles) * seats / 2
        weights = nudged(weights, [step * nudge for nudge in way])
        path.append(weights)
    print(f"# Four players took {length:.1f} rounds in the last trials.")
    # The mean of the last stretch is steadier than its last point.
    means = map(fmean, zip(*path[pairs * 2 // 3 :], strict=True))
    return {"play": dict(zip(Weights._fields, rounded(list(means)), strict=True))}


class Notes:
    """What each seat had at the start of each round, and the phase that it then selected."""

    def __init__(self, heuristic: GalaxyHeuristic) -> None:
        self.heuristic = heuristic
        self.signs: dict[int, list[list[float]]] = {}
        self.assets: dict[int, list[list[float]]] = {}
        self.rounds_left: dict[int, float] = {}

    def __call__(self, match: Match) -> None:
        if match.phase == "assign" and match.round not in self.signs:
            scores = match.score_sheet().scores
            appraisals = [self.heuristic.appraise(match, seat) for seat in range(len(scores))]
            self.signs[match.round] = [signs(match.state, seat) for seat in range(len(scores))]
            self.assets[match.round] = list(map(assets, appraisals, scores))
            self.rounds_left[match.round] = appraisals[0].left + 1


def fit(games: int, first_seed: int) -> dict[str, Any]:
    """Fit the forecast to the phases that were selected, and the evaluation to final scores."""
    import numpy as np

    heuristic = GalaxyHeuristic()
    facts, selections, leads, margins, lefts = [], [], [], [], []
    for game in range(games):
        seats, notes = TABLE_SIZES[game % len(TABLE_SIZES)], Notes(heuristic)
        match = tavoliere.start("galaxy", players=seats, seed=first_seed + game)
        scores = play(match, [heuristic] * seats, notes)
        for event in match.events():
            if event.kind == "revealed" and event.data["phase"] and event.round in notes.signs:
                facts.append(notes.signs[event.round][event.seat])
                selections.append(PHASES.index(event.data["phase"]))
        for number, owned in notes.assets.items():
            for seat in range(1, seats):
                leads.append(np.subtract(owned[seat], owned[seat - 1]))
                margins.append(scores[seat] - scores[seat - 1])
                lefts.append(notes.rounds_left[number])

    # Multinomial logistic regression, by gradient ascent.
    known, chosen = np.array(facts), np.eye(len(PHASES))[selections]
    forecast = np.zeros((len(PHASES), known.shape[1]))
    for _step in range(1000):
        odds = np.exp(known @ forecast.T)
        forecast += 0.5 * (chosen - odds / odds.sum(axis=1, keepdims=True)).T @ known / len(known)

    # Least squares. The error of a prediction grows as the root of the rounds that are left.
    scale = np.sqrt(lefts)
    rows, targets = np.array(leads) / scale[:, None], np.array(margins) / scale
    evaluation = np.linalg.lstsq(rows, targets, rcond=None)[0]
    # A logistic curve follows a normal one if its scale is the deviation over 1.7.
    spread = np.std(rows @ evaluation - targets) / 1.7
    return {
        "forecast": {"coefficients": [rounded(row) for row in forecast]},
        "evaluation": {"coefficients": rounded(evaluation), "spread": rounded([spread])[0]},
    }


def rounded(values: Sequence[float]) -> list[float]:
    return [round(float(value), 3) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("play", "fit"))
    parser.add_argument("--pairs", type=int, default=2000, help="pairs of games for `play`")
    parser.add_argument("--games", type=int, default=500, help="games for `fit`")
    parser.add_argument("--skip", type=int, default=0, help="seeds to skip, for a fresh run")
    parser.add_argument(
        "--rounds", type=float, default=12, help="the length wanted of four players; 0 for any"
    )
    given = parser.parse_args()
    if min(given.pairs, given.games) < 1 or given.skip < 0:
        parser.error("--pairs and --games start from 1, and --skip from 0")
    seed = FIRST_SEED + given.skip
    tuned = (
        tune_play(given.pairs, seed, given.rounds)
        if given.what == "play"
        else fit(given.games, seed)
    )
    tables = tomllib.loads(FILE.read_text(encoding="utf-8")) | tuned
    heading = "# Written by benchmarks/tune_galaxy.py. weights.py says what the numbers mean.\n\n"
    FILE.write_text(heading + tomli_w.dumps(tables), encoding="utf-8")
    print(tomli_w.dumps(tuned))


if __name__ == "__main__":
    main()
