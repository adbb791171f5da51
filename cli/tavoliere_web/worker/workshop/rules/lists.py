"""The buttons at the foot of an item, which move it, copy it and delete it."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from ....language import _
from .blanks import Blank, Line, Outcome, Table, button


def list_tools(
    entries: list[Table],
    index: int,
    key: str,
    *,
    copy: Callable[[Table], Table] = deepcopy,
    fewest: int = 0,
) -> Line:
    """For a rule or a card, whose item's key is `key` and then its index."""
    owner = key.rpartition(".")[0]

    def move(step: int) -> Outcome:
        entries.insert(index + step, entries.pop(index))
        return Outcome(opened=f"{key}.{index + step}")

    def duplicate() -> Outcome:
        entries.insert(index + 1, copy(entries[index]))
        return Outcome(opened=f"{key}.{index + 1}")

    movers = [
        button("up", _("Move up"), partial(move, -1), "↑", is_idle=index == 0),
        button("down", _("Move down"), partial(move, 1), "↓", is_idle=index == len(entries) - 1),
    ]
    buttons = [
        *(movers if len(entries) > 1 else []),
        button("copy", _("Copy"), duplicate),
        delete_button(lambda: entries.pop(index), owner, is_idle=len(entries) <= fewest),
    ]
    return Line("tools", buttons, "tools")


def delete_button(remove: Callable[[], object], owner: str = "", *, is_idle: bool = False) -> Blank:
    """Afterwards its `owner` is the open item."""

    def delete() -> Outcome:
        remove()
        return Outcome(opened=owner, news=_("It is deleted."))

    return button("delete", _("Delete"), delete, is_idle=is_idle)
