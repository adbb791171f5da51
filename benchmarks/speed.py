"""Measure Tavoliere's speed beside its peers, through the public interface: `make bench`.

Times are CPU times. The contestants take turns in short bursts within one run, so a machine
whose speed drifts slows them all alike.
"""

import compileall
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import peers
import typer

import tavoliere
from tavoliere import Match
from tavoliere.session import Session
from tavoliere.session.menu import Menu

GAMES = ("alligators", "galaxy")
GESTURES = 3000
BURSTS = 50
BURST_SECONDS = 0.1

# Does some work, and returns how many units of it.
Work = Callable[[], int]


def play_on(match: Match, rng: random.Random, most: int = sys.maxsize) -> int:
    """Play random moves to the end, or at most so many, and return how many."""
    plays = 0
    while match.result is None and plays < most:
        seat = match.to_move[0]
        match.play(seat, rng.choice(match.moves(seat)))
        plays += 1
    return plays


def random_games(game: str, rng: random.Random, players: int = 4, **options: Any) -> Work:
    """Whole games, set-up included."""
    start = partial(tavoliere.start, game, players=players, options=options)
    return lambda: play_on(start(seed=rng.getrandbits(32)), rng)


def played(game: str, share: float = 1, players: int = 4, **options: Any) -> Match:
    """One fixed random game, stopped after a share of its moves."""
    match = tavoliere.start(game, players=players, seed=1, options=options)
    length = play_on(match.copy(), random.Random(1))
    play_on(match, random.Random(1), int(length * share))
    return match


def once(action: Callable[[], object]) -> Work:
    def work() -> int:
        action()
        return 1

    return work


def race(contestants: Mapping[str, Work]) -> dict[str, float]:
    """Each contestant's microseconds for a unit of work."""
    seconds = dict.fromkeys(contestants, 0.0)
    units = dict.fromkeys(contestants, 0)
    for _burst in range(BURSTS):
        for name, work in contestants.items():
            started = time.process_time()
            while (spent := time.process_time() - started) < BURST_SECONDS:
                units[name] += work()
            seconds[name] += spent
    return {name: seconds[name] / units[name] * 1e6 for name in contestants}


def show(title: str, figures: Mapping[str, float], unit: str, against: str) -> None:
    print(f"\n{title}")
    for name, figure in figures.items():
        print(f"  {name:<34}{figure:>12,.1f} {unit:<3}{figure / figures[against]:>8.2f}×")


def moves() -> None:
    rng = random.Random(0)
    costs = race(peers.random_games(rng) | {game: random_games(game, rng) for game in GAMES})
    rates = {name: 1e6 / cost for name, cost in costs.items()}
    show("Random play, in decisions a second", rates, "/s", "Catanatron")
    share = peers.catan_share_of_choices()
    print(f"  {share:.0%} of Catanatron's decisions offer a choice; every call of play does.")


def copies() -> None:
    def hundred(copy: Callable[[], object]) -> Work:
        def work() -> int:
            for _copy in range(100):
                copy()
            return 100

        return work

    copiers = {"Catanatron": peers.catan_in_mid_game().copy}
    copiers |= {game: played(game, 0.5).copy for game in GAMES}
    costs = race({name: hundred(copy) for name, copy in copiers.items()})
    show("A copy in mid-game", costs, "µs", "Catanatron")


def start_up() -> None:
    # An installed package has its bytecode, as the libraries do; a checkout may not.
    for folder in ("core", "cli", "plugins"):
        compileall.compile_dir(Path(__file__).parent.parent / folder, quiet=1)
    command = str(Path(sys.executable).with_name("tavoliere"))
    play = [command, "play", "--plain", "--players", "4", "--seed", "1"]
    commands = {
        "import typer, rich, cattrs": [sys.executable, "-c", "import typer, rich, cattrs"],
        "tavoliere games": [command, "games"],
        # With no input, the program ends at its first prompt.
        **{f"first prompt of {game}": [*play, game] for game in GAMES},
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as home:
        for _burst in range(BURSTS):
            for name, line in commands.items():
                times[name].append(_child(line, home) * 1e3)
    figures = {name: median(spent) for name, spent in times.items()}
    show("Start-up", figures, "ms", "import typer, rich, cattrs")


def growth() -> None:
    rng = random.Random(0)
    large = {"rays": 72, "rings": 12, "citizens": 115}
    boards = {
        "18×5, 12 citizens": random_games("alligators", rng),
        "72×12 (9.6× the cells), 115": random_games("alligators", rng, **large),
    }
    show("A move of Alligators, by board", race(boards), "µs", "18×5, 12 citizens")

    def moves_from(match: Match) -> Work:
        return lambda: play_on(match.copy(), rng, 100)

    shares = {"a tenth of the way": 0.1, "nine tenths of the way": 0.9}
    stages = {name: moves_from(played("alligators", at, **LONG)) for name, at in shares.items()}
    show("A move in a long game of Alligators", race(stages), "µs", "a tenth of the way")


# Alligators that stand still, on a large board, make a game last ten times as long or more.
LONG: dict[str, Any] = {"rays": 36, "rings": 8, "speeds": [0] * 8}


def saves() -> None:
    usual = played("alligators")
    long = played("alligators", **LONG)
    with tempfile.TemporaryDirectory() as folder:
        loads = {}
        undos = {}
        for match in (usual, long):
            name = f"{len(match.history):,} entries of history"
            match.save(path := Path(folder, f"{len(loads)}.json"))
            loads[name] = once(partial(tavoliere.load, path))
            undos[name] = once(lambda match=match: match.copy().undo())  # type: ignore[misc]
        first = next(iter(loads))
        show(
            "Loading a game of Alligators",
            {k: v / 1e3 for k, v in race(loads).items()},
            "ms",
            first,
        )
        show("Undoing its last move", race(undos), "µs", first)

        late = played("galaxy", 0.95, players=5)
        waits = []
        for _save in range(BURSTS):
            started = time.perf_counter()
            late.save(Path(folder, "late.json"))
            waits.append((time.perf_counter() - started) * 1e3)
        print(f"\nSaving late in a five-player Galaxy game: {median(waits):.1f} ms by the clock")


def front_ends() -> None:
    """Galaxy with no end in reach. The cost of a round should not grow with their number."""
    command = [str(Path(sys.executable).with_name("tavoliere")), "play", "galaxy", "--seed", "1"]
    command += ["--set", "tableau_size=9999", "--set", "chips_per_player=999999", "--plain"]
    tables = {"bots alone": "@random,@random,@random", "with a person": "Anna,@random,@random"}
    with tempfile.TemporaryDirectory() as home:
        (answers := Path(home, "answers")).write_text("1\n" * 100_000)
        for title, players in tables.items():
            spent = {}
            for rounds in (1, 50, 200):
                line = [*command, "--players", players, "--set", f"max_rounds={rounds}"]
                spent[rounds] = median(_child(line, home, answers) for _run in range(3))
            costs = {f"{n} rounds": (spent[n] - spent[1]) / (n - 1) * 1e3 for n in (50, 200)}
            show(f"A round of play, {title}", costs, "ms", "50 rounds")


def memory() -> None:
    print("\nPeak memory of a process that plays games in a row")
    script = str(Path(__file__).with_name("memory.py"))
    for game in GAMES:
        subprocess.run([sys.executable, script, game], check=True)


def gestures() -> None:
    rng = random.Random(0)
    times: dict[str, list[float]] = defaultdict(list)
    seed = 0
    while short := [game for game in GAMES if len(times[game]) < GESTURES]:
        seed += 1
        for game in short:
            _time_gestures(tavoliere.start(game, players=4, seed=seed), rng, times)
    slow = {name: quantiles(taken, n=50)[-1] * 1e6 for name, taken in times.items()}
    show("Making a gesture, 98th percentile", slow, "µs", "galaxy")


def _time_gestures(match: Match, rng: random.Random, times: dict[str, list[float]]) -> None:
    """Play a game by random offers, and add the time of each gesture that is made on the way."""
    session, game = Session(match), match.game.id

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        started = time.process_time()
        yield
        times[name].append(time.process_time() - started)

    while match.result is None:
        seat = session.seat(match.to_move[0])
        with timing(game):
            menu = Menu(seat.gesture())
        if menu.gesture.trail:
            cell = str(rng.choice(match.options.board.cells))
            with timing(f"{game}, a tap on any cell"):
                menu.tap([cell])
            menu.open([])
        while not (finals := [offer for offer in menu.offers if offer.is_final]):
            with timing(f"{game}, within a draft"):
                menu.follow(rng.randrange(len(menu.offers)))
        seat.choose(rng.choice(finals), seat.revision)


def _child(command: list[str], home: str, typed: Path = Path(os.devnull)) -> float:
    """The CPU time of a command."""
    environment = os.environ | {"TAVOLIERE_HOME": home}
    quiet = subprocess.DEVNULL
    with typed.open() as lines:
        child = subprocess.Popen(command, stdin=lines, stdout=quiet, stderr=quiet, env=environment)
    _pid, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    return usage.ru_utime + usage.ru_stime


SECTIONS = {
    section.__name__: section
    for section in (moves, copies, gestures, start_up, growth, saves, front_ends, memory)
}


def main(sections: list[str] | None = typer.Argument(None, help=", ".join(SECTIONS))) -> None:  # noqa: B008
    for name in sections or SECTIONS:
        SECTIONS[name]()


if __name__ == "__main__":
    typer.run(main)
