"""`Walk`: some steps, tried on an imagined match so that a variant's rules count too."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, Self

from tavoliere import Match, Move
from tavoliere_damabianca import CENTRE, advance

from ..notation import RESCUE, REVERSE, STEPS
from ..state.town import Town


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
    steps_owed: int = 0  # after a rule's question or luck, which no plan can see past

    @classmethod
    def start(cls, imagined: Match, seat: int) -> Self:
        player = imagined.state.players[seat]
        return cls(imagined, seat, tuple(player.column), player.character)

    @property
    def head(self) -> int:
        return self.column[0] if self.column else CENTRE

    def danger(self, threatened: Collection[int]) -> tuple[bool, int]:
        """Is the character in an alligator's way, and how many of the column's pieces are?"""
        return self.character in threatened, sum(cell in threatened for cell in self.column)

    def steps(self) -> list[Move]:
        if self.match is None:
            return []
        return [move for move in self.match.moves(self.seat) if move.kind in STEPS]

    def onward(self) -> Iterator["Walk"]:
        """This walk after each step that can come next, and the forced steps after that."""
        return map(self.after, self.steps())

    def after(self, move: Move) -> "Walk":
        match, steps, owed = self._tried(move)
        column = list(self.column)
        character = self.character
        path = self.path
        jumped = self.jumped
        rescued = self.rescued
        for step in steps:
            if step.kind is REVERSE:
                column.reverse()
            elif step.kind is RESCUE:
                column.remove(step.args[0])
                rescued += step.args
            else:
                *over, cell = step.args
                if advance(column, cell, over) in (None, character):
                    character = cell
                path = (*path, cell)
                jumped = (*jumped, *over)
        moves = (*self.moves, move)
        return Walk(match, self.seat, tuple(column), character, moves, path, jumped, rescued, owed)

    def _tried(self, move: Move) -> tuple[Match | None, list[Move], int]:
        """The match if the walk goes on; the step with the forced ones; and any steps owed."""
        assert self.match is not None
        town = self.match.state
        is_last = town.steps == 1 and move.kind is not REVERSE  # which is free
        # Most steps are last ones, and only a plugin's rules can make a walk go on after those.
        if is_last and type(town) is Town and len(self.match.game.layers) == 1:
            return None, [move], 0
        match = self.match.copy()
        steps: list[Move] = []
        match.play(self.seat, move)
        has_luck = False
        rewards = 0
        for kind, seat, step, _given in match.since(self.match.length):
            if kind == "move" and seat == self.seat and step.kind in STEPS:
                steps.append(step)
                rewards += step.kind is RESCUE
            elif kind == "draw" and rewards:
                rewards -= 1
            elif kind == "dice" or (kind == "draw" and town.table.written):
                has_luck = True  # the next turn has begun, or a rule has rolled or drawn
                break
        prompt = match.prompt(self.seat)
        if prompt and prompt.name == "walk" and not has_luck:
            return match, steps, 0
        is_same_walk = match.round == self.match.round and town.touched <= match.state.touched
        left = town.steps - sum(step.kind is not REVERSE for step in steps)
        return None, steps, max(left, 0) if prompt and is_same_walk and town.table.written else 0
