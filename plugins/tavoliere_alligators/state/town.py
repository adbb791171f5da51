"""The state of a game of Alligators."""

from typing import Annotated

import attrs

from tavoliere import N_, Deck, ScoreSheet, State
from tavoliere.components import Discards, Hand, Internal
from tavoliere_damabianca import CENTRE, CardNumber

from .options import AlligatorsOptions


@attrs.define
class Rescuer:
    """A player. `column` is their character and its convoy, head first; empty in the centre."""

    column: list[int] = attrs.Factory(list)
    character: int = CENTRE
    saved: int = 0
    hand: Hand[CardNumber] = attrs.Factory(list)
    wounded: int = 0
    card: int = 0  # the starting card, whose subject the character is
    kept_set: Internal[bool] = False  # they declined A18, so all know that they hold a set

    @property
    def head(self) -> int:
        """The cell from which the next step starts."""
        return self.column[0] if self.column else CENTRE


@attrs.define
class Town(State[AlligatorsOptions]):
    """The board and the cards. `citizens` are the waiting ones, and alligators go head first."""

    players: list[Rescuer]
    deck: Annotated[Deck[CardNumber], Discards()]
    citizens: set[int] = attrs.Factory(set)
    alligators: list[list[int]] = attrs.Factory(list)
    # During a walk: the steps left, and the cells that it has touched.
    steps: int = 0
    touched: set[int] = attrs.Factory(set)
    # For each cell under a column, its seat; under an alligator, None.
    held: dict[int, int | None] = attrs.field(init=False, factory=dict)

    is_watched = False  # a card enters a hand only by a draw, whose event is marked secret
    shows_recent_events = True  # for the last roll
    unordered = frozenset({"citizens", "threatened", "touched"})
    derived = frozenset(
        {
            "alligators_ahead",
            "alligators_next",
            "changed",
            "closed",
            "safe",
            "marks",
            "notices",
            "steps",
            "threatened",
            "touched",
        }
    )

    def derive(self) -> None:
        self.held = {cell: None for body in self.alligators for cell in body}
        self.held |= {
            cell: seat for seat, rescuer in enumerate(self.players) for cell in rescuer.column
        }

    @property
    def population(self) -> int:
        """The citizens on the board, those in convoys included."""
        count = len(self.citizens)
        for rescuer in self.players:
            if rescuer.column:
                count += len(rescuer.column) - 1
        return count

    @property
    def rescuer_seats(self) -> range:
        """The seats that have a character and take turns."""
        return self.options.rescuer_seats(self.seats)

    def withdraw(self, seat: int) -> None:
        """Send a character to the centre. Its convoy's citizens wait where they are."""
        rescuer = self.players[seat]
        for cell in rescuer.column:
            del self.held[cell]
        self.citizens.update(rescuer.column)
        self.citizens.remove(rescuer.character)
        rescuer.column = []
        rescuer.character = CENTRE

    def score(self) -> ScoreSheet:
        sheet = ScoreSheet(self.seats)
        sheet.add(N_("Citizens rescued"), (rescuer.saved for rescuer in self.players), "A16")
        return sheet
