"""Proving a lesson: `check` and the site's build take it as a reader would."""

from ...display import Controls
from ...errors import BadData, TavoliereError, blaming, within
from ...files.lessons import READER, Lesson, read_lesson
from ...language import LANGUAGES, _, speaking
from ...rules.game import Game
from ...rules.rulebook import rulebook
from ...text import quoted
from ..session import Session
from .pointing import Pointer
from .progress import Progress
from .session import GuidedSession


def proven_lesson(game: Game) -> Lesson:
    """The game's lesson, if its rules and spots exist and its first offers lead to the end."""
    lesson = read_lesson(game)
    books = []
    for language in LANGUAGES:
        with speaking(language):
            books.append(rulebook(game))
    with blaming(lesson.path):
        for number, step in enumerate(lesson.steps):
            with within(f"steps[{number}]"):
                try:
                    for rule in step.rules:
                        for book in books:
                            book.find(rule)
                except TavoliereError as error:
                    raise BadData("rules", str(error)) from None
                if step.spots:
                    _follow_spots(Progress(lesson, number))
        session = GuidedSession(lesson)
        while not session.is_finished:
            gesture = session.reader.gesture()
            while then := session.reader.choose(gesture.offers[0], session.reader.revision):
                gesture = then
            session.run_bots()
    return lesson


def _follow_spots(progress: Progress) -> None:
    session = Session(progress.lesson.before(progress.at))
    seat = session.seat(READER)
    pointer = Pointer(
        progress, session.match, Controls.of(session.game, session.options), seat.scene
    )
    gesture = seat.gesture()
    for spot in progress.step.spots:
        offer = pointer.wanted(gesture, [spot])
        if offer is None or offer.then is None:
            raise BadData("spots", _("No offer leads on from {spot}.").format(spot=quoted(spot)))
        gesture = offer.then()
    if pointer.wanted(gesture, ()) is None:
        raise BadData("spots", _("They do not lead to an offer that plays the step's moves."))
