"""`Table`: a session, with the devices that are at it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from tavoliere import Match, TavoliereError
from tavoliere.display import Controls, Drawing
from tavoliere.session import Seat, Session
from tavoliere.session.consent import Wish
from tavoliere.session.start import rematch
from tavoliere.session.timeline import Timeline

from ..language import _
from .messages import Json

# Sending a match elsewhere costs more than these bots' thoughts, unless one takes so many seconds.
QUICK_BOTS, SLOW = ("random", "easy", "smart"), 0.25


class Visitor(Protocol):
    """One device. It plays some `seats`, or else watches."""

    seats: Sequence[int]
    language: str

    def receive(self, data: Json) -> Json | None:
        """Act on a message, and perhaps reply. A `TavoliereError` refuses it."""

    def frame(self) -> Json | None:
        """What the device should show now, unless it shows that already."""


class Table:
    """Whoever hosts it runs the bots, and asks each visitor for a frame after any change.

    `sequel` makes the session for a rematch.
    """

    def __init__(self, session: Session, sequel: Callable[[Match], Session] = Session) -> None:
        self.visitors: list[Visitor] = []
        self.era = 0
        """It goes up when history is rewritten, by an undo or a rematch."""
        self.changes = 0
        """It goes up when a visitor does something that the others may see."""
        self.stuck: int | None = None
        """The seat whose bot has failed to move."""
        self._sequel = sequel
        self._sit_down(session)

    def _sit_down(self, session: Session) -> None:
        self.session = session
        self.drawing = Drawing.of(session.game, session.options)
        self.controls = Controls.of(session.game, session.options)
        self._timeline: Timeline | None = None

    def is_present(self, seat: int) -> bool:
        return any(seat in visitor.seats for visitor in self.visitors)

    @property
    def timeline(self) -> Timeline:
        """Every moment of the game. It holds every secret, so the game must be over."""
        self._require_end()
        self._timeline = self._timeline or self.session.replay()
        return self._timeline

    def wish(self, seat: Seat, wish: Wish, *, shared: bool = False) -> None:
        """Undo or play again, once the others agree. On a `shared` device they are all there."""
        if wish == "rematch":
            self._require_end()
        if shared or seat.propose(wish):
            self._grant(wish, seat)

    def answer(self, seat: Seat, wish: Wish, agrees: bool) -> None:
        """Agree to what somebody has asked for, or refuse it."""
        proposal = self.session.proposal
        if proposal is None or proposal.wish != wish:
            raise TavoliereError(_("Nobody is asking for that any more."))
        if seat.answer(agrees):
            self._grant(wish, self.session.seat(proposal.seat))

    def _grant(self, wish: Wish, seat: Seat) -> None:
        if wish == "undo":
            seat.undo()
            self._timeline = None
        else:
            sequel = self._sequel(rematch(self.session))
            sequel.aids = self.session.aids
            for absent, bot in self.session.stand_ins.items():
                sequel.hand_over(absent, bot)
            for number in sequel.people:
                sequel.seat(number).muted = self.session.seat(number).muted
            sequel.save()
            self._sit_down(sequel)
        self.era += 1

    def _require_end(self) -> None:
        if not self.session.result:
            raise TavoliereError(_("The game is not over yet."))

    def pause_before(self, bot: int, last: int | None) -> float:
        """The seconds for which the last move should be seen, before a bot takes its turn."""
        is_turn = bot != last and self.session.to_move == [bot]
        request = self.session.seat(bot).request if is_turn and self.visitors else None
        return 0.7 if request and not request.prompt.secret else 0
