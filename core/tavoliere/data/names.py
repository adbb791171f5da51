"""Finding a thing by a part of its name."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ..language import _
from ..text import folded, quoted

T = TypeVar("T")
_MOST_LISTED = 6


def matching(text: str, names: Mapping[str, T]) -> dict[T, str]:
    """The things whose name is this text or, failing that, contains it, each with that name."""
    wanted = folded(text)
    if not wanted:
        return {}
    exact = {thing: name for name, thing in names.items() if folded(name) == wanted}
    partial = {thing: name for name, thing in names.items() if wanted in folded(name)}
    return exact or partial


def ambiguous(text: str, names: Iterable[str]) -> str:
    """The complaint about a text that fits all these names."""
    names = sorted(names)
    listed = ", ".join(names[:_MOST_LISTED])
    if len(names) > _MOST_LISTED:
        listed += ", …"
    message = _("{text} could be any of these: {names}. Type more of it.")
    return message.format(text=quoted(text), names=listed)
