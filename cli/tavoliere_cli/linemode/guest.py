"""The guest's half of `join --plain`: it prints what the host says, and sends what is typed."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, Literal

import attrs
import cattrs

from tavoliere.language import current_language
from tavoliere_web.client.transport import (
    Connected,
    Dismissed,
    Heard,
    Offline,
    Requests,
    Transport,
    dismiss_on_decode_error,
)

from ..language import _
from ..signals import interruptible
from ..views.spans import Span, to_segments
from .terminal import Quit, Terminal

_GLANCE_SECONDS = 0.1  # between looks for news, while a line is being typed
_PATIENCE_SECONDS = 2  # after which a person may type again, though the host has not answered
_STYLES = ("bold", "dim", "red")


@attrs.frozen
class _Written:
    """One call of a `Paper`'s method."""

    act: Literal["show", "say", "caution", "wipe"]
    rows: list[list[Span]] = attrs.Factory(list)
    text: str = ""
    style: str = ""


@attrs.frozen
class _Frame:
    """See `PromptVisitor.frame`."""

    written: list[_Written] = attrs.Factory(list)
    prompt: str = "> "
    expects_line: bool = False
    is_over: bool = False
    is_replaying: bool = False
    question_id: str = ""
    path: list[int] = attrs.Factory(list)
    aids: bool = True
    muted: list[str] | None = None
    revision: int = 0
    proposal: int | None = None
    report: Any = None


class PromptGuest:
    """A person can type at any time. A script's next line is read only when its seat is asked."""

    def __init__(
        self, transport: Transport, terminal: Terminal, *, aids: bool, wants_report: bool
    ) -> None:
        self._requests = Requests(transport)
        self._terminal = terminal
        self._wants_report = wants_report
        self._frame = _Frame(aids=aids)
        self._inbox: SimpleQueue[Heard] = SimpleQueue()
        self._dismissal: Dismissed | None = None
        self._is_lost = False
        # A script's line that the host has not answered, and the question that it was for.
        self._unanswered: tuple[str, str] | None = None
        transport.open(self._inbox.put)

    @property
    def report(self) -> Any:
        """The seat's report as of the last frame, if it was wanted."""
        return self._frame.report

    def run(self, *, linger: bool) -> None:
        """Go on until the game is over, or with `linger` until the person leaves."""
        self._hear(self._inbox.get())
        with suppress(EOFError, KeyboardInterrupt):
            while self._await_turn(linger=linger):
                self._send(self._read(linger=linger))
        if self._dismissal:
            raise self._dismissal

    def _await_turn(self, *, linger: bool) -> bool:
        """Wait until a line is to be read. False if none will be."""
        has_person = self._terminal.has_person
        while linger or not self._frame.is_over:
            is_answered = self._requests.is_online and not self._requests.awaited
            if is_answered and (has_person or self._frame.expects_line):
                return True
            try:
                self._hear(self._inbox.get(timeout=_PATIENCE_SECONDS))
            except Empty:
                if has_person:
                    return True
        return False

    def _read(self, *, linger: bool) -> str:
        try:
            if self._terminal.has_person:
                return self._read_person(linger=linger)
            return self._read_script()
        except Quit:
            if self._frame.is_replaying:
                return "quit"
            raise

    def _read_person(self, *, linger: bool) -> str:
        """Meanwhile the others' moves are told above the line."""
        is_typed = Event()

        def tell() -> None:
            while not is_typed.wait(_GLANCE_SECONDS):
                try:
                    with self._terminal.above(lambda: self._frame.prompt):
                        self._hear_all()
                except Dismissed as dismissal:
                    self._dismissal = dismissal
                if self._dismissal or (self._frame.is_over and not linger):
                    interrupt()
                    return

        with interruptible() as interrupt:
            teller = Thread(target=tell, daemon=True)
            teller.start()
            try:
                return self._terminal.read(self._frame.prompt)
            finally:
                is_typed.set()
                teller.join()

    def _read_script(self) -> str:
        """A line that was lost with the connection is given again, if its question still stands."""
        question_id = self._frame.question_id
        if self._unanswered and self._unanswered[1] == question_id:
            self._terminal.put_back(self._unanswered[0])
        line = self._terminal.read(self._frame.prompt)
        self._unanswered = line, question_id
        return line

    def _send(self, line: str) -> None:
        frame = self._frame
        try:
            self._requests.send("resize", width=self._terminal.width, height=self._terminal.height)
            self._requests.send("line", text=line, revision=frame.revision, proposal=frame.proposal)
        except Offline as error:
            self._terminal.say(str(error), "red")

    def _hear_all(self) -> None:
        while not self._inbox.empty():
            self._hear(self._inbox.get())

    def _hear(self, heard: Heard) -> None:
        with dismiss_on_decode_error():
            if self._requests.note(heard) == "line":
                self._unanswered = None
            if isinstance(heard, Connected):
                self._greet()
            elif isinstance(heard, Offline):
                self._tell_offline()
            elif isinstance(heard, dict) and heard["kind"] == "refusal":
                self._terminal.say(str(heard["text"]), "red")
            elif isinstance(heard, dict) and heard["kind"] == "prompt":
                self._frame = cattrs.structure(heard, _Frame)
                for written in self._frame.written:
                    self._write(written)

    def _greet(self) -> None:
        """Tell a host that knows nothing of this terminal how things stood."""
        frame, terminal, send = self._frame, self._terminal, self._requests.send
        if self._is_lost:
            terminal.say(_("You are online again."), "bold")
            self._is_lost = False
        send("settings", language=current_language(), aids=frame.aids, muted=frame.muted)
        send("resize", width=terminal.width, height=terminal.height)
        send("draft", question_id=frame.question_id, path=frame.path)
        send("begin", has_person=terminal.has_person, wants_report=self._wants_report)

    def _tell_offline(self) -> None:
        if not self._is_lost:
            self._terminal.say(_("You are offline. Trying to reconnect…"), "bold")
        self._is_lost = True

    def _write(self, written: _Written) -> None:
        match written.act:
            case "show":
                self._terminal.show_rows([to_segments(row) for row in written.rows])
            case "say":
                self._terminal.say(written.text, written.style if written.style in _STYLES else "")
            case "caution":
                self._terminal.caution(written.text)
            case "wipe":
                self._terminal.wipe()
