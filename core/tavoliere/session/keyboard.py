"""`Keyboard`: one device that several people share."""

from collections.abc import Iterable

from ..rules.events import PUBLIC
from .seat import Seat
from .session import Session


class Keyboard:
    """Whose turn it is to look at the screen, and whether the others must look away.

    It is shared by these `seats`, or else by all the people at the table. A script cannot
    see who is being asked, so for one the seats always answer `in_order`.

    Attributes:
        holder: Who has it.
        anybody: Who is looking when it is no person's turn.
        is_exposed: Has the holder been shown a secret?
    """

    def __init__(
        self, session: Session, seats: Iterable[int] | None = None, *, in_order: bool = False
    ) -> None:
        numbers = session.people if seats is None else seats
        self._people = [session.seat(number) for number in numbers]
        self._in_order = in_order
        self._is_shared = len(self._people) > 1
        self.public = session.seat(PUBLIC)
        self.holder = self.public
        self.anybody = self._people[0] if len(self._people) == 1 else self.public
        self.is_exposed = False
        self._is_alone = False  # have the others looked away?

    @property
    def next(self) -> Seat | None:
        """Who answers next: the holder for as long as they can, and then in seating order."""
        order = [self.anybody]
        if self.holder in self._people and not self._in_order:
            order.append(self.holder)
        order += self._people
        return next((seat for seat in order if seat.is_asked), None)

    def must_pass(self, seat: Seat) -> bool:
        """Must the screen be hidden, and the others look away, before this seat looks?"""
        if not self._is_shared:
            return False
        if seat is self.holder:
            return not self._is_alone and seat.needs_secret
        return self.is_exposed or seat.needs_secret

    def hand_over(self, seat: Seat) -> None:
        """Note that this seat is now looking. A secret that it can do without stays hidden."""
        if seat is not self.holder:
            self._is_alone = self.must_pass(seat)
            self.is_exposed = False
        self.holder = seat
        if self._is_shared and seat.needs_secret:
            self._expose()
        seat.veiled = self._is_shared and seat.number is not None and not self.is_exposed

    @property
    def can_peek(self) -> bool:
        """Has the holder a secret that is not being shown, such as a card?"""
        return self.holder.veiled and self.holder.has_secret

    def peek(self) -> None:
        """Show the holder their secrets, until the keyboard is passed on."""
        if self.can_peek:
            self._expose()
            self.holder.veiled = False

    def _expose(self) -> None:
        self._is_alone = True
        self.is_exposed = True
