"""Test advice about Galaxy: a bot that follows a tip plays one that does not.

    python benchmarks/galaxy_advice.py reassign|trading|trading-4|favourites|tiles [--games N]

Each deal is played twice, with the seats swapped, and the 95% intervals are those of the means
of these pairs. Both bots are `@smart`, but for the one habit in which they differ. At a table of
four, each has two seats.
"""

import argparse
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import count
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tune_galaxy import play

import tavoliere
from tavoliere import Match
from tavoliere_galaxy.heuristic import GalaxyHeuristic
from tavoliere_galaxy.heuristic.appraisal import Appraisal
from tavoliere_galaxy.heuristic.top_tile import Quote
from tavoliere_galaxy.state.galaxy import Galaxy
from tavoliere_galaxy.state.tiles.faces import Face
from tavoliere_galaxy.state.tiles.tile_file import base_set
from tavoliere_galaxy.terms import Colour

FIRST_SEED = 2_000_000_000  # apart from the seeds for tuning
TILES = base_set()
BEST = ("galactic-federation", "galactic-bankers", "system-diversification")
INVESTMENT = "investment-credits"
WORLDS = {
    "novelty": ("gem-world", "spice-world", "space-port", "new-vinland"),
    "rare": ("comet-zone", "mining-world", "planetary-nebula", "galactic-fuel-depot"),
    "genes": ("jungle-world", "distant-world", "plague-world", "uplift-overseers"),
    "alien": (
        "alien-sentinels",
        "lost-alien-warship",
        "deserted-alien-library",
        "deserted-alien-colony",
    ),
}
OFFERED_IN_ROUND = 4
# In points: enough to settle which tiles are kept and which abandoned.
CONVICTION = 20.0
# In points: what an eager bot adds for making a good, and again for shipping it.
EAGERNESS = 0.5


class Habit(GalaxyHeuristic):
    """`@smart`, with another way of judging things."""

    def __init__(self, appraisal: type[Appraisal]) -> None:
        super().__init__()
        self.appraisal = appraisal

    def appraise(self, match: Match, seat: int) -> Appraisal:
        return self.appraisal(match.state, seat, self.weights)


def choosy(taste: Callable[[Galaxy, int, Face], int]) -> Habit:
    """A bot that keeps the tiles for which `taste` is 1, and abandons those for which it is -1."""

    class Choosy(Appraisal):
        def quote(self, face: Face) -> Quote:
            quote = super().quote(face)
            liking = taste(self.galaxy, self.seat, face)
            if liking > 0 and self.galaxy.phase == "assign":  # it builds them in no special hurry
                return quote
            more = CONVICTION * liking
            return Quote(quote.cost, quote.points + more, quote.promise + more, quote.credits)

    return Habit(Choosy)


def built(state: Galaxy, seat: int) -> list[Face]:
    """A seat's developments in the order in which they were built, without its faction's."""
    faces = state.tableau(seat)
    return [face for face in faces if face.stack == "development" and face.key in TILES.tile_of]


def early_reassigners(state: Galaxy, seat: int) -> int:
    return sum(face.reassigns for face in built(state, seat)[:3])


def two_of_three(state: Galaxy, seat: int, face: Face) -> int:
    places = 3 - len(built(state, seat))
    wanted = 2 - early_reassigners(state, seat)
    if face.stack != "development" or places <= 0 or wanted <= 0:
        return 0
    if face.reassigns:
        return int(face.cost <= 4)  # the tip is no call to open with the dearest tiles
    return -1 if wanted >= places else 0


def none_of_three(state: Galaxy, seat: int, face: Face) -> int:
    return -int(face.reassigns and len(built(state, seat)) < 3)


def fond_of(keys: Collection[str], liking: int = 1) -> Habit:
    return choosy(lambda state, seat, face: liking if face.key in keys else 0)


class Eager(Appraisal):
    """Keen to make goods and to ship them, and loath to recall one."""

    def good_worth(self, world: Face, good: Colour) -> float:
        may_ship = world.key in self.empire.goods and self.galaxy.phase != "manage"
        return super().good_worth(world, good) + (-EAGERNESS if may_ship else EAGERNESS)


class Stocker(Appraisal):
    """Never plans to produce, and recalls the goods that it is given."""

    def vacancies(self) -> list[Face]:
        return [] if self.galaxy.phase == "assign" else super().vacancies()

    def good_worth(self, world: Face, good: Colour) -> float:
        worth = super().good_worth(world, good)
        return worth - CONVICTION if self.galaxy.phase == "manage" else worth


def ordinary(seed: int, follower: int) -> Match:
    return tavoliere.start("galaxy", players=2, seed=seed)


def of_four(seed: int, follower: int) -> Match:
    return tavoliere.start("galaxy", players=4, seed=seed)


def with_worlds(colour: str, players: int) -> Callable[[int, int], Match]:
    """The players share four worlds of a colour. Each has a die of it, and five home dice."""
    worlds = WORLDS[colour]
    each = len(worlds) // players
    dice = {"cup": ["home"] * 3 + [colour], "citizenry": ["home"] * 2}
    tableaux = [worlds[seat * each : (seat + 1) * each] for seat in range(players)]
    position = {"players": [{"tableau": list(tableau), **dice} for tableau in tableaux]}
    return lambda seed, follower: tavoliere.start("galaxy", seed=seed, position=position)


@cache
def opening(seed: int) -> list[dict]:
    """The players of a game between two `@smart`, just after the roll of an early round."""
    match = ordinary(seed, 0)
    smart = GalaxyHeuristic()
    while match.round < OFFERED_IN_ROUND:
        seat = match.to_move[0]
        match.play(seat, smart.rank(match, seat)[0])
    kept = (
        "credits chips tableau goods cup citizenry workers developments worlds developers settlers"
    )
    return [{key: player[key] for key in kept.split()} for player in match.view()["players"]]


def offered(key: str) -> Callable[[int, int], Match | None]:
    """The follower finds a tile on top of its stack, in a game in which nobody has drawn it."""

    def deal(seed: int, follower: int) -> Match | None:
        players = [dict(player) for player in opening(seed)]
        held = (player["tableau"] + player["developments"] + player["worlds"] for player in players)
        if any(TILES.tile_of.get(face) == key for faces in held for face in faces):
            return None
        players[follower]["developments"] = [key, *players[follower]["developments"]]
        # A new seed, or the first rounds' luck would come round again.
        position = {"phase": "assign", "players": players}
        return tavoliere.start("galaxy", seed=seed + FIRST_SEED, position=position)

    return deal


class Duel(NamedTuple):
    """`habit` counts, in a finished game, how far a seat did what the duel is about."""

    title: str
    follower: GalaxyHeuristic
    other: GalaxyHeuristic
    habit: Callable[[Match, int], float]
    deal: Callable[[int, int], Match | None] = ordinary


def owned(keys: Collection[str]) -> Callable[[Match, int], float]:
    return lambda match, seat: sum(key in keys for key in match.state.players[seat].tableau)


def trades(match: Match, seat: int) -> float:
    return sum(event.kind == "traded" and event.seat == seat for event in match.events())


def chips(match: Match, seat: int) -> float:
    return match.state.players[seat].chips


def duels(topic: str) -> Iterator[Duel]:
    smart = GalaxyHeuristic()
    if topic == "reassign":
        for title, other in (("none of three", choosy(none_of_three)), ("@smart", smart)):
            yield Duel(
                f"Two of three, against {title}",
                choosy(two_of_three),
                other,
                lambda match, seat: early_reassigners(match.state, seat),
            )
    elif topic in ("trading", "trading-4"):
        players = 2 if topic == "trading" else 4
        usual = ordinary if topic == "trading" else of_four
        eager = Habit(Eager)
        stocker = Habit(Stocker)
        for colour in WORLDS:
            title = f"Eager for goods on {colour}, against Stocking"
            yield Duel(title, eager, stocker, trades, with_worlds(colour, players))
        yield Duel("Eager for goods, against @smart", eager, smart, chips, usual)
        yield Duel("@smart, against Stocking", smart, stocker, trades, usual)
    elif topic == "favourites":
        for title, keys in (("The three", BEST), ("Investment Credits", [INVESTMENT])):
            yield Duel(
                f"{title}: always, against never", fond_of(keys), fond_of(keys, -1), owned(keys)
            )
    else:
        sixes = [key for key in TILES.tiles if TILES.faces[key].cost == 6]
        for key in (*sixes, INVESTMENT, "nanotechnology"):
            yield Duel(TILES.faces[key].name, fond_of([key]), smart, owned([key]), offered(key))


def outcome(duel: Duel, match: Match, first: int) -> tuple[float, ...]:
    """Play a game in which the follower has every second seat, from the `first`."""
    seats = range(len(match.players))
    own, others = seats[first::2], seats[1 - first :: 2]
    scores = play(match, [duel.follower if seat in own else duel.other for seat in seats])
    won = fmean(seat in own for seat in match.result.winners)
    lead = fmean(scores[seat] for seat in own) - fmean(scores[seat] for seat in others)
    habits = (fmean(duel.habit(match, seat) for seat in side) for side in (own, others))
    return 100 * won, lead, *habits


def run(duel: Duel, games: int) -> str:
    """A table's row: the follower's wins and lead in points, and the habit of each side."""
    pairs = []
    seeds = count(FIRST_SEED)
    while len(pairs) < games // 2:
        seed = next(seeds)
        pair = []
        for seat in (0, 1):
            if match := duel.deal(seed, seat):
                pair.append(outcome(duel, match, seat))
        if pair:
            pairs.append([fmean(both) for both in zip(*pair, strict=True)])
    wins, leads, followed, others = zip(*pairs, strict=True)
    cells = (
        "{:.0f}% ± {:.0f}".format(*interval(wins)),
        "{:+.1f} ± {:.1f}".format(*interval(leads)),
        f"{fmean(followed):.2f} / {fmean(others):.2f}",
    )
    return f"| {duel.title} | {2 * len(pairs)} | {' | '.join(cells)} |"


def interval(values: Collection[float]) -> tuple[float, float]:
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "topic", choices=("reassign", "trading", "trading-4", "favourites", "tiles")
    )
    parser.add_argument("--games", type=int, default=500, help="games for each row")
    given = parser.parse_args()
    if given.games < 4:
        parser.error("an interval takes at least 4 games")
    print("| Duel | Games | Wins | Lead | Habit |\n| --- | --- | --- | --- | --- |")
    for duel in duels(given.topic):
        print(run(duel, given.games), flush=True)


if __name__ == "__main__":
    main()
