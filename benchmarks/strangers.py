"""`@search` in games that have no heuristic: `python benchmarks/strangers.py [ROW ...]`."""

import argparse
import random
from collections.abc import Callable
from functools import cache, cached_property
from statistics import mean, stdev
from time import process_time
from typing import Annotated, Any

import attrs

import tavoliere as tv
from bots import FIRST_SEED, find, positive, share
from tavoliere.components import Cell, Pieces, SquareGrid

HEX_SIZE = 7
HEX_PLAYOUTS = 200
LINES = [
    *({f"{column}{row}" for column in "abc"} for row in "123"),
    *({f"{column}{row}" for row in "123"} for column in "abc"),
    {"a1", "b2", "c3"},
    {"a3", "b2", "c1"},
]
CELLS = frozenset().union(*LINES)

rules = tv.Rules(__name__)
MARK = rules.move("mark {cell}", cell=Cell)
OVER = rules.ending("over")


@attrs.frozen(slots=False, kw_only=True)
class NoughtsOptions(tv.Options):
    @cached_property
    def board(self) -> SquareGrid:
        return SquareGrid(3, 3)


@attrs.define
class Player:
    marks: Annotated[set[Cell], Pieces("mark")]


@attrs.define
class Noughts(tv.State[NoughtsOptions]):
    players: list[Player]

    def empty_cells(self) -> list[Cell]:
        return sorted(CELLS - self.players[0].marks - self.players[1].marks)

    def score(self) -> tv.ScoreSheet:
        sheet = tv.ScoreSheet(self.seats)
        sheet.add("Line", (int(has_line(player.marks)) for player in self.players))
        return sheet


def has_line(marks: set[Cell] | frozenset[Cell]) -> bool:
    return any(line <= marks for line in LINES)


@rules.choice()
def turn(table: Noughts, seat: int) -> list[tv.Move]:
    return [MARK[cell] for cell in table.empty_cells()]


@rules.on(turn, MARK)
def mark(table: Noughts, seat: int, cell: Cell) -> tv.Steps:
    marks = table.players[seat].marks
    marks.add(cell)
    return [OVER()] if has_line(marks) or not table.empty_cells() else None


NOUGHTS = tv.Game(
    id="noughts",
    title="Noughts and crosses",
    rules=rules,
    state=Noughts,
    options=NoughtsOptions,
    flow=tv.rounds(tv.phase("turns", tv.in_turn(turn))),
)


@cache
def minimax(own: frozenset[Cell], other: frozenset[Cell]) -> int:
    """1 if the player to move wins with perfect play, 0 for a draw, and -1 if they lose."""
    if has_line(other):
        return -1
    return max((-minimax(other, own | {cell}) for cell in CELLS - own - other), default=0)


class Timed:
    """A bot that notes how long each of its moves takes."""

    def __init__(self, bot: str) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def move(self, match: tv.Match, seat: int) -> tv.Move:
        began = process_time()
        move = match.suggest(seat, self.bot, match.seed * 1000 + match.length)
        self.seconds.append(process_time() - began)
        return move


def yacht(bot: Timed, seeds: range) -> str:
    scores = []
    for seed in seeds:
        match = tv.start(find("yacht"), players=1, seed=seed)
        while match.result is None:
            match.play(0, bot.move(match, 0))
        scores.append(match.result.scores[0])
    margin = 1.96 * stdev(scores) / len(scores) ** 0.5
    return f"scores {mean(scores):.1f} ± {margin:.1f} alone, in {len(scores)} games"


def noughts(bot: Timed, seeds: range) -> str:
    losses = 0
    for seed in seeds:
        match = tv.start(NOUGHTS, seed=seed)
        chance = random.Random(seed)
        perfect = seed % 2
        while match.result is None:
            seat = match.to_move[0]
            if seat == perfect:
                own, other = (frozenset(match.state.players[at].marks) for at in (seat, 1 - seat))
                cells = match.state.empty_cells()
                chance.shuffle(cells)
                match.play(seat, MARK[min(cells, key=lambda cell: minimax(other, own | {cell}))])
            else:
                match.play(seat, bot.move(match, seat))
        losses += match.result.winners == [perfect]
    return f"loses to perfect play in {share(losses, len(seeds))}"


def hex_against_openspiel(bot: Timed, seeds: range) -> str:
    import pyspiel
    from hex_agreement import their_moves

    their_game = pyspiel.load_game("hex", {"board_size": HEX_SIZE})
    wins = 0
    for seed in seeds:
        match = tv.start(find("hex"), options={"size": HEX_SIZE, "swap": False}, seed=seed)
        state = their_game.new_initial_state()
        rival: Any = pyspiel.MCTSBot(
            their_game,
            pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=2,
            max_simulations=HEX_PLAYOUTS,
            max_memory_mb=100,
            solve=True,
            seed=seed,
            verbose=False,
        )
        ours = seed % 2
        while match.result is None:
            seat = match.to_move[0]
            if seat == ours:
                move = str(bot.move(match, seat))
            else:
                move = f"place {state.action_to_string(rival.step(state))}"
            state.apply_action(their_moves(state)[move])
            match.play(seat, move)
        wins += match.result.winners == [ours]
    return f"beats OpenSpiel's MCTS in {share(wins, len(seeds))}"


# How each row is measured, with which bot, and on how many games.
ROWS: dict[str, tuple[Callable[[Timed, range], str], str, int]] = {
    "yacht": (yacht, "search", 20),
    "noughts": (noughts, "search", 200),
    "hex": (hex_against_openspiel, f"search:{HEX_PLAYOUTS}", 30),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; by default all")
    parser.add_argument("--games", type=positive, help="for each row, in place of its own number")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    parser.add_argument("--bot", help="in place of the row's own")
    arguments = parser.parse_args()
    for name in arguments.rows or ROWS:
        measure, usual_bot, games = ROWS[name]
        bot = Timed(arguments.bot or usual_bot)
        seeds = range(arguments.seed, arguments.seed + (arguments.games or games))
        print(f"{name}: @{bot.bot} {measure(bot, seeds)}")
        print(
            f"  a move takes {mean(bot.seconds):.2f} s of CPU, and at most {max(bot.seconds):.2f}"
        )


if __name__ == "__main__":
    main()
