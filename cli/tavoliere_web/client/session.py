"""`RemoteSession`: what stands for a `Session` that is on a server, as one link may know it."""

from collections.abc import Callable

from tavoliere.components import Result
from tavoliere.display import Words
from tavoliere.lists import all_of

from ..language import _
from ..wire.standing import Consent
from .link import Link
from .replica import Replica
from .seat import RemoteSeat
from .timeline import RemoteTimeline


class RemoteSession:
    """Nothing in it changes until `catch_up`, or until its `seat` acts."""

    def __init__(self, link: Link, *, aids: bool = True) -> None:
        self._replica = replica = Replica(link)
        self.game, self.options = replica.game, replica.options
        self.words = Words.of(self.game, self.options)
        self.seat = RemoteSeat(replica, self.words, aids=aids)

    def close(self) -> None:
        self.listen(lambda: None)
        self._replica.line.close()

    def listen(self, listener: Callable[[], object]) -> None:
        """Have this called, from another thread, when there is something to catch up with."""
        self._replica.listener = listener

    def catch_up(self) -> list[str]:
        """Take in what has come, and give what should be said of it. It may raise `Dismissed`."""
        self._replica.catch_up()
        notices, self._replica.notices = self._replica.notices, []
        return notices

    @property
    def aids(self) -> bool:
        return self.seat.aids

    @aids.setter
    def aids(self, aids: bool) -> None:
        self.seat.wants_aids = aids

    @property
    def people(self) -> list[int]:
        return self._replica.standing.people

    @property
    def result(self) -> Result | None:
        return self._replica.standing.scene.result

    @property
    def is_online(self) -> bool:
        return self._replica.is_online

    @property
    def has_stand_in(self) -> bool:
        """Is a bot playing this link's seat?"""
        return self.seat.number in self._replica.standing.stand_ins

    @property
    def consent(self) -> Consent | None:
        return self._replica.standing.consent

    @property
    def trouble(self) -> str:
        """What is wrong with the connection, or on the host's computer."""
        offline = _("You are offline. Trying to reconnect…")
        return self._replica.standing.trouble if self.is_online else offline

    @property
    def waiting(self) -> str:
        """Who else is being waited for, in a sentence, if anybody is."""
        standing, seat = self._replica.standing, self.seat
        others = [it for it in standing.scene.to_move if it != seat.number or not seat.is_asked]
        names = all_of(map(self._described, others))
        return names and _("Waiting for {names}.").format(names=names)

    def _described(self, number: int) -> str:
        standing = self._replica.standing
        name = standing.scene.names[number]
        if number in standing.stand_ins:
            return _("{name} (played by a bot)").format(name=name)
        return _("{name} (not connected)").format(name=name) if number in standing.away else name

    def replay(self) -> RemoteTimeline:
        """Every moment of the game, which must be over."""
        return RemoteTimeline(self._replica)
