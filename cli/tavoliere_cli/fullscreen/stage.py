"""`Stage`: the picture, the menu and the log, which the table and the replay share."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Static

from tavoliere import PUBLIC, Event, Match
from tavoliere.display import Scene, Words
from tavoliere.display import Screen as GameScreen
from tavoliere.display.screen import Painter
from tavoliere.text import plain

from ..language import _
from ..views.pictures import picture
from . import story
from .canvas import Canvas
from .dialogs import Dialog
from .keys import KeyBar
from .menu import Menu
from .typist import Typist

Result = TypeVar("Result")


class Stage(Screen[Result]):
    """Shows a scene. Any spot of its picture explains itself to the mouse."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("l", "log")]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.words = Words.of(match.game, match.options)
        self.display_of = GameScreen.of(match.game, match.options)
        self.picture = Canvas(id="picture")
        self.question = Static(id="question")
        self.menu = Menu()
        self.note = Canvas(id="note")
        self.story = Canvas(id="log", tail=True)
        self.keys = KeyBar()
        self.typing = Typist()
        self.scene = Scene.of(match, PUBLIC)
        self.painter: Painter
        self._status = Static(id="status")
        self._title = Static(id="title")
        self._events: tuple[Sequence[Event], int] = ((), 0)

    def compose(self) -> ComposeResult:
        yield self._title
        with Container(id="body"):
            yield self.picture
            with Vertical(id="side"):
                yield Horizontal(self.question, self._status, id="asking")
                yield self.typing
                yield Container(self.menu, self.note, self.story, id="lower")
        yield self.keys

    def set_out(self, match: Match, scene: Scene, events: Sequence[Event], seen: int) -> None:
        """Show all but the picture, for which `painter` is made ready."""
        self.scene, self._events = scene, (events, seen)
        self.painter = lambda width, height: picture(match, scene, width, height)
        where = story.place(self.words, scene.round, scene.phase)
        self._status.update(Text(where))
        self._title.update(Text.assemble((match.game.name, "bold"), f" · {where}"))
        self.story.show(story.log(self.words, scene.names, events, seen))

    def ask(self, text: str, who: str = "") -> None:
        lines = "\n".join(map(plain, text.split("\n")))
        self.question.update(Text.assemble((who and f"{who}: ", "bold"), lines))

    def explain(self, spot: str | None) -> str:
        return (spot and self.display_of.explain(spot, self.scene)) or ""

    def annotate(self, note: str, *, insist: bool = False) -> None:
        """Show a note. In a small window it covers the log, and if it must the menu too."""
        self.note.show(Text(plain(note)))
        self.set_class(bool(note), "-noting")
        self.set_class(insist and len(note) > 2 * self.size.width, "-reading")

    def click_on(self, spot: str | None) -> None:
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
            self.click_on(message.spot)

    def action_log(self) -> None:
        whole = story.log(self.words, self.scene.names, *self._events, whole=True)
        self.app.push_screen(Dialog(_("Log"), whole, tail=True))
