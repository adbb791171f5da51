"""`Stage`: the picture, the menu and the log, which the table and the replay share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Input, Static

from tavoliere.text import plain

from ..views.headlines import packed
from ..views.spans import stacked
from .canvas import Canvas
from .client import Client
from .dialogs import complaining
from .frame import Frame
from .keys import KeyBar
from .menu import Menu
from .pages import log_text

Result = TypeVar("Result")
_ROWS_OF_A_SMALL_WINDOW = 24
WIDE = 122  # columns, from which the menu and the log are beside the picture


class Typist(Input):
    """The line for typing a move, a referee's luck or a name. It shows only while it has focus."""

    DEFAULT_CSS = "Typist { display: none; }"

    def __init__(self) -> None:
        super().__init__(compact=True, max_length=400)
        self._then: Callable[[str], None] | None = None

    def open(self, advice: str, then: Callable[[str], None]) -> None:
        self._then = then
        self.display = True
        self.placeholder = plain(advice)
        self.value = ""
        self.screen.set_focus(self)

    def close(self) -> None:
        self._then = None
        self.display = False
        self.screen.set_focus(None)

    def on_input_blurred(self) -> None:
        if not self.screen.focused and self.screen.is_active and self.app.app_focus:
            self.close()

    def on_input_submitted(self) -> None:
        self.select_all()  # if it is refused, it can be corrected or typed over
        if self._then:
            self._then(self.value.strip())


class Stage(Screen[Result]):
    """Shows a frame. Any spot of its picture explains itself to the mouse."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("l", "log")]

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self.frame = Frame()
        self.picture = Canvas(id="picture")
        self.headlines = Canvas(id="headlines")
        self.question = Static(id="question")
        self.menu = Menu()
        self.note = Canvas(id="note")
        self.story = Canvas(id="log", tail=True)
        self.notice = Static(id="notice")
        self.keys = KeyBar()
        self.typing = Typist()
        self._status = Static(id="status")
        self._title = Static(id="title")
        self._told: object = None

    def compose(self) -> ComposeResult:
        yield self._title
        with Container(id="body"):
            yield self.picture
            yield self.headlines
            with Vertical(id="side"):
                yield Horizontal(self.question, self._status, id="asking")
                yield self.typing
                yield Container(self.menu, self.note, self.story, id="lower")
        yield self.notice
        yield self.keys

    def send(self, do: str, **fields: object) -> None:
        """Send a message that the person has asked for, or else tell them why not."""
        with complaining(self.app):
            self.client.send(do, **fields)

    def set_out(self, frame: Frame) -> None:
        """Show all but the menu and the question."""
        before, self.frame = self.frame, frame
        if (frame.game, frame.heading) != (before.game, before.heading):
            self._status.update(Text(frame.heading))
            self._title.update(Text.assemble((frame.game, "bold"), f" · {frame.heading}"))
        self.picture.show(stacked(frame.picture))
        self.tell()

    def leading(self) -> list[str]:
        """What must stay in view, of all that could be told."""
        return [headline.text for headline in self.frame.headlines]

    def tell(self) -> None:
        """Show the log. The headlines have rows of their own, or else its last, where they stay."""
        size, leading = self.app.size, self.leading()
        if self._told == (self.frame.log, leading, size):
            return
        self._told = self.frame.log, leading, size
        spare_rows = self.frame.spare_rows + max(size.height - _ROWS_OF_A_SMALL_WINDOW, 0) // 3
        are_apart = bool(leading and spare_rows) and size.width < WIDE
        self.headlines.display = are_apart
        if are_apart:
            self.headlines.show(Text("\n").join(packed(leading, size.width - 2, spare_rows)))
        self.story.paint(
            partial(_ending_in, log_text(self.frame.log), () if are_apart else leading)
        )

    def ask(self, text: str, who: str = "") -> None:
        lines = "\n".join(map(plain, text.split("\n")))
        question = Text.assemble((who and f"{who}: ", "bold"), lines)
        if question != self.question.content:
            self.question.update(question)

    def explain(self, spot: str | None) -> Text | None:
        return self.frame.explanations.get(spot) if spot else None

    def annotate(self, note: Text | None, *, insist: bool = False) -> None:
        """Show a note. In a small window it covers the log, and if it must the menu too."""
        note = note or Text()
        self.note.show(note)
        self.set_class(bool(note), "-noting", "-explaining")
        self.set_class(insist and len(note) > 2 * self.size.width, "-reading")

    def refuse(self, reason: str) -> None:
        """Say what is wrong with a typed line, under it: the picture is needed to put it right."""
        self.note.show(Text(plain(reason), "bold #ff8787"))
        self.add_class("-noting", "-reading")

    def click_on(self, spot: str | None, is_repeat: bool) -> None:
        raise NotImplementedError

    def restore_note(self) -> None:
        self.annotate(None)

    def fit_picture(self) -> None:
        """Have the table draw for the room that this screen has."""
        size = self.picture.content_region.size
        if size.area:
            self.client.resize(*size)

    def on_canvas_resized(self, message: Canvas.Resized) -> None:
        if message.canvas is self.picture:
            self.fit_picture()

    def on_canvas_hovered(self, message: Canvas.Hovered) -> None:
        if message.canvas is not self.picture:
            return
        if note := self.explain(message.spot):
            self.annotate(note, insist=True)
        else:
            self.restore_note()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if message.canvas is self.story:
            self.action_log()
        elif message.canvas is self.picture:
            self.click_on(message.spot, message.is_repeat)

    def action_log(self) -> None:
        self.send("log")


def _ending_in(log: Text, headlines: Sequence[str], width: int, height: int) -> Text:
    # A column is left for the scroll bar.
    return Text("\n").join([log, *packed(headlines, width - 1, height)])
