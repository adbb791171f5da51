"""The kinds of device that a hosted table seats: the page, and the two terminals of `join`."""

from collections.abc import Mapping, Sequence

from tavoliere.session.table import Table
from tavoliere.session.visit import Visit
from tavoliere_web.server.clients import PAGE_ALONE, Guest, Seater
from tavoliere_web.table.visitor import Visitor

from .linemode.hosted import PromptVisitor
from .views.renderer import TextRenderer


def _seat_screen(table: Table, seats: Sequence[int] | None, language: str) -> Guest:
    return Visitor(Visit(table, seats), TextRenderer(), language)


CLIENTS: Mapping[str, Seater] = {**PAGE_ALONE, "screen": _seat_screen, "prompt": PromptVisitor}
