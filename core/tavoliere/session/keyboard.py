"""`Keyboard`: one device that several people share, for the front ends that pass it round."""

from collections.abc import Iterable

from ..rules.events import PUBLIC
from .seat import Seat
from .session import Session


class Keyboard:
    """Whose turn it is to look at the screen, and whether the others must look away.

    It is shared by these `seats`, or else by all the people at the table. A script cannot
    see who is being asked, so for one the seats always answer `in_order`.
    """

    def __init__(
        self, session: Session, seats: Iterable[int] | None = None, *, in_order: bool = False
    ) -> None:
        self._people = [*map(session.seat, session.people if seats is None else seats)]
        self._in_order = in_order
        self._shared = len(self._people) > 1
        self.public = self.holder = session.seat(PUBLIC)
        self.anybody = self._people[0] if len(self._people) == 1 else self.public
        """Who is looking when it is no person's turn."""
        self._alone = False  # have the others looked away?
        self._exposed = False  # has the holder been shown a secret?

    @property
    def next(self) -> Seat | None:
        """Who answers next: the holder for as long as they can, and then in seating order."""
        holder = [self.holder] if self.holder in self._people and not self._in_order else []
        return next((it for it in (self.anybody, *holder, *self._people) if it.is_asked), None)

    def must_pass(self, seat: Seat) -> bool:
        """Must the screen be hidden, and the others look away, before this seat looks?"""
        if seat is self.holder:
            return self._shared and not self._alone and seat.needs_secret
        return self._shared and (self._exposed or seat.needs_secret)

    def hand_over(self, seat: Seat) -> None:
        """Note that this seat is now looking. A secret that it can do without stays hidden."""
        if seat is not self.holder:
            self._alone, self._exposed = self.must_pass(seat), False
        if self._shared and seat.needs_secret:
            self._alone = self._exposed = True
        seat.veiled = self._shared and seat.number is not None and not self._exposed
        self.holder = seat

    @property
    def can_peek(self) -> bool:
        """Has the holder a secret that is not being shown, such as a card?"""
        return self.holder.veiled and self.holder.has_secret

    def peek(self) -> None:
        """Show the holder their secrets, until the keyboard is passed on."""
        if self.can_peek:
            self._alone = self._exposed = True
            self.holder.veiled = False
