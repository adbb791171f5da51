"""What happens in a match, and who may know of it."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, Literal, NamedTuple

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

    def sees(self, seat: int | None, *others: int) -> bool:
        """May they know a secret of this seat, or one that it shares with these `others`?"""
        return self.seat is None or self.seat == seat or self.seat in others


class EventKind(NamedTuple):
    """A kind of event, as `Rules.event` declares it."""

    name: str
    rule: str | None = None
    text: str = ""
    secret: tuple[str, ...] = ()
    private: bool = False
    witnesses: tuple[int, ...] = ()

    def shared_with(self, seats: Iterable[int]) -> "EventKind":
        """The same kind, for an event whose secrets these seats see too."""
        return self._replace(witnesses=tuple(seats))

    def citing(self, rule: str) -> "EventKind":
        """The same kind, for an event that follows from another rule than its usual one."""
        return self._replace(rule=rule)

    def event(self, seat: int | None, data: Mapping[str, Any], round: int, phase: str) -> "Event":
        """An event of this kind."""
        return Event(
            self.name,
            seat,
            data,
            self.rule,
            round,
            phase,
            self.private,
            self.secret,
            self.witnesses,
        )


class Event(NamedTuple):
    """Something that happened to `seat`, or to the table if that is `None`.

    Only its seat and its `witnesses` see a `private` event, or the `secret` keys of its data.
    Where a game declares its cards and dice, `"?"` stands for each that the reader has not seen.
    """

    kind: str
    seat: int | None
    data: Mapping[str, Any]
    rule: str | None
    round: int
    phase: str
    private: bool = False
    secret: tuple[str, ...] = ()
    witnesses: tuple[int, ...] = ()
    versions: Mapping[Any, Mapping[str, Any]] | None = None  # of the data, by onlooker

    def seen_by(self, viewer: Viewer) -> "Event | None":
        """As much of this event as the viewer may know."""
        if self.versions is not None:
            data = self.versions.get(viewer.seat, self.data)
            return self._replace(data=data, versions=None).seen_by(viewer)
        if not (self.private or self.secret) or viewer.sees(self.seat, *self.witnesses):
            return self
        if self.private:
            return None
        public = {key: value for key, value in self.data.items() if key not in self.secret}
        return self._replace(data=public)


# Events, each with the length that the log had when it happened.
Record = list[tuple[int, Event]]

# The engine's own events. A game's events may not take these names.
PHASE = EventKind("phase")  # a phase takes place
TURN = EventKind("turn")  # a seat's turn starts
MOVE = EventKind("move")  # move, forced
END = EventKind("end")  # reason
# Luck of which a declared game has told nothing itself.
DRAW = EventKind("@draw")  # card
ROLL = EventKind("@roll")  # faces
