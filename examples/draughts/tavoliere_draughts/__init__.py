"""Draughts on the round board: one side starts at the rim, and the other round the centre."""

from typing import Annotated

import attrs

import tavoliere as tv
from tavoliere import N_, BadData, Catalogue, Game, Move, ScoreSheet, Steps, fixed
from tavoliere.components import Internal, Pieces
from tavoliere_damabianca import BoardOptions, Cell

_ = Catalogue(__name__).gettext
MOST_QUIET_TURNS = 80  # 40 for each player
FORWARD = (1, -1)  # in depth, for each seat

rules = tv.Rules(__name__)
ROUTE = {"start": Cell, "end": Cell}
MOVE = rules.move("move {start} {end}", "D2", N_("Move from {start} to {end}"), **ROUTE)
JUMP = rules.move("jump {start} {end}", "D3", N_("Jump from {start} to {end}"), **ROUTE)
CROWNED = rules.event("crowned", "D4", N_("{player} crowns a king on {cell}."))
STUCK = rules.ending("stuck", "D5", N_("No move is left."), winners=lambda table: [table.winner])
DRAWN = rules.ending("drawn", "D6", N_("The game is drawn."), winners=lambda table: [0, 1])


@attrs.frozen(slots=False, kw_only=True)
class DraughtsOptions(BoardOptions):
    opposites: bool | None = fixed(False)
    diagonals: bool = fixed(False)
    links: tuple[tuple[int, int], ...] = fixed(())
    cards: None = fixed(None)

    def seat(self, players: int) -> None:
        if self.rays % 2 or self.rings < 4:
            cause = _("Draughts needs an even number of rays, and at least four rings.")
            raise BadData.clash(cause, "rays", "rings")


@attrs.define
class Player:
    men: Annotated[set[Cell], Pieces(N_("man"))]
    kings: Annotated[set[Cell], Pieces(N_("king"), shape="crown")]


@attrs.define
class Table(tv.State[DraughtsOptions]):
    players: list[Player]
    quiet_turns: Internal[int] = 0
    winner: Internal[int | None] = None

    def pieces(self, seat: int) -> set[Cell]:
        return self.players[seat].men | self.players[seat].kings

    def score(self) -> ScoreSheet:
        sheet = ScoreSheet(self.seats)
        sheet.add(N_("Pieces left"), (len(self.pieces(seat)) for seat in range(2)), "D5")
        return sheet


@rules.step
def set_out(table: Table, seat: int) -> None:
    board = table.options.board
    depth = 0 if seat == 0 else board.rings - 1
    table.players[seat].men = set(board.ring(depth)[depth % 2 :: 2])


def steps_from(table: Table, seat: int, cell: Cell) -> list[Cell]:
    board = table.options.board
    is_king = cell in table.players[seat].kings
    ahead = board.depth(cell) + FORWARD[seat]
    return [step for step in board.diagonal_steps(cell) if is_king or board.depth(step) == ahead]


def jumps_from(table: Table, seat: int, cell: Cell) -> dict[Cell, Cell]:
    """The piece that would be taken, by the cell on which the jump would land."""
    rivals = table.pieces(1 - seat)
    taken = table.pieces(seat) | rivals
    overs = [step for step in steps_from(table, seat, cell) if step in rivals]
    landings = {table.options.board.beyond(cell, over): over for over in overs}
    return {end: over for end, over in landings.items() if end and end not in taken}


def legal_moves(table: Table, seat: int) -> list[Move]:
    own = sorted(table.pieces(seat))
    taken = table.pieces(0) | table.pieces(1)
    jumps = [JUMP[cell, end] for cell in own for end in jumps_from(table, seat, cell)]
    steps = [(cell, end) for cell in own for end in steps_from(table, seat, cell)]
    return jumps or [MOVE[cell, end] for cell, end in steps if end not in taken]


@rules.choice("D2", N_("Move a piece. If you can jump, you must."))
def choose_move(table: Table, seat: int) -> list[Move]:
    return legal_moves(table, seat)


@rules.choice("D3", N_("Jump again."))
def jump_again(table: Table, seat: int, cell: Cell) -> list[Move]:
    return [JUMP[cell, end] for end in jumps_from(table, seat, cell)]


@rules.on(choose_move, MOVE)
def advance(table: Table, seat: int, start: Cell, end: Cell) -> None:
    player, board = table.players[seat], table.options.board
    is_king = start in player.kings
    table.quiet_turns = table.quiet_turns + 1 if is_king else 0
    player.men.discard(start)
    player.kings.discard(start)
    is_crowned = not is_king and board.depth(end) + FORWARD[seat] not in range(board.rings)
    (player.kings if is_king or is_crowned else player.men).add(end)
    if is_crowned:
        table.emit(CROWNED, seat, cell=end)


@rules.on(choose_move, JUMP)
def jump(table: Table, seat: int, start: Cell, end: Cell) -> Steps:
    over = jumps_from(table, seat, start)[end]
    kings = table.players[seat].kings
    was_king = start in kings
    table.players[1 - seat].men.discard(over)
    table.players[1 - seat].kings.discard(over)
    advance(table, seat, start, end)
    table.quiet_turns = 0
    return None if end in kings and not was_king else [jump_again(end)]


@rules.on(jump_again, JUMP)
def jump_on(table: Table, seat: int, cell: Cell, start: Cell, end: Cell) -> Steps:
    return jump(table, seat, start, end)


@rules.step
def start_turn(table: Table, seat: int) -> Steps:
    if not legal_moves(table, seat):
        table.winner = 1 - seat
        return [STUCK()]
    return [DRAWN()] if table.quiet_turns >= MOST_QUIET_TURNS else [choose_move()]


DRAUGHTS = Game(
    id="draughts",
    title=N_("Draughts"),
    description=N_("Draughts on a round board, which has no sides to shelter at."),
    rules=rules,
    state=Table,
    options=DraughtsOptions,
    flow=tv.rounds(
        tv.phase("turns", tv.in_turn(start_turn), title=N_("Turns")),
        setup=tv.phase("setup", tv.in_turn(set_out), title=N_("Set-up")),
    ),
)


@tv.hookimpl
def tavoliere_games() -> list[Game]:
    return [DRAUGHTS]
