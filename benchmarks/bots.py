"""How well the bots play: `python benchmarks/bots.py [ROW ...] [--games N]`.

Every game has a seed of its own, and the bots move one seat on with each. A shared win counts
for nobody. Intervals are 95%: Wilson's for a rate, and from order statistics for a median.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from math import sqrt
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import NamedTuple

import tavoliere
from tavoliere.bots import Bot
from tavoliere.lab.intervals import rate

EXAMPLES = Path(__file__).parent.parent / "examples"
# No tuning may use the hundred million seeds from here on.
FIRST_SEED = 900_000_000


class Played(NamedTuple):
    """A game, seen from the seat of the first bot."""

    won: bool
    decided: bool
    lead: int
    reason: str
    rounds: int
    seconds: list[float]


# A bot's move, given the match, its seat and a seed.
Suggest = Callable[[tavoliere.Match, int, int], str]


def bundled(bot: str | Bot) -> Suggest:
    return lambda match, seat, seed: match.suggest(seat, bot, seed)


def play(game: tavoliere.Game | str, bots: list[Suggest], seed: int) -> Played:
    first = seed % len(bots)
    match = tavoliere.start(game, players=len(bots), seed=seed)
    seconds = []
    moves = 0
    while match.result is None:
        seat = match.to_move[0]
        began = process_time()
        moves = moves + 1
        move = bots[seat - first](match, seat, seed * 100_000 + moves)
        if seat == first:
            seconds.append(process_time() - began)
        match.play(seat, move)
    scores, winners, reason = match.result
    lead = scores[first] - max(score for seat, score in enumerate(scores) if seat != first)
    return Played(winners == [first], len(winners) == 1, lead, reason, match.round, seconds)


def share(count: int, games: int) -> str:
    if not games:
        return "0 of 0"
    estimate = rate(count, games)
    return f"{count} of {games}, {estimate.mean:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def wins(games: list[Played]) -> str:
    return "wins " + share(sum(game.won for game in games), len(games))


def decided_wins(games: list[Played]) -> str:
    return "of the decided games, " + wins([game for game in games if game.decided])


def top_scores(games: list[Played]) -> str:
    return "sole top score in " + share(sum(game.lead > 0 for game in games), len(games))


def beasts(games: list[Played]) -> str:
    return "the beasts win " + share(sum(game.reason == "beasts" for game in games), len(games))


def rounds(games: list[Played]) -> str:
    lengths = sorted(game.rounds for game in games)
    outside = max(0, int(len(games) / 2 - 0.98 * sqrt(len(games))) - 1)
    return f"median {median(lengths):g} rounds ({lengths[outside]} to {lengths[-1 - outside]})"


class Row(NamedTuple):
    game: str
    bots: list[str]
    games: int
    measure: Callable[[list[Played]], str]
    target: str


ROWS = {
    "galaxy-smart": Row("galaxy", ["smart", "random"], 500, wins, "97%"),
    "galaxy-length": Row("galaxy", ["smart"] * 4, 150, rounds, "none"),
    "alligators-smart": Row(
        "alligators", ["smart", "random", "random", "random"], 500, top_scores, "90%"
    ),
    "beasts-random": Row("alligators", ["random"] * 2, 1000, beasts, "none"),
    "beasts-smart": Row("alligators", ["smart"] * 2, 300, beasts, "under half of beasts-random"),
    "alligators-search": Row("alligators", ["search", "smart"], 200, decided_wins, "60%"),
    "galaxy-search": Row("galaxy", ["search", "smart"], 100, decided_wins, "60%"),
    "alligators-easy-random": Row("alligators", ["easy", "random"], 1000, wins, "over 80%"),
    "alligators-easy-smart": Row("alligators", ["easy", "smart"], 1000, wins, "10% to 25%"),
    "beasts-easy": Row("alligators", ["easy"] * 2, 300, beasts, "none"),
    "galaxy-easy-random": Row("galaxy", ["easy", "random"], 500, wins, "over 80%"),
    "galaxy-easy-smart": Row("galaxy", ["easy", "smart"], 500, wins, "10% to 25%"),
    "flood": Row("flood", ["search", "random"], 40, wins, "90%"),
    "lichen": Row("lichen", ["search", "random"], 40, wins, "90%"),
    "mudflats": Row("mudflats", ["search", "random"], 200, wins, "90%"),
}


def find(name: str) -> tavoliere.Game | str:
    """A game's id; or an example game itself, which need not be installed."""
    if not (EXAMPLES / name).is_dir():
        return name
    sys.path.insert(0, str(EXAMPLES / name))
    return getattr(import_module(f"tavoliere_{name}"), name.upper())


def report(name: str, count: int | None, seed: int, budget: int | None) -> None:
    row = ROWS[name]
    if budget:
        row = row._replace(bots=[bot.replace("search", f"search:{budget}") for bot in row.bots])
    game = find(row.game)
    games = []
    for number in range(count or row.games):
        print(f"{name}: game {number + 1}", end="\r", file=sys.stderr)
        games.append(play(game, [*map(bundled, row.bots)], seed + number))
    seconds = [taken for played in games for taken in played.seconds] or [0]
    print(
        f"{name}: {' '.join('@' + bot for bot in row.bots)}, {len(games)} games",
        f"  {row.measure(games)}; target: {row.target}",
        f"  mean lead {mean(played.lead for played in games):+.1f}; "
        f"endings {dict(Counter(played.reason for played in games).most_common())}",
        f"  @{row.bots[0]} takes {1000 * mean(seconds):.2f} ms of CPU a move, "
        f"and at most {1000 * max(seconds):.0f}",
        sep="\n",
        flush=True,
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it takes a number from 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how well the bots play.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; by default all")
    parser.add_argument("--games", type=positive, help="for each row, in place of its own number")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    parser.add_argument("--budget", type=positive, help="of @search, in place of its default")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; the rows are {', '.join(ROWS)}")
    for name in arguments.rows or ROWS:
        report(name, arguments.games, arguments.seed, arguments.budget)


if __name__ == "__main__":
    main()
