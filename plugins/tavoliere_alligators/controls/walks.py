"""`Walk`: some steps, tried on an imagined match so that a variant's rules count too."""

from typing import NamedTuple, Self

from tavoliere import Match, Move
from tavoliere_damabianca import CENTRE, advance

from ..notation import RESCUE, REVERSE, STEPS, STUCK


class Walk(NamedTuple):
    """Some steps, and where they leave a player.

    Attributes:
        match: The imagined match after them, or `None` if no further step can be planned.
        trail: Each cell on which the head has been, or which it has jumped.
        moves: The steps that were chosen, without the forced ones.
        is_stuck: Are the steps that are left lost, at a dead end?
        is_interrupted: Do they come after a rule's question or luck, which no plan can see past?
    """

    match: Match | None
    seat: int
    column: tuple[int, ...]
    character: int
    steps_left: int
    trail: tuple[int, ...]
    moves: tuple[Move, ...] = ()
    jumped: tuple[int, ...] = ()
    rescued: tuple[int, ...] = ()
    is_stuck: bool = False
    is_interrupted: bool = False

    @classmethod
    def start(cls, imagined: Match, seat: int) -> Self:
        town = imagined.state
        player = town.players[seat]
        column = tuple(player.column)
        return cls(imagined, seat, column, player.character, town.steps, trail=(player.head,))

    @property
    def head(self) -> int:
        return self.column[0] if self.column else CENTRE

    @property
    def has_reversed(self) -> bool:
        return REVERSE[()] in self.moves

    @property
    def path(self) -> tuple[int, ...]:
        """The cells stepped on, from the end of the convoy that leads."""
        trail = self.trail[1:] if self.has_reversed else self.trail
        return tuple(cell for cell in trail if cell not in self.jumped)

    @property
    def way_back(self) -> tuple[int, ...]:
        """The trail, without the cells that stand for the citizens who were jumped on them."""
        citizens = set(self.jumped).intersection((*self.column[1:], *self.rescued))
        return tuple(cell for cell in self.trail if cell not in citizens)

    def steps(self) -> list[Move]:
        """Those that can come next."""
        if self.match is None:
            return []
        return [move for move in self.match.moves(self.seat) if move.kind in STEPS]

    def after(self, move: Move) -> "Walk":
        """This walk with one more step, and the forced steps that follow it."""
        assert self.match is not None
        match = self.match.copy()
        match.play(self.seat, move)
        steps, has_luck = self._steps_until_luck(match)
        walk = self._replace(moves=(*self.moves, move))
        for step in steps:
            walk = walk._moved(step)
        prompt = match.prompt(self.seat)
        if prompt and prompt.name == "walk" and not has_luck:
            return walk._as_in(match)
        if walk.steps_left <= 0:
            return walk._replace(match=None, steps_left=0)
        town = self.match.state
        is_same_walk = match.round == self.match.round and town.touched <= match.state.touched
        if prompt and is_same_walk and town.table.written:
            return walk._replace(match=None, is_interrupted=True)
        events = match.events(self.seat, since=self.match.length)
        is_stuck = any((event.kind, event.seat) == (STUCK.name, self.seat) for event in events)
        return walk._replace(match=None, is_stuck=is_stuck)

    def _steps_until_luck(self, match: Match) -> tuple[list[Move], bool]:
        """The steps that have led from this walk to a match, and whether luck came after them."""
        assert self.match is not None
        steps: list[Move] = []
        rewards = 0
        for kind, seat, step, _given in match.since(self.match.length):
            if kind == "move" and seat == self.seat and step.kind in STEPS:
                steps.append(step)
                rewards += step.kind is RESCUE
            elif kind == "draw" and rewards:
                rewards -= 1
            elif kind == "dice" or (kind == "draw" and match.state.table.written):
                return steps, True  # the next turn has begun, or a rule has rolled or drawn
        return steps, False

    def _moved(self, step: Move) -> "Walk":
        column = list(self.column)
        if step.kind is REVERSE:
            return self._with_column(column[::-1])
        walk = self._replace(steps_left=self.steps_left - 1)
        if step.kind is RESCUE:
            column.remove(step.args[0])
            return walk._replace(rescued=self.rescued + step.args)._with_column(column)
        *over, cell = step.args
        if advance(column, cell, over) in (None, self.character):
            walk = walk._replace(character=cell)
        walk = walk._replace(jumped=(*self.jumped, *over), trail=(*self.trail, *over))
        return walk._with_column(column)

    def _as_in(self, match: Match) -> "Walk":
        """A variant's rules may have moved the pieces, or given steps."""
        town = match.state
        player = town.players[self.seat]
        walk = self._replace(match=match, character=player.character, steps_left=town.steps)
        return walk._with_column(player.column)

    def _with_column(self, column: list[int]) -> "Walk":
        walk = self._replace(column=tuple(column))
        return walk if walk.head == self.head else walk._replace(trail=(*self.trail, walk.head))
