"""The fields of the set-up form. Each is one row tall, and has a sentence of `advice`."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from tavoliere.session.setup import Field
from tavoliere.text import plain

_MOST_CHARACTERS = 2000
_ARROW_COLUMNS = 2


class Cycle(Widget, can_focus=True):
    """One of a few values, changed by the left and right arrows or a click."""

    DEFAULT_CSS = "Cycle { height: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)"),
        Binding("right,space,enter", "turn(1)"),
    ]

    class Turned(Message):
        def __init__(self, cycle: "Cycle") -> None:
            super().__init__()
            self.cycle = cycle

    def __init__(
        self, labels: Mapping[Any, str], value: Any, advice: str, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.labels = labels
        self.value = value
        self.advice = advice

    def render(self) -> Text:
        label = plain(self.labels[self.value])
        return Text(f"◄ {label} ►" if len(self.labels) > 1 else f"[ {label} ]", no_wrap=True)

    def action_turn(self, by: int) -> None:
        values = list(self.labels)
        self.value = values[(values.index(self.value) + by) % len(values)]
        self.refresh()
        self.post_message(self.Turned(self))

    def on_click(self, event: events.Click) -> None:
        self.action_turn(-1 if event.x < _ARROW_COLUMNS else 1)


class Button(Cycle):
    """Something to do. The left and right arrows go along a row of them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "along(-1)"),
        Binding("right", "along(1)"),
    ]

    def __init__(self, title: str, advice: str, id: str) -> None:
        super().__init__({True: title}, True, advice, id)

    def action_along(self, by: int) -> None:
        row = list(self.screen.query(Button))
        row[(row.index(self) + by) % len(row)].focus()


class Fold(Cycle):
    """A heading that shows or hides what is under it."""

    def __init__(self, title: str, advice: str, id: str) -> None:
        super().__init__({False: f"▸ {title}", True: f"▾ {title}"}, False, advice, id)

    def render(self) -> Text:
        return Text(self.labels[self.value], no_wrap=True)


class Tick(Cycle):
    """A box to tick, with its title."""

    def __init__(self, title: str, advice: str, id: str) -> None:
        super().__init__({False: f"[ ] {title}", True: f"[x] {title}"}, False, advice, id)

    def render(self) -> Text:
        return Text(plain(self.labels[self.value]), no_wrap=True)


class Entry(Input):
    """A line of text. Its placeholder says what an empty one means."""

    def __init__(self, placeholder: str, advice: str, id: str | None = None) -> None:
        super().__init__(
            placeholder=plain(placeholder), compact=True, max_length=_MOST_CHARACTERS, id=id
        )
        self.advice = advice


def option_widget(field: Field) -> Cycle | Entry:
    """It holds a text as the form's model reads it. An `Entry` starts blank, for "as it is"."""
    widget_id = f"option-{field.option.name}"
    if field.choices:
        return Cycle(field.choices, field.text, field.advice, widget_id)
    return Entry(field.shown, field.advice, widget_id)
