"""`Keyboard`: one device that several people share, for the front ends that pass it round."""

from collections.abc import Iterable

from ..rules.events import PUBLIC
from .seat import Seat
from .session import Session


class Keyboard:
    """Whose turn it is to look at the screen, and whether the others must look away.

    It is shared by these `seats`, or else by all the people at the table.
    """

    def __init__(self, session: Session, seats: Iterable[int] | None = None) -> None:
        self._people = [*map(session.seat, session.people if seats is None else seats)]
        self.public = self.holder = session.seat(PUBLIC)
        self.anybody = self._people[0] if len(self._people) == 1 else self.public
        """Who is looking when it is no person's turn."""
        self._exposed = False  # has the holder been shown a secret?

    @property
    def next(self) -> Seat | None:
        """Who answers next. When several may, they go in seating order."""
        return next((seat for seat in (self.anybody, *self._people) if seat.is_asked), None)

    def must_pass(self, seat: Seat) -> bool:
        """Must the screen be hidden, and the keyboard passed on, before this seat looks?"""
        shared = len(self._people) > 1
        return shared and seat is not self.holder and (self._exposed or seat.has_secret)

    def hand_over(self, seat: Seat) -> None:
        """Note that this seat is now looking at the screen."""
        if len(self._people) > 1:
            self._exposed = (self._exposed and seat is self.holder) or seat.has_secret
        self.holder = seat
