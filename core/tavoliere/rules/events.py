"""What happens in a match, and who may know of it."""

from collections.abc import Mapping
from typing import Any, Final, Literal, NamedTuple

__all__ = ["PUBLIC", "Event", "EventKind", "Viewer"]

PUBLIC: Final = "public"

# A seat, `PUBLIC` for an onlooker, or `None` for someone who may know everything.
Onlooker = int | Literal["public"] | None


class Viewer(NamedTuple):
    """Whoever a view is made for."""

    seat: Onlooker

    @property
    def sees_all(self) -> bool:
        """May they know what no player does, such as the cards left in a deck?"""
        return self.seat is None

    def sees(self, seat: int | None) -> bool:
        """May they know this seat's secrets?"""
        return self.seat is None or self.seat == seat


class EventKind(NamedTuple):
    """A kind of event, as `Rules.event` declares it."""

    name: str
    rule: str | None = None
    text: str = ""
    secret: tuple[str, ...] = ()
    private: bool = False


class Event(NamedTuple):
    """Something that happened to `seat`, or to the table if that is `None`.

    Only its seat sees a `private` event, or the `secret` keys of its data.
    """

    kind: str
    seat: int | None
    data: Mapping[str, Any]
    rule: str | None
    round: int
    phase: str
    private: bool = False
    secret: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> "Event | None":
        """As much of this event as the viewer may know."""
        if viewer.sees(self.seat) or not (self.private or self.secret):
            return self
        if self.private:
            return None
        return self._replace(data={k: v for k, v in self.data.items() if k not in self.secret})


# The engine's own events. A game's events may not take these names.
PHASE = EventKind("phase")  # a phase takes place
TURN = EventKind("turn")  # a seat's turn starts
MOVE = EventKind("move")  # move, forced
END = EventKind("end")  # reason
