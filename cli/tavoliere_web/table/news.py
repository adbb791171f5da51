"""`News`: what has happened, as one page has been following it."""

from tavoliere import Event
from tavoliere.display.story import headlines
from tavoliere.language import current_language
from tavoliere.session import Seat, Session

from . import sheets
from .messages import Json

_RECENT = 40  # entries of history


class News:
    """It changes only with an event that the looker may see, so it tells of no secret move."""

    def __init__(self) -> None:
        self.fresh: list[Event] = []
        """The latest events, for the page to act out."""
        self.beat = 0
        """It goes up with each lot of them."""
        self.story: Json = {}
        self._looker: object = None
        self._wording: object = None
        self._bookmark = 0

    def catch_up(self, session: Session, seat: Seat, era: int) -> None:
        looker, wording = (seat, era), (current_language(), seat.veiled)
        fresh = seat.since(self._bookmark) if looker == self._looker else None
        self._bookmark = seat.bookmark
        if fresh == [] and wording == self._wording:
            return
        told, news = seat.log(_RECENT)
        if fresh != []:
            self.fresh, self.beat = fresh or news, self.beat + 1
        self._looker, self._wording = looker, wording
        self.story = {
            "log": sheets.log(session, told, news),
            "headlines": [sheets.line(it) for it in headlines(session.words, news, session.names)],
        }
