"""`Sketch`: an imagined match for a reader who may never play it on."""

from functools import cached_property
from typing import Any

from ..rules.moves import Move
from ..rules.state import Prompt
from ..steps import Kind
from . import secrecy
from .machine import Machine
from .match import Match, Origin, prompt_at


class Sketch(Match):
    """What `imagine` gives to a seat that is to move, with half of the work put off.

    A heuristic mostly reads the state and its own moves. Listing the other seats' moves, and the
    copies that undo and views need, wait until it asks for more. Until then, another seat may
    stand at a choice that has only one move.
    """

    def __init__(self, real: Match, seat: int, seed: int) -> None:
        self.game = real.game
        self.players = real.players
        self._referee = real._origin.referee
        self._reader = seat
        self._moves = real._machine.menus[seat]
        dealt = secrecy.redealt(real._machine, seat, seed)
        self._dealt = dealt
        if dealt.unrevealed is not None and any(
            dealt.top(other)[0].kind is not Kind.CHOICE for other in dealt.stacks
        ):  # the others have gone back to a roll or a step, which must come first
            self._machine = secrecy.started(dealt, seat)

    @cached_property
    def _machine(self) -> Machine:  # type: ignore[override]
        return secrecy.started(self._dealt, self._reader)

    @cached_property
    def _origin(self) -> Origin:  # type: ignore[override]
        return Origin(until=self._dealt.until, referee=self._referee, from_state=True)

    @property
    def _is_started(self) -> bool:
        return "_machine" in self.__dict__

    @property
    def _place(self) -> Machine:
        return self._machine if self._is_started else self._dealt

    @property
    def state(self) -> Any:
        return self._place.state

    @property
    def round(self) -> int:
        return self.state.round  # type: ignore[no-any-return]

    @property
    def phase(self) -> str:
        return self.state.phase  # type: ignore[no-any-return]

    @property
    def options(self) -> Any:
        return self.state.options

    def moves(self, seat: int) -> list[Move]:
        if self._is_started or seat != self._reader:
            return super().moves(seat)
        return self._moves.copy()

    def prompt(self, seat: int) -> Prompt | None:
        if self._is_started or seat != self._reader:
            return super().prompt(seat)
        return prompt_at(self._dealt, seat)
