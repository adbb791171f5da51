"""What has happened, in sentences, and how much of it one device has been told."""

from collections.abc import Sequence
from typing import NamedTuple

from ..display.story import chapters, heading, headlines
from ..language import _, current_language
from ..rules.events import PUBLIC, Event
from .host import UndoMark
from .seat import Seat
from .table import Table

_RECENT_EVENTS = 80
_NEWS_ENTRIES = 600  # of history, which is more than a round


class Line(NamedTuple):
    text: str
    rule: str | None = None
    is_new: bool = False


class Chapter(NamedTuple):
    heading: str
    lines: list[Line]


def log(table: Table, seat: Seat, *, recent: bool = False) -> list[Chapter]:
    """A seat's log, oldest first: all of it, or only its end."""
    told, news = seat.log(_NEWS_ENTRIES if recent else None)
    events = [*told, *news]
    # Its start is chosen among the events, since a count of entries would tell of secret moves.
    start = _whole_turn(events, len(events) - _RECENT_EVENTS) if recent else 0
    remarks = [
        (len(events) - len(seat.since(mark.length)) - start, _undo_sentence(table, mark))
        for mark in _marks(table, seat)
    ]
    return story(table, told[start:], events[max(start, len(told)) :], remarks)


def _whole_turn(events: Sequence[Event], earliest: int) -> int:
    """Where a story can start, since it folds a turn's events together."""
    if earliest <= 0:
        return 0
    later = range(earliest, len(events))
    return next((at for at in later if events[at].kind in ("turn", "phase")), earliest)


def story(
    table: Table,
    told: Sequence[Event],
    news: Sequence[Event],
    remarks: Sequence[tuple[int, str]] = (),
) -> list[Chapter]:
    """Events as chapters. Each of the `remarks` comes after so many of them."""
    session = table.session
    events = [*told, *news]
    found: list[Chapter] = []

    def add(title: str, lines: list[Line]) -> None:
        if not found or found[-1].heading != title:
            found.append(Chapter(title, []))
        found[-1].lines.extend(lines)

    cuts = {len(told), len(events)} | {place for place, _text in remarks if place >= 0}
    start = 0
    for stop in sorted(cuts):
        is_new = start >= len(told)
        for title, sentences in chapters(session.words, events[start:stop], session.names):
            add(title, [Line(text, event.rule, is_new) for text, event in sentences])
        lines = [Line(text, None, stop >= len(told)) for place, text in remarks if place == stop]
        if lines and found:
            found[-1].lines.extend(lines)
        elif lines:
            add(heading(session.words, session.match.round, session.match.phase), lines)
        start = stop
    return found


def _marks(table: Table, seat: Seat) -> list[UndoMark]:
    reader = PUBLIC if seat.veiled else seat.reader
    return [mark for mark in table.host.undo_marks if reader in mark.witnesses]


def _undo_sentence(table: Table, mark: UndoMark) -> str:
    if mark.seat is None:
        return _("Moves were taken back to this point.")
    return _("{name} took the game back to this point.").format(name=table.session.names[mark.seat])


class _Place(NamedTuple):
    """How far a seat's story has been read, after how many rewinds and how many known undos."""

    rewinds: int
    bookmark: int
    undos: int


class News:
    """What one device has been told. It changes only with what the looker may see.

    Attributes:
        latest: The last events to have come, for a device that acts them out.
        batch: It goes up with each lot of them.
        log: The end of the log.
        headlines: What matters most since the looker last moved, or in that whole round.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self.latest: list[Event] = []
        self.batch = 0
        self.log: list[Chapter] = []
        self.headlines: list[Line] = []
        self._places: dict[Seat, _Place] = {}
        self._telling: object = None

    def unread(self, seat: Seat) -> tuple[list[str], list[Event]]:
        """The undos and the events that are new to this device. It marks them as read."""
        table, marks = self._table, _marks(self._table, seat)
        place = self._places.get(seat)
        rewinds = table.host.rewinds
        self._places[seat] = _Place(len(rewinds), seat.bookmark, len(marks))
        if place is None:
            return [], seat.log(_NEWS_ENTRIES)[1]
        undos = [_undo_sentence(table, mark) for mark in marks[place.undos :]]
        bookmark = place.bookmark
        for gone in rewinds[place.rewinds :]:
            bookmark -= len(range(gone.start, min(gone.stop, bookmark)))
        if table.is_private:  # all that came before the last move was seen on this very device
            bookmark = max(bookmark, table.host.told.get(seat.reader, bookmark))
        return undos, seat.since(bookmark)

    def catch_up(self, seat: Seat) -> None:
        """Bring the attributes up to date, for a device that shows them all at once."""
        table, session = self._table, self._table.session
        undos, events = self.unread(seat)
        telling = seat, seat.revision, seat.veiled, current_language()
        if not (undos or events) and telling == self._telling:
            return
        self._telling = telling
        if undos or events:
            self.latest = events
            self.batch += 1
        self.log = log(table, seat, recent=True)
        leading = headlines(session.words, self._to_sum_up(seat), session.names)
        self.headlines = [Line(text, event.rule) for text, event in leading]

    def _to_sum_up(self, seat: Seat) -> list[Event]:
        session = self._table.session
        told, news = seat.log(_NEWS_ENTRIES)
        if not session.people:  # nobody moves, so nothing would ever stop being news
            return [event for event in news if event.round == session.match.round]
        if not session.words.sums_up_rounds:
            return news
        round_of_move = news[0].round if news else session.match.round
        return [event for event in told if event.round == round_of_move] + news
