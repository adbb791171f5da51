"""`Typist`: the line in which a move, a referee's luck or a name is typed."""

from collections.abc import Callable

from textual.widgets import Input

from tavoliere.text import plain


class Typist(Input):
    """It is hidden except while it has the keyboard."""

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
