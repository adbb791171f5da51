"""`Summary`: what the host's page says of a table."""

from typing import NamedTuple

from tavoliere.display.story import heading
from tavoliere.language import LANGUAGES, speaking
from tavoliere.session import Session

from ..language import _


class SeatSummary(NamedTuple):
    name: str
    to_move: bool
    stand_in: str | None


class Summary(NamedTuple):
    """It is plain data, so that showing it runs none of the game's code."""

    game: str
    heading: str
    seats: list[SeatSummary]


def summarize(session: Session) -> dict[str, Summary]:
    """One for each language."""
    summaries = {}
    for language in LANGUAGES:
        with speaking(language):
            summaries[language] = _summary(session)
    return summaries


def _summary(session: Session) -> Summary:
    progress = heading(session.words, session.match.round, session.match.phase)
    seats = [
        SeatSummary(name, to_move=seat in session.to_move, stand_in=session.stand_ins.get(seat))
        for seat, name in enumerate(session.names)
    ]
    return Summary(session.game.name, _("Finished") if session.result else progress, seats)
