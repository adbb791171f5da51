"""The fields of the set-up form. Each is one row tall, and has a sentence of `advice`."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, get_args, get_origin

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from tavoliere.rules.options import Option, read_value
from tavoliere.text import plain

from ..language import _


class Cycle(Widget, can_focus=True):
    """One of a few values, changed by the left and right arrows or a click. With one, a button."""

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
        self.action_turn(-1 if event.x < 2 else 1)


class Tick(Cycle):
    """A box to tick, with its title."""

    def __init__(self, title: str, advice: str, id: str) -> None:
        super().__init__({False: f"[ ] {title}", True: f"[x] {title}"}, False, advice, id)

    def render(self) -> Text:
        return Text(plain(self.labels[self.value]), no_wrap=True)


class Entry(Input):
    """A line of text. Its placeholder says what an empty one means."""

    def __init__(self, placeholder: str, advice: str, id: str | None = None) -> None:
        super().__init__(placeholder=plain(placeholder), compact=True, max_length=2000, id=id)
        self.advice = advice


def option_field(option: Option, default: Any, advice: str) -> Cycle | Entry:
    name = f"option-{option.name}"
    if option.type is bool:
        return Cycle({True: _("yes"), False: _("no")}, bool(default), advice, name)
    if get_origin(option.type) is Literal:
        values = dict.fromkeys([*get_args(option.type), default])
        return Cycle({value: str(value) for value in values}, default, advice, name)
    shown = "" if option.read or default is None else str(default)
    allowed = _("It takes {allowed}.").format(allowed=option.allowed)
    return Entry(shown, f"{advice} {allowed}", name)


def changed(field: Cycle | Entry, default: Any) -> Any:
    """An option's value, or `None` if it has been left alone."""
    if isinstance(field, Cycle):
        return None if field.value == default else field.value
    return read_value(field.value.strip()) if field.value.strip() else None
