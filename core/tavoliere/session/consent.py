"""Asking the other people's leave to undo, or to play again."""

import os
from time import monotonic
from typing import Literal

import attrs

from ..errors import TavoliereError
from ..language import _
from .undo import Undo

Purpose = Literal["undo", "rematch"]

_REFUSAL_SECONDS = 60  # before the same person may ask for the same again


@attrs.define
class Proposal:
    """It is carried once nobody is `awaited`, and lapses when a person moves.

    Its `number` tells it from every other, even those of an earlier run of the program. An
    `undo` is of a whole `gesture`, or else of one move.
    """

    wish: Purpose
    seat: int
    awaited: set[int]
    refused_by: int | None = None
    undo: Undo | None = None
    gesture: bool = True
    number: int = attrs.field(factory=lambda: int.from_bytes(os.urandom(4)))

    @property
    def is_open(self) -> bool:
        return self.refused_by is None

    @property
    def subject(self) -> object:
        """It is the same for a proposal that repeats this one."""
        return self.seat, self.wish, self.undo.length if self.undo else None


class Consent:
    """One session's proposals. Only one is open at a time.

    Attributes:
        proposal: The open one, or else the one that has just been refused.
        lapsed: The one that has just ended with no decision.
    """

    def __init__(self) -> None:
        self.proposal: Proposal | None = None
        self.lapsed: Proposal | None = None
        self._refused_at: dict[object, float] = {}

    @property
    def open(self) -> Proposal | None:
        return self.proposal if self.proposal and self.proposal.is_open else None

    @property
    def holds_bots(self) -> bool:
        """Bots wait while an undo is asked for, or it would take back more than was said."""
        return self.open is not None and self.open.undo is not None

    def ask(self, proposal: Proposal) -> bool:
        """Put a proposal to the others. True if there is nobody to ask."""
        if self.open:
            if self.open.wish == proposal.wish == "rematch":  # to want the same is to agree
                return self.answer(proposal.seat, True)
            return False
        refused_at = self._refused_at.get(proposal.subject)
        if refused_at is not None and monotonic() - refused_at < _REFUSAL_SECONDS:
            raise TavoliereError(_("That has just been refused. You may ask again in a minute."))
        self.proposal = proposal
        self.lapsed = None
        return self.answer(proposal.seat, True)

    def answer(self, seat: int, agrees: bool) -> bool:
        """Agree to the open proposal, or refuse or withdraw it. True if that carries it."""
        proposal = self.open
        assert proposal is not None
        proposal.awaited.discard(seat)
        if agrees and not proposal.awaited:
            self.proposal = None
            return True
        if not agrees and seat == proposal.seat:
            self.lapse()
        elif not agrees:
            proposal.refused_by = seat
            self._refused_at[proposal.subject] = monotonic()
        return False

    def lapse(self) -> None:
        """End whatever is being asked, since the table is no longer as it was."""
        self.lapsed = self.open
        self.proposal = None
