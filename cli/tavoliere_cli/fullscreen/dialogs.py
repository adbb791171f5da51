"""What opens over a screen: a question, a page to read, or the curtain."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen

from tavoliere import TavoliereError
from tavoliere.text import plain

from ..language import _
from .canvas import Canvas
from .menu import Menu


class Dialog(ModalScreen[str]):
    """Gives the key of one of its `answers`, or `None` after Escape. By default it only closes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("left,shift+tab", "step(-1)"),
        Binding("right,tab", "step(1)"),
        Binding("pageup", "scroll(-10)"),
        Binding("pagedown", "scroll(10)"),
        Binding("enter", "answer"),
        Binding("escape,q", "close"),
    ]

    def __init__(
        self,
        title: str,
        body: RenderableType,
        answers: Mapping[str, str] | None = None,
        *,
        tail: bool = False,
    ) -> None:
        super().__init__()
        self.heading = title
        self.answers = answers or {"close": _("Close")}
        self.body = Canvas(body, tail=tail)
        self.menu = Menu(list(self.answers.values()))

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as frame:
            frame.border_title = Content(plain(self.heading))
            yield self.body
            yield self.menu

    @property
    def answer(self) -> str:
        """The key of the highlighted answer."""
        return list(self.answers)[self.menu.index]

    def turn_to(self, page: RenderableType) -> None:
        self.body.show(page)
        self.body.scroll_home(animate=False)
        self.body.refresh(layout=True)

    def action_move(self, by: int) -> None:
        if len(self.answers) > 1:
            self.action_step(by)
        else:
            self.action_scroll(by)

    def action_step(self, by: int) -> None:
        self.menu.highlight(self.menu.index + by)

    def action_scroll(self, by: int) -> None:
        self.body.scroll_relative(y=by, animate=False, force=True)

    def action_answer(self) -> None:
        if self.is_active:
            self.dismiss(self.answer)

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def on_menu_hovered(self, message: Menu.Hovered) -> None:
        self.menu.highlight(message.index)

    def on_menu_clicked(self, message: Menu.Clicked) -> None:
        self.menu.highlight(message.index)
        self.action_answer()


class Curtain(Dialog):
    """Hangs over the public's view of the table until the next person is ready.

    It ignores Enter for a moment, or one press too many would show the next screen too soon.
    """

    DEFAULT_CLASSES = "-curtain"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "dismiss('quit')")]

    def __init__(self, name: str, moment: float) -> None:
        body = _("Pass the keyboard to {name}. Everybody else, look away.").format(name=name)
        show = _("I am {name}: show my screen").format(name=name)
        answers = {"show": show, "undo": _("Undo the last move"), "quit": _("Quit")}
        super().__init__(name, Text(body), answers)
        self._opens = time.monotonic() + moment

    def action_answer(self) -> None:
        if time.monotonic() >= self._opens:
            super().action_answer()

    def action_close(self) -> None:
        """Escape does not lift it."""


def complain(app: App[Any], message: str) -> None:
    """Show an error for a while, in place of any earlier one."""
    app.clear_notifications()
    caution(app, message)


@contextmanager
def complaining(app: App[Any]) -> Iterator[None]:
    """Show any error that a user can cause inside, and go on."""
    try:
        yield
    except TavoliereError as error:
        complain(app, str(error))


def caution(app: App[Any], message: str) -> None:
    """Show a warning for a while, beside any others. It is never read as markup."""
    text = "\n".join(map(plain, message.split("\n")))
    app.notify(text, severity="warning", timeout=8, markup=False)
