"""The host's half of `join --plain`: it holds the conversation, and sends what is said."""

from collections.abc import Sequence

import attrs

from tavoliere.language import speaking
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit
from tavoliere_web.table import messages as said
from tavoliere_web.table.messages import Json
from tavoliere_web.table.visitor import apply_settings, spoken

from ..views.spans import Row, offscreen_console, to_spans
from .conversation import Conversation, Seen
from .paper import Paper
from .replay import Stepper

_MOST_ROWS = 500


@attrs.frozen
class Begin:
    """Nothing is said before this."""

    has_person: bool
    wants_report: bool


@attrs.frozen
class Line:
    """A typed line, with the `Seen` of the frame that it answers."""

    text: str
    revision: int
    proposal: int | None


class Transcript(Paper):
    """It keeps what is written, until that is taken to be sent."""

    def __init__(self) -> None:
        super().__init__(offscreen_console(), has_person=False)
        self._written: list[Json] = []

    def resize(self, width: int, height: int) -> None:
        self._console.size = width, min(height, _MOST_ROWS)

    def take(self) -> list[Json]:
        written, self._written = self._written, []
        return written

    def show_rows(self, rows: list[Row]) -> None:
        self._written.append({"act": "show", "rows": [to_spans(row) for row in rows]})

    def say(self, text: str = "", style: str = "") -> None:
        self._written.append({"act": "say", "text": text, "style": style})

    def caution(self, text: str) -> None:
        self._written.append({"act": "caution", "text": text})

    def wipe(self) -> None:
        self._written.append({"act": "wipe"})


class PromptVisitor:
    """As a `Visitor`, for a guest that only prints and reads lines."""

    def __init__(self, table: Table, seats: Sequence[int] | None, language: str) -> None:
        self.visit = Visit(table, seats, by_moves=True)
        self.language = spoken(language)
        self._transcript = Transcript()
        self._conversation = Conversation(self.visit, self._transcript)
        self._begun: Begin | None = None
        self._last_state: Json = {}

    def receive(self, data: Json) -> None:
        with speaking(self.language):
            message = said.read(data, (said.Settings, said.Resize, said.Draft, Begin, Line))
            match message:
                case said.Settings():
                    self.language = apply_settings(message, self.visit)
                case said.Resize(width, height):
                    self._transcript.resize(width, height)
                case said.Draft(question_id, path):
                    self.visit.keep_draft(question_id, path)
                case Begin():
                    self._begun = message
                    self._transcript.has_person = message.has_person
                case Line(text, revision, proposal):
                    self._conversation.catch_up()
                    self._conversation.obey(text, Seen(revision, proposal))

    def frame(self) -> Json | None:
        """What has been said since the last frame, and what is asked now."""
        if self._begun is None:
            return None
        with speaking(self.language):
            self._conversation.catch_up()
            written, state = self._transcript.take(), self._state()
            if not written and state == self._last_state:
                return None
            self._last_state = state
            report = self.visit.seat.report() if self._begun.wants_report else None
            return {"kind": "prompt", "written": written, "report": report, **state}

    def _state(self) -> Json:
        conversation, visit = self._conversation, self.visit
        return {
            "prompt": conversation.prompt,
            "expects_line": conversation.expects_line,
            "is_over": bool(visit.session.result),
            "is_replaying": isinstance(conversation.aside, Stepper),
            "question_id": visit.question_id,
            "path": list(visit.menu.path),
            "aids": visit.seat.aids,
            "muted": sorted(visit.seat.muted),
            **conversation.shown._asdict(),
        }
