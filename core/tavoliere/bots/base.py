"""What a bot is, and what it is allowed to see."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from ..components.chance import Chance
from ..match import Match
from ..match.sketch import Sketch
from ..rules.moves import Move

T = TypeVar("T")


class Decision:
    """A choice that a seat must make, with all that the seat may know and nothing else."""

    def __init__(self, match: Match, seat: int, seed: int) -> None:
        self._match = match
        self._chance = Chance(seed)
        self.game = match.game
        self.options = match.options
        self.round = match.round
        self.seat = seat
        self.moves = match.moves(seat)
        self.prompt = match.prompt(seat)

    def view(self) -> dict[str, Any]:
        """The position, as the seat sees it."""
        return self._match.view(self.seat)

    def imagine(self) -> Match:
        """A match that the seat could be in. Each call deals a different one."""
        return self._match.imagine(self.seat, self.new_seed())

    def _sketch(self) -> Match:
        """The same as `imagine`, and cheaper if the match is only read."""
        return Sketch(self._match, self.seat, self.new_seed())

    def new_seed(self) -> int:
        """A large number, with which to seed other luck."""
        return self._chance.new_seed()

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, at random. The same seed gives the same picks."""
        return self._chance.pick(None, items)


class Bot:
    """A player for any game. `@name:N` passes it a budget."""

    name: ClassVar[str]

    def __init__(self, budget: int | None = None) -> None:
        self.budget = budget

    def choose(self, decision: Decision) -> Move:
        """One of `decision.moves`."""
        raise NotImplementedError
