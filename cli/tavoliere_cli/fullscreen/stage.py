"""`Stage`: the picture, the menu and the log, which the table and the replay share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Static

from tavoliere import Event, display
from tavoliere.display import Controls, Preview, Scene
from tavoliere.display.controls import Painter
from tavoliere.display.story import chapters, heading
from tavoliere.text import plain

from ..language import _
from ..seating import SessionLike
from ..views.headlines import packed
from ..views.pictures import picture
from .canvas import Canvas
from .dialogs import Dialog
from .keys import KeyBar
from .menu import Menu
from .typist import Typist

Result = TypeVar("Result")
# Gives the old events and the news, as `Seat.log` does.
Log = Callable[[int | None], tuple[list[Event], list[Event]]]
_RECENT = 80  # entries of history
_SMALL = 24  # rows
WIDE = 122  # columns, from which the menu and the log are beside the picture


class Stage(Screen[Result]):
    """Shows a scene. Any spot of its picture explains itself to the mouse."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("l", "log")]

    def __init__(self, session: SessionLike, scene: Scene) -> None:
        super().__init__()
        self.session = session
        self.words = session.words
        self.controls = Controls.of(session.game, session.options)
        self.game_screen = display.Screen.of(session.game, session.options)
        self.picture = Canvas(id="picture")
        self.headlines = Canvas(id="headlines")
        self.question = Static(id="question")
        self.menu = Menu()
        self.note = Canvas(id="note")
        self.story = Canvas(id="log", tail=True)
        self.keys = KeyBar()
        self.typing = Typist()
        self.scene = scene
        self._shown: object = None
        self._status = Static(id="status")
        self._title = Static(id="title")
        self._log: Log = lambda entries: ([], [])
        self._leading: Sequence[str] = ()

    def compose(self) -> ComposeResult:
        yield self._title
        with Container(id="body"):
            yield self.picture
            yield self.headlines
            with Vertical(id="side"):
                yield Horizontal(self.question, self._status, id="asking")
                yield self.typing
                yield Container(self.menu, self.note, self.story, id="lower")
        yield self.keys

    def set_out(self, scene: Scene, log: Log, headlines: Sequence[str] = ()) -> None:
        """Show all but the picture and the question."""
        self.scene, self._log, self._leading = scene, log, headlines
        where = heading(self.words, scene.round, scene.phase)
        self._status.update(Text(where))
        self._title.update(Text.assemble((self.session.game.name, "bold"), f" · {where}"))
        self.tell()

    def tell(self) -> None:
        """Show the log. The headlines have rows of their own, or else its last, where they stay."""
        size = self.app.size
        spare = self.game_screen.spare_rows + max(size.height - _SMALL, 0) // 3
        apart = bool(self._leading and spare) and size.width < WIDE
        self.headlines.display = apart
        if apart:
            self.headlines.show(Text("\n").join(packed(self._leading, size.width - 2, spare)))
        self.story.paint(partial(_closed, self._told(_RECENT), () if apart else self._leading))

    def draw(self, shown: Scene | Preview | Painter) -> None:
        if shown is not self._shown:
            self._shown = shown
            self.picture.paint(
                shown if callable(shown) else partial(picture, self.game_screen, shown)
            )

    def styled(self, label: str | Text) -> Text:
        return self.game_screen.styled(label) if isinstance(label, str) else label

    def _told(self, entries: int | None) -> Text:
        """The log in sentences. What is no longer news is faint."""
        lines, last = [], None
        for events, style in zip(self._log(entries), ("dim", ""), strict=True):
            for title, sentences in chapters(self.words, events, self.scene.names):
                if title != last:
                    lines.append(Text(last := title, f"{style} #5fafff"))
                lines += [Text(plain(it.text), style) for it in sentences]
        return Text("\n").join(lines)

    def ask(self, text: str, who: str = "") -> None:
        lines = "\n".join(map(plain, text.split("\n")))
        self.question.update(Text.assemble((who and f"{who}: ", "bold"), lines))

    def explain(self, spot: str | None) -> str:
        return (spot and self.controls.explain(spot, self.scene)) or ""

    def annotate(self, note: str, *, insist: bool = False) -> None:
        """Show a note. In a small window it covers the log, and if it must the menu too."""
        self.note.show(self.styled(note))
        self.set_class(bool(note), "-noting", "-explaining")
        self.set_class(insist and len(note) > 2 * self.size.width, "-reading")

    def refuse(self, reason: str) -> None:
        """Say what is wrong with a typed line, under it: the picture is needed to put it right."""
        self.note.show(Text(plain(reason), "bold #ff8787"))
        self.add_class("-noting", "-reading")

    def click_on(self, spot: str | None, is_repeat: bool) -> None:
        raise NotImplementedError

    def restore_note(self) -> None:
        self.annotate("")

    def on_canvas_hovered(self, message: Canvas.Hovered) -> None:
        if message.canvas is self.picture and (note := self.explain(message.spot)):
            self.annotate(note, insist=True)
        elif message.canvas is self.picture:
            self.restore_note()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if message.canvas is self.story:
            self.action_log()
        elif message.canvas is self.picture:
            self.click_on(message.spot, message.is_repeat)

    def action_log(self) -> None:
        self.app.push_screen(Dialog(_("Log"), self._told(None), tail=True))


def _closed(log: Text, headlines: Sequence[str], width: int, height: int) -> Text:
    # A column is left for the scroll bar.
    return Text("\n").join([log, *packed(headlines, width - 1, height)])
