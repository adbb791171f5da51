"""`Walk`: some steps, tried on an imagined match so that a variant's rules count too."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, Self

from tavoliere import Match, Move
from tavoliere_damabianca import CENTRE, advance

from ..notation import RESCUE, REVERSE, STEPS


class Walk(NamedTuple):
    """Some steps, and where they leave a player. `match` is `None` once no choice is left."""

    match: Match | None
    seat: int
    column: tuple[int, ...]
    character: int
    moves: tuple[Move, ...] = ()  # without the forced ones
    path: tuple[int, ...] = ()
    jumped: tuple[int, ...] = ()
    rescued: tuple[int, ...] = ()
    logged: int = 0

    @classmethod
    def start(cls, imagined: Match, seat: int) -> Self:
        player = imagined.state.players[seat]
        column = tuple(player.column)
        return cls(imagined, seat, column, player.character, logged=imagined.length)

    @property
    def head(self) -> int:
        return self.column[0] if self.column else CENTRE

    def danger(self, threatened: Collection[int]) -> tuple[bool, int]:
        """Is the character in an alligator's way, and how many of the column's pieces are?"""
        return self.character in threatened, sum(cell in threatened for cell in self.column)

    def onward(self) -> Iterator["Walk"]:
        """This walk after each step that can come next, and the forced steps after that."""
        for move in self.match.moves(self.seat) if self.match else ():
            if move.kind in STEPS:
                yield self.after(move)

    def after(self, move: Move) -> "Walk":
        assert self.match is not None
        match = self.match.copy()
        match.play(self.seat, move)
        column, character = list(self.column), self.character
        path, jumped, rescued = self.path, self.jumped, self.rescued
        prompt = match.prompt(self.seat)
        goes_on = prompt is not None and prompt.name == "walk"
        for kind, seat, step, _given in match.since(self.logged):
            if kind == "dice":  # the next turn has begun
                goes_on = False
                break
            if kind != "move" or seat != self.seat or step.kind not in STEPS:
                continue
            if step.kind is REVERSE:
                column.reverse()
            elif step.kind is RESCUE:
                column.remove(step.args[0])
                rescued += step.args
            else:
                *over, cell = step.args
                if advance(column, cell, over) in (None, character):
                    character = cell
                path, jumped = (*path, cell), (*jumped, *over)
        return Walk(
            match if goes_on else None,
            self.seat,
            tuple(column),
            character,
            (*self.moves, move),
            path,
            jumped,
            rescued,
            match.length,
        )
