"""The kinds of device that a server seats. Each front end adds its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from tavoliere.session.table import Table
from tavoliere.session.visit import Visit

from ..table.messages import Json
from ..table.panels import PanelRenderer
from ..table.visitor import Visitor


class Guest(Protocol):
    """What a connection talks to. See `Visitor`."""

    visit: Visit
    language: str

    def receive(self, data: Json) -> Json | None: ...

    def frame(self) -> Json | None: ...


# Seats a device, given its table, its seats and its language.
Seater = Callable[[Table, Sequence[int] | None, str], Guest]


def seat_page(table: Table, seats: Sequence[int] | None, language: str) -> Guest:
    return Visitor(Visit(table, seats), PanelRenderer(), language)


PAGE_ALONE: Mapping[str, Seater] = {"page": seat_page}
