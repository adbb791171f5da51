"""Hex, by Piet Hein and John Nash: join your two edges of the board with a chain of stones."""

from functools import cached_property
from typing import Annotated

import attrs

import tavoliere as tv
from tavoliere import N_, Game, Move, ScoreSheet, Steps, option
from tavoliere.components import Cell, HexGrid, Pieces, group_of

EDGES = (("top", "bottom"), ("left", "right"))  # for each seat

rules = tv.Rules(__name__)
PLACE = rules.move("place {cell}", "X2", N_("Place a stone on {cell}"), cell=Cell)
SWAP = rules.move("swap", "X3", N_("Take over the first stone"))
JOINED = rules.ending("joined", "X4", N_("A chain joins two edges."))


@attrs.frozen(slots=False, kw_only=True)
class HexOptions(tv.Options):
    size: int = option(11, N_("The cells along each edge."), low=2, high=19, label=N_("Size"))
    swap: bool = option(
        True, N_("The second player may take over the first stone."), label=N_("Swap rule")
    )

    @cached_property
    def board(self) -> HexGrid:
        goals = {edge: seat for seat, edges in enumerate(EDGES) for edge in edges}
        return HexGrid(self.size, self.size, goals)


@attrs.define
class Player:
    stones: Annotated[set[Cell], Pieces(N_("stone"))]


@attrs.define
class Table(tv.State[HexOptions]):
    players: list[Player]

    def joins_edges(self, seat: int, cell: Cell) -> bool:
        """Does the chain through a cell reach both of a seat's edges?"""
        board = self.options.board
        chain = group_of(board, cell, self.players[seat].stones)
        return all(chain.intersection(board.edge(edge)) for edge in EDGES[seat])

    def has_won(self, seat: int) -> bool:
        starts = self.players[seat].stones.intersection(self.options.board.edge(EDGES[seat][0]))
        return any(self.joins_edges(seat, cell) for cell in starts)

    def score(self) -> ScoreSheet:
        sheet = ScoreSheet(self.seats)
        sheet.add(N_("Edges joined"), (int(self.has_won(seat)) for seat in range(2)), "X4")
        return sheet


@rules.choice("X2", N_("Place a stone."))
def turn(table: Table, seat: int) -> list[Move]:
    first, second = table.players
    taken = first.stones | second.stones
    moves = [PLACE[cell] for cell in table.options.board.cells if cell not in taken]
    is_first_reply = table.round == 1 and seat == 1 and len(taken) == 1
    if table.options.swap and is_first_reply:
        moves.append(SWAP[()])
    return moves


@rules.on(turn, PLACE)
def place(table: Table, seat: int, cell: Cell) -> Steps:
    table.players[seat].stones.add(cell)
    return [JOINED()] if table.joins_edges(seat, cell) else None


@rules.on(turn, SWAP)
def swap(table: Table, seat: int) -> None:
    first, second = table.players
    board = table.options.board
    for stone in first.stones:
        column, row = board.place(stone)
        second.stones.add(board.cells[column * board.columns + row])
    first.stones.clear()


HEX = Game(
    id="hex",
    title=N_("Hex"),
    description=N_("Join your two edges of the board, before the other player joins theirs."),
    rules=rules,
    state=Table,
    options=HexOptions,
    flow=tv.rounds(tv.phase("turns", tv.in_turn(turn), title=N_("Turns"))),
)


@tv.hookimpl
def tavoliere_games() -> list[Game]:
    return [HEX]
