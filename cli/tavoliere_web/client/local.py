"""`LocalTransport`: a table in this very program, behind the same messages as a hosted one."""

from collections import deque
from collections.abc import Callable

from tavoliere import TavoliereError

from ..table.frames import refusal
from ..table.messages import Json
from ..table.visitor import Visitor
from .transport import Connected, Heard


class LocalTransport:
    """A message is answered before `send` returns. `on_change` hears if it changed the table."""

    def __init__(self, visitor: Visitor, on_change: Callable[[], None]) -> None:
        self._visitor = visitor
        self._on_change = on_change
        self._hear: Callable[[Heard], object] = lambda heard: None
        self._jobs: deque[Callable[[], None]] = deque()

    def open(self, hear: Callable[[Heard], object]) -> None:
        self._hear = hear
        self._do(self._connect)

    def send(self, message: Json) -> None:
        self._do(lambda: self._answer(message))

    def refresh(self) -> None:
        """Send the table as it stands, if that is news."""
        self._do(self._send_frame)

    def _do(self, job: Callable[[], None]) -> None:
        """Whoever hears may send in turn, and that must wait for the answer in hand."""
        self._jobs.append(job)
        if len(self._jobs) > 1:
            return
        while self._jobs:
            self._jobs[0]()
            self._jobs.popleft()

    def _connect(self) -> None:
        self._hear(Connected())

    def _answer(self, message: Json) -> None:
        table = self._visitor.visit.table
        changes = table.changes
        try:
            reply = self._visitor.receive(message)
        except TavoliereError as error:
            reply = refusal(error)
        if table.changes != changes:
            self._on_change()
        if reply:
            self._hear(reply)
        self._send_frame()
        self._hear({"kind": "done", "id": message["id"]})

    def _send_frame(self) -> None:
        if frame := self._visitor.frame():
            self._hear(frame)
