"""`Table`: a session, with the devices that are at it."""

from collections.abc import Callable, Sequence

from ..display import Controls
from ..errors import TavoliereError
from ..language import _
from ..match import Match
from ..match.fresh_start import has_set_start
from .consent import Purpose
from .host import Host
from .seat import Seat
from .session import BotTurn, Session
from .start import rematch
from .timeline import Timeline


class Table:
    """Whoever hosts it runs a `Scheduler`, and shows each `Visit` afresh after any change.

    Args:
        session: The first game.
        sequel: Makes the session for a rematch.
        is_private: One device has it to itself. Bots then go before people, so that a seed gives
            one game, and the device decides on the aids.

    Attributes:
        shift: How many seats everybody has moved up in rematches. A person's *place* is the seat
            that they had in the first game, so it stays theirs.
        devices: The places that each connected device plays.
        changes: It goes up when a device does something that the others may see.
        stuck: The seat whose bot has failed to move.
    """

    def __init__(
        self,
        session: Session,
        sequel: Callable[[Match], Session] = Session,
        *,
        is_private: bool = False,
    ) -> None:
        self.session = session
        self.is_private = is_private
        self.shift = 0
        self.devices: list[Sequence[int]] = []
        self.changes = 0
        self.stuck: int | None = None
        self._sequel = sequel
        self._timeline: tuple[object, Timeline] | None = None

    @property
    def host(self) -> Host:
        """The inside of the session, for this package alone."""
        return self.session._host

    @property
    def controls(self) -> Controls:
        return self.host.controls

    @property
    def history_version(self) -> object:
        """It changes when history is rewritten, by an undo or a rematch."""
        return self.session, len(self.host.rewinds)

    def place_of(self, seat: int) -> int:
        return (seat + self.shift) % len(self.session.players)

    def seat_at(self, place: int) -> int:
        return (place - self.shift) % len(self.session.players)

    def is_present(self, seat: int) -> bool:
        return any(self.place_of(seat) in places for places in self.devices)

    @property
    def is_deserted(self) -> bool:
        """Has every person's seat been given to a bot? Their game is not played out for them."""
        people = self.session.people
        return bool(people) and all(seat in self.session.stand_ins for seat in people)

    @property
    def bot_turn(self) -> BotTurn | None:
        """The choice that a bot should make now."""
        return None if self.is_deserted else self.session.bot_turn

    @property
    def timeline(self) -> Timeline:
        """Every moment of the game. It holds every secret, so the game must be over."""
        self.require_end()
        if self._timeline is None or self._timeline[0] != self.history_version:
            self._timeline = self.history_version, self.session.replay()
        return self._timeline[1]

    def require_end(self) -> None:
        if not self.session.result:
            raise TavoliereError(_("The game is not over yet."))

    def grant(self, purpose: Purpose, asker: Seat, *, gesture: bool = True) -> None:
        """Undo or play again, now that nobody's leave is wanting."""
        if purpose == "undo":
            asker.undo(gesture=gesture)
        else:
            self._play_again()

    def _play_again(self) -> None:
        finished = self.session
        sequel = self._sequel(rematch(finished))
        sequel.aids = finished.aids
        step = 0 if has_set_start(finished.match) else 1
        for seat in sequel.people:
            former = (seat + step) % len(sequel.players)
            sequel.hand_over(seat, finished.stand_ins.get(former))
            sequel.seat(seat).muted = finished.seat(former).muted
        sequel.save()
        self.shift += step
        self.session = sequel
