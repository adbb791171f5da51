"""Fit Galaxy's heuristic to its own play, and rewrite its weights.toml.

    python benchmarks/tune_galaxy.py --batches 6 --games 300

This is policy iteration. A batch of games is played by the weights as they are, every table is
fitted to all the batches so far, with older ones counting less, and the next batch plays by the
result. The prices come from least-squares temporal differences, LSTD(λ): a lead in assets as a
round starts should equal the lead in points gained in the round, plus the lead in assets after it.

Seeds begin at a thousand million, far from those on which the bots are measured. It needs numpy.
"""

import argparse
import random
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from galaxy_prior import belief
from numpy.typing import NDArray

import tavoliere
from tavoliere import Match, Move
from tavoliere.bots import Heuristic
from tavoliere.bots.plans import follow
from tavoliere_galaxy.heuristic import GalaxyHeuristic, clock, forecast
from tavoliere_galaxy.heuristic.appraisal import Appraisal
from tavoliere_galaxy.heuristic.assign import plans
from tavoliere_galaxy.heuristic.evaluation import assets
from tavoliere_galaxy.heuristic.weights import FILE, KNOTS, TUNED, Weights, crowding, knot_shares
from tavoliere_galaxy.notation import DONE
from tavoliere_galaxy.terms import PHASES

Array = NDArray[np.float64]

FIRST_SEED = 1_000_000_000
TABLE_SIZES = (2, 2, 2, 4)
# Poor weights can make a game drag on, and its rounds would swamp the rest.
LONGEST = 20
LAMBDA = 0.5
# The share of the way that the prices move towards each new fit. The whole way, they swing.
STEP = 0.6
# How much a batch still counts after each later one.
MEMORY = 0.8
# The variance of a round's surprise, in points, against which the prior on the prices is set.
NOISE = 6.0
# The prior's correlation between a price with two players and the same price with four.
ALIKE = 0.95


def play(match: Match, players: Sequence[Heuristic]) -> list[int]:
    """The final scores. The heuristic reads no secrets, so it is spared imagining the match."""
    while seats := match.to_move:
        seat = seats[0]
        for move in follow(match, seat, players[seat].plan_ahead(match, seat)):
            match.play(seat, move)
    return match.score_sheet().scores


class Start(NamedTuple):
    """The table as a round started."""

    scores: list[int]
    assets: list[dict[str, float]]
    left: float
    clock: list[float]


class Selection(NamedTuple):
    """What a seat showed, what it selected, and what each phase would have brought it."""

    signs: tuple[float, ...]
    phase: int
    gains: list[float]


class Student(GalaxyHeuristic):
    """`@smart` in every seat of one game, taking notes."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self.starts: dict[int, Start] = {}
        self.selections: list[Selection] = []

    def plan_ahead(self, match: Match, seat: int) -> Sequence[Move]:
        if match.prompt(seat).name not in ("place_wilds", "select"):
            return super().plan_ahead(match, seat)
        if match.round not in self.starts:
            self.starts[match.round] = self.start(match)
        appraisal = self.appraise(match, seat)
        plan = plans(appraisal)[0]
        gains = [table[count] for table, count in zip(plan.gains, plan.counts, strict=True)]
        signs = forecast.signs(match.state, seat, appraisal.left)
        self.selections.append(Selection(signs, plan.selected, gains))
        return [*plan.moves, DONE[()]]

    def start(self, match: Match) -> Start:
        galaxy = match.state
        left = clock.rounds_to_come(match.state, self.weights)
        appraisals = [Appraisal(galaxy, seat, self.weights, left) for seat in range(galaxy.seats)]
        signs = clock.signs(*clock.missing_tiles(galaxy)[:2], galaxy.seats)
        owned = list(map(assets, appraisals))
        return Start(match.score_sheet().scores, owned, appraisals[0].left, signs)


def deal(seats: int, seed: int) -> Match:
    """A new game. In every third, each player is given a copy of a development.

    Otherwise a power that is priced too low would never be built, and its price never mended.
    """
    match = tavoliere.start("galaxy", players=seats, seed=seed, options={"max_rounds": LONGEST})
    if seed % 3 == 0:
        galaxy = match.state
        gifts = random.Random(seed).sample(sorted(galaxy.bag), seats)
        for empire, tile in zip(galaxy.players, gifts, strict=True):
            empire.add(galaxy.faces[tile])
    return match


class Fit:
    """The sums from which the weights are solved. Prices go by asset, table size and knot."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = list(names)
        size = len(names) * len(KNOTS)
        self.a = np.zeros((2, size, size))
        self.b = np.zeros((2, size))
        self.clocks: list[tuple[list[float], int]] = []
        self.selections: list[Selection] = []
        self.errors: list[float] = []

    def forget(self) -> None:
        self.a *= MEMORY
        self.b *= MEMORY
        for notes in (self.clocks, self.selections, self.errors):
            del notes[: len(notes) // 2]

    def add(self, student: Student, final: list[int]) -> None:
        starts = list(student.starts.values())
        seats = len(final)
        seen = {name for start in starts for owned in start.assets for name in owned}
        if unknown := seen.difference(self.names):
            raise SystemExit(f"{FILE.name} needs a row for: {', '.join(sorted(unknown))}")
        owned = [
            [[held.get(name, 0) for name in self.names] for held in start.assets]
            for start in starts
        ]
        shares = np.array([knot_shares(start.left) for start in starts])
        features = leads(np.einsum("rsa,rk->rsak", owned, shares).reshape(len(starts), seats, -1))
        scores = leads(np.array([*(start.scores for start in starts), final], dtype=float))
        changes = features.copy()
        traces = features.copy()
        changes[:-1] -= features[1:]
        for number in range(1, len(starts)):
            traces[number] += LAMBDA * traces[number - 1]
        traces = traces.reshape(-1, features.shape[-1])
        changes = changes.reshape(-1, features.shape[-1])
        table = int(crowding(seats))
        self.a[table] += traces.T @ changes
        self.b[table] += traces.T @ np.diff(scores, axis=0).ravel()

        self.clocks += [(start.clock, len(starts) - at) for at, start in enumerate(starts)]
        self.selections += student.selections
        prices = student.weights.crowded if table else student.weights.prices
        guesses = scores[:-1] + features @ np.ravel([prices[name] for name in self.names])
        for start, missed in zip(starts, guesses - scores[-1], strict=True):
            self.errors.append((missed[0] - missed[1]) / start.left**0.5)

    def weights(self, old: Weights) -> Weights:
        before = np.array(
            [[table[name] for name in self.names] for table in (old.prices, old.crowded)]
        )
        prices, crowded = before + STEP * (self.prices() - before)
        signs, rounds = map(np.array, zip(*self.clocks, strict=True))
        facts, phases, gains = map(np.array, zip(*self.selections, strict=True))
        return Weights(
            prices=dict(zip(self.names, rounded(prices), strict=True)),
            crowded=dict(zip(self.names, rounded(crowded), strict=True)),
            clock=rounded(regression(signs / rounds[:, None] ** 0.5, rounds**0.5)),
            selection=rounded(logistic_regression(facts, np.eye(len(PHASES))[phases])),
            favour=[
                rounded(regression(facts[phases != at], gains[phases != at, at]))
                for at in range(len(PHASES))
            ],
            # A logistic curve follows a normal one if its scale is the deviation over 1.7.
            spread=rounded(np.std(self.errors) / 1.7),
        )

    def prices(self) -> Array:
        """By table size, asset and knot. The prior ties the two sizes together."""
        means, covariances = zip(*map(belief, self.names), strict=True)
        one = np.einsum("ab,aij->aibj", np.eye(len(means)), np.linalg.inv(covariances))
        one = one.reshape(self.a[0].shape)
        prior = NOISE * np.kron(np.linalg.inv([[1.0, ALIKE], [ALIKE, 1.0]]), one)
        blank = np.zeros_like(one)
        a = np.block([[self.a[0], blank], [blank, self.a[1]]]) + prior
        b = self.b.ravel() + prior @ np.tile(np.ravel(means), 2)
        return np.linalg.solve(a, b).reshape(2, len(self.names), len(KNOTS))


def leads(values: Array) -> Array:
    """By round and seat: how far each seat is above the table's mean."""
    return values - values.mean(axis=1, keepdims=True)


def regression(known: Array, wanted: Array) -> Array:
    return np.linalg.solve(known.T @ known + 0.1 * np.eye(known.shape[1]), known.T @ wanted)


def logistic_regression(known: Array, chosen: Array) -> Array:
    """Multinomial, by Newton's steps with a bound in place of the Hessian."""
    ridge = np.eye(known.shape[1])
    step = np.linalg.inv(known.T @ known / 2 + ridge)
    fitted = np.zeros((chosen.shape[1], known.shape[1]))
    for _step in range(100):
        odds = np.exp(known @ fitted.T)
        fitted += ((chosen - odds / odds.sum(axis=1, keepdims=True)).T @ known - fitted) @ step
    return fitted


def rounded(values: Array) -> list:
    return (np.round(values, 3) + 0.0).tolist()


def write(weights: Weights) -> None:
    lines = ["# Written by benchmarks/tune_galaxy.py. weights.py says what the numbers mean.", ""]
    lines += [f"spread = {weights.spread}", f"clock = {weights.clock}"]
    for name in ("selection", "favour"):
        lines += [f"{name} = [", *(f"    {row}," for row in getattr(weights, name)), "]"]
    for name in ("prices", "crowded"):
        rows = getattr(weights, name).items()
        lines += ["", f"[{name}]", *(f"{asset} = {row}" for asset, row in rows)]
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def batch(fit: Fit, weights: Weights, seeds: range) -> Weights:
    """Play some games by these weights, and return better ones."""
    fit.forget()
    points = []
    lengths = []
    for seed in seeds:
        seats = TABLE_SIZES[seed % len(TABLE_SIZES)]
        student = Student(weights)
        match = deal(seats, seed)
        final = play(match, [student] * seats)
        fit.add(student, final)
        points.append(fmean(final))
        lengths.append(match.round)
    print(f"{fmean(points):.1f} points in {fmean(lengths):.1f} rounds", flush=True)
    return fit.weights(weights)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--batches", type=int, default=6)
    parser.add_argument("--games", type=int, default=300, help="in each batch")
    parser.add_argument("--skip", type=int, default=0, help="seeds to skip, for a fresh run")
    given = parser.parse_args()
    if min(given.batches, given.games) < 1 or given.skip < 0:
        parser.error("--batches and --games start from 1, and --skip from 0")
    weights = TUNED
    fit = Fit(list(TUNED.prices))
    for number in range(given.batches):
        first = FIRST_SEED + given.skip + number * given.games
        weights = batch(fit, weights, range(first, first + given.games))
        write(weights)


if __name__ == "__main__":
    main()
