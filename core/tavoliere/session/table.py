"""`Table`: a session, with the devices that are at it."""

from collections.abc import Callable, Sequence

from ..display import Controls
from ..errors import TavoliereError
from ..language import _
from ..match import Match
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
        devices: The seats that each connected device plays.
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

    def is_present(self, seat: int) -> bool:
        return any(seat in seats for seats in self.devices)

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
            return
        finished = self.session
        sequel = self._sequel(rematch(finished))
        sequel.aids = finished.aids
        for absent, bot in finished.stand_ins.items():
            sequel.hand_over(absent, bot)
        for number in sequel.people:
            sequel.seat(number).muted = finished.seat(number).muted
        sequel.save()
        self.session = sequel
